package scenario

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/myriad-sim/myriad/navmesh/province"
)

// provinceTypes say whether each is sea.
var provinceTypes = map[string]bool{"land": false, "sea": true, "ocean": true, "lake": true, "water": true}

// A road is searched for over both its provinces, so this bounds the work.
const maxRoadsEach = 32

// tableReader reads the rows of a province table.
type tableReader struct {
	*geographer
	file     string
	header   provinceHeader
	rows     sheet
	notation notation

	colors  map[province.Color]province.ID
	lines   []int                  // by province: that of its row, or 0
	keys    map[string]province.ID // by foldID
	roads   map[province.ID]Source
	strays  int // rows whose colour is not in the picture
	strayAt Source
}

func (g *geographer) readTable(file string, text []byte) {
	text = asUTF8(text)
	header, rows, found := g.findHeader(text)
	if !found {
		g.log.add(Source{File: file, Line: 1}, "no row names the columns r, g and b, or color, and none is like 1;255;0;0;name; the file starts with %q", firstLine(text))
		return
	}
	before := g.log.total
	g.checkHeader(header, Source{File: file, Line: rows.line})
	r := tableReader{
		geographer: g, file: file, header: header, rows: rows, lines: make([]int, len(g.List)),
		colors: map[province.Color]province.ID{}, keys: map[string]province.ID{}, roads: map[province.ID]Source{},
	}
	for id, p := range g.Map.Provinces {
		r.colors[p.Color] = province.ID(id)
	}
	for r.rows.next() {
		if r.rows.unclosed {
			g.log.add(Source{File: file, Line: r.rows.line}, "a quote opens in this row and is not closed")
			break
		}
		if !r.skipsRow() {
			r.readRow()
		}
	}
	r.notation.report(rows.separator, richestProvince, g.log)
	if g.log.total == before { // or a road would be blamed for the row at its other end
		r.layRoads()
		r.tellUnmatched()
	}
}

func (r *tableReader) skipsRow() bool {
	if r.rows.filled() == 0 || r.rows.isRemark() {
		return true
	}
	// Modders put a row out of use with a # before its id.
	if first := r.rows.cells[0]; r.header.columns[columnID] == 0 && bytes.HasPrefix(first, []byte("#")) && !isSheetError(first) {
		return true
	}
	return r.header.names != nil && slices.EqualFunc(r.header.names, r.rows.cells, func(name string, cell []byte) bool { return name == string(cell) })
}

// isSheetError knows a cell such as #N/A or #REF!, whose row must not be lost.
func isSheetError(cell []byte) bool {
	return string(cell) == "#N/A" || bytes.HasSuffix(cell, []byte("!")) || bytes.HasSuffix(cell, []byte("?"))
}

func (r *tableReader) cell(column int) string {
	return strings.ReplaceAll(string(r.rows.cell(r.header.columns[column])), `""`, `"`)
}

func (r *tableReader) source(column int) Source {
	return Source{File: r.file, Line: r.rows.line, Key: r.headingsOf(column)[0], Value: r.cell(column)}
}

func (r *tableReader) readRow() {
	// Modders end their rows with an x, whatever the header has.
	if filled := r.rows.filled(); r.header.names != nil && filled > len(r.header.names) && string(r.rows.cells[filled-1]) != "x" {
		r.log.add(Source{File: r.file, Line: r.rows.line}, "the row has %d cells, but the header has %d; a cell with a %q in it needs quotes",
			filled, len(r.header.names), r.rows.separator)
		return
	}
	color, ok := r.readColor()
	at := Source{File: r.file, Line: r.rows.line, Key: "color", Value: color.String()}
	id, drawn := r.colors[color]
	switch {
	case !ok:
		return
	case !drawn && color == 0 && r.cell(columnID) == "0": // a row that games ask for, and that is no province
		return
	case !drawn:
		r.strays, r.strayAt = r.strays+1, cmp.Or(r.strayAt, at)
		return
	case r.lines[id] > 0:
		r.log.add(at, "is already given on line %d", r.lines[id])
		return
	}
	p := &r.List[id]
	r.lines[id] = r.rows.line
	r.readNames(id)
	if word := fold(r.cell(columnType)); word != "" {
		if p.Sea, ok = provinceTypes[word]; !ok {
			r.log.add(r.source(columnType), "unknown type%s", hint(word, slices.Sorted(maps.Keys(provinceTypes))))
		}
	}
	r.readOwner(p)
	r.readYields(p)
	if r.cell(columnRoads) != "" {
		r.roads[id] = r.source(columnRoads)
	}
}

func (r *tableReader) readColor() (color province.Color, ok bool) {
	if !r.header.hasChannels() {
		digits := strings.TrimPrefix(strings.TrimPrefix(fold(r.cell(columnColor)), "#"), "0x")
		hex, err := strconv.ParseUint(digits, 16, 24)
		if ok = err == nil && len(digits) == len("rrggbb"); !ok {
			r.log.add(r.source(columnColor), "must be #rrggbb")
		}
		return province.Color(hex), ok
	}
	for column := columnRed; column <= columnBlue; column++ {
		number, ok := parseDecimal([]byte(r.cell(column)))
		if !ok || number.rounded || number.value%one != 0 || number.value < 0 || number.value > 255*one {
			r.log.add(r.source(column), "must be a whole number from 0 to 255")
			return 0, false
		}
		color = color<<8 | province.Color(number.value/one)
	}
	return color, true
}

// foldID takes 2.0 for 2, since pandas writes a column of whole numbers so once it has an empty cell, as one of roads has.
func foldID(id string) string {
	if whole, fraction, _ := strings.Cut(id, "."); whole != "" && strings.Trim(whole, "0123456789") == "" && strings.Trim(fraction, "0") == "" {
		return whole
	}
	return fold(id)
}

func (r *tableReader) readNames(id province.ID) {
	key, name, from := r.cell(columnID), r.cell(columnName), columnName
	if earlier, taken := r.keys[foldID(key)]; taken {
		r.log.add(r.source(columnID), "is already given on line %d", r.lines[earlier])
	} else if key != "" {
		r.keys[foldID(key)] = id
	}
	if name == "" || name == "x" {
		name, from = key, columnID
	}
	if name = strings.Join(strings.Fields(name), " "); utf8.RuneCountInString(name) > maxNameLength || strings.ContainsFunc(name, unicode.IsControl) {
		r.log.add(r.source(from), "a name may have at most %d characters, all printable", maxNameLength)
	} else if name != "" {
		r.List[id].Name = name
	}
}

func (r *tableReader) readOwner(p *Province) {
	name := r.cell(columnOwner)
	if _, known := r.nations.entries[fold(name)]; !known && r.anyOwner && name != "" {
		r.nations.add(name, len(r.nations.names), r.rows.line)
	}
	switch entry, known := r.nations.entries[fold(name)]; {
	case name == "" || !known && r.nations.partial:
	case p.Sea:
		r.log.add(r.source(columnOwner), "the sea has no owner")
	case known:
		p.Owner = NationID(entry.index)
	case r.log.flooded():
		r.log.add(r.source(columnOwner), "unknown nation")
	default:
		r.log.add(r.source(columnOwner), "unknown nation%s", hint(name, r.nations.names))
	}
}

func (r *tableReader) readYields(p *Province) {
	for good := range r.resources.names {
		column := firstYieldColumn + good
		if r.cell(column) == "" {
			continue
		}
		amount, doubt, ok := r.notation.read([]byte(r.cell(column)))
		if doubt != nil && doubt.doubtful.Line == 0 {
			doubt.doubtful = r.source(column)
		}
		if p.Yield[good] = Amount(amount); !ok || amount < 0 || amount > richestProvince {
			r.log.add(r.source(column), "must be a number from 0 to %v", richestProvince)
		}
	}
}

// layRoads comes after all rows, since a road may lead to a later one.
func (r *tableReader) layRoads() {
	for _, from := range slices.Sorted(maps.Keys(r.roads)) {
		at := r.roads[from]
		for _, name := range r.splitRoads(at.Value) {
			switch to, found := r.neighbourNamed(from, name); {
			case !found && r.log.flooded():
				r.log.add(at, "%q is not a neighbour of %q", excerpt(name), r.List[from].Name)
			case !found:
				var names []string
				for _, n := range r.Map.Provinces[from].Neighbours[:min(len(r.Map.Provinces[from].Neighbours), maxRoadsEach)] {
					names = append(names, r.List[n.ID].Name)
				}
				r.log.add(at, "%q is not a neighbour of %q%s", excerpt(name), r.List[from].Name, hint(name, names))
			case r.List[from].Sea || r.List[to].Sea:
				r.log.add(at, "no road joins %q and %q, since one is sea", r.List[from].Name, r.List[to].Name)
			default:
				if r.join(from, to); max(len(r.List[from].Roads), len(r.List[to].Roads)) > maxRoadsEach {
					r.log.add(at, "a province may have at most %d roads", maxRoadsEach)
					return
				}
			}
		}
	}
}

// splitRoads parts a cell at bars, commas or semicolons, and a list of ids at spaces too.
func (r *tableReader) splitRoads(cell string) (names []string) {
	unknown := func(word string) bool { _, known := r.keys[foldID(word)]; return !known }
	for part := range strings.FieldsFuncSeq(cell, func(c rune) bool { return strings.ContainsRune("|,;", c) }) {
		if words := strings.Fields(part); slices.ContainsFunc(words, unknown) {
			names = append(names, strings.Join(words, " "))
		} else {
			names = append(names, words...)
		}
	}
	return names[:min(len(names), 2*maxRoadsEach)] // which is too many already
}

// neighbourNamed looks for an id, and then for a name or a colour, which need be unique only among the neighbours.
func (r *tableReader) neighbourNamed(of province.ID, name string) (province.ID, bool) {
	if id, known := r.keys[foldID(name)]; known {
		return id, r.Map.Border(of, id) > 0
	}
	name = fold(name)
	for _, n := range r.Map.Provinces[of].Neighbours {
		if fold(r.List[n.ID].Name) == name || r.Map.Provinces[n.ID].Color.String() == name {
			return n.ID, true
		}
	}
	return 0, false
}

func (r *tableReader) tellUnmatched() {
	if r.strays > 0 {
		r.warn(r.strayAt, "is not in the picture, so the row is passed over; the table has %s like that", counted(r.strays, "row"))
	}
	if first := slices.Index(r.lines, 0); first >= 0 {
		p, missing := r.Map.Provinces[first], len(slices.DeleteFunc(r.lines, func(line int) bool { return line > 0 }))
		r.warn(Source{File: r.file}, "has no row for %s of the picture, such as %v at [%d, %d]; each is land with no owner",
			counted(missing, "colour"), p.Color, p.Label.X, p.Label.Y)
	}
}
