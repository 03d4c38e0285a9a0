package scenario

import "slices"

// The columns of a province table, before those of the resources.
const (
	columnID = iota
	columnRed
	columnGreen
	columnBlue
	columnColor
	columnName
	columnType
	columnOwner
	columnRoads
	firstYieldColumn
)

// provinceHeadings are what each may be called, as bareHeading has it. The first is its name in messages.
var provinceHeadings = [firstYieldColumn][]string{
	columnID: {"id", "province", "provinceid"}, columnRed: {"r", "red"}, columnGreen: {"g", "green"}, columnBlue: {"b", "blue"},
	columnColor: {"color", "colour", "hex", "rgb"}, columnName: {"name", "provincename"},
	columnType:  {"type", "kind", "territorytype", "provincetype"},
	columnOwner: {"owner", "nation", "country"}, columnRoads: {"roads", "road"},
}

// provinceHeader says where a table's columns are.
type provinceHeader struct {
	names   []string // of all columns, as written; nil if no row names them
	columns []int    // where each that is read lies, or -1
}

func (g *geographer) headingsOf(column int) []string {
	if column < firstYieldColumn {
		return provinceHeadings[column]
	}
	return []string{bareHeading(g.resources.names[column-firstYieldColumn])}
}

// columnNamed returns the column that a heading stands for, or -1.
func (g *geographer) columnNamed(heading string) int {
	heading = bareHeading(heading)
	for column := range firstYieldColumn + len(g.resources.names) {
		if slices.Contains(g.headingsOf(column), heading) {
			return column
		}
	}
	return -1
}

func (g *geographer) blankHeader() provinceHeader {
	return provinceHeader{columns: slices.Repeat([]int{-1}, firstYieldColumn+len(g.resources.names))}
}

// readHeader reports whether a row is one: it must say where the colours are.
func (g *geographer) readHeader(rows *sheet) (provinceHeader, bool) {
	h := g.blankHeader()
	for i, cell := range rows.cells {
		h.names = append(h.names, string(cell))
		if column := g.columnNamed(string(cell)); column >= 0 && h.columns[column] < 0 {
			h.columns[column] = i
		}
	}
	// Modders head their names with x, as they do the empty column after.
	if after := h.columns[columnBlue] + 1; h.columns[columnName] < 0 && after > 0 && fold(string(rows.cell(after))) == "x" && fold(string(rows.cell(after+1))) != "y" {
		h.columns[columnName] = after
	}
	return h, h.hasChannels() || h.columns[columnColor] >= 0
}

func (h provinceHeader) hasChannels() bool { return slices.Min(h.columns[columnRed:columnColor]) >= 0 }

// findHeader returns a sheet that stands before the first province. A table with no header has id, r, g, b and then a type or a name.
func (g *geographer) findHeader(text []byte) (h provinceHeader, rows sheet, found bool) {
	if rows, found = findRow(text, func(row *sheet) (is bool) { h, is = g.readHeader(row); return is }); found {
		return h, rows, true
	}
	rows, found = findRow(text, func(row *sheet) bool {
		for column := columnRed; column <= columnBlue; column++ {
			if _, numeric := parseDecimal(row.cell(column)); !numeric {
				return false
			}
		}
		return true
	})
	h = g.blankHeader()
	copy(h.columns, []int{columnID, columnRed, columnGreen, columnBlue})
	if _, isType := provinceTypes[fold(string(rows.cell(columnBlue+1)))]; isType {
		h.columns[columnType] = columnBlue + 1
	} else {
		h.columns[columnName] = columnBlue + 1
	}
	rows.offset, rows.nextLine = rows.start, rows.line
	return h, rows, found
}

// checkHeader tells of headings that would be misread, or passed over, in silence.
func (g *geographer) checkHeader(h provinceHeader, at Source) {
	const shortestSlip = 4
	for i, name := range h.names {
		at.Key = name
		bare := bareHeading(name)
		if column := g.columnNamed(name); column >= 0 {
			if h.columns[column] != i {
				g.log.add(at, "columns %d and %d mean the same", h.columns[column]+1, i+1)
			}
			continue
		}
		if bare == "resource" || bare == "resources" || bare == "yield" {
			g.warn(at, "this column is not read; give each resource a column of its own, headed with its name, such as gold")
		}
		for column, place := range h.columns {
			if meant := g.headingsOf(column)[0]; place < 0 && len(meant) >= shortestSlip && editDistance([]rune(bare), []rune(meant), 2) == 1 {
				g.warn(at, "this column is not read%s", didYouMean(meant))
			}
		}
	}
}
