package scenario

import (
	"bytes"
	"slices"
	"strings"
)

// The columns of a roster that are read.
const (
	columnX = iota
	columnY
	columnGoalX
	columnGoalY
)

var columnNames = [...]string{columnX: "x", columnY: "y", columnGoalX: "goal_x", columnGoalY: "goal_y"}

// A header lies within this many lines and bytes of the top.
const (
	headerLines = 100
	headerBytes = 256 << 10
)

// header is the row that names a roster's columns.
type header struct {
	line    int
	names   []string              // of all columns, as written
	columns [len(columnNames)]int // where each of columnNames is, or -1
}

// findHeader returns the first row with columns x and y, and a sheet that stands after it.
func findHeader(text []byte) (h header, rows sheet, found bool) {
	rows, found = findRow(text, func(row *sheet) bool {
		h = readHeader(row)
		return h.columns[columnX] >= 0 && h.columns[columnY] >= 0
	})
	return h, rows, found
}

// firstLine is for the message about a file with no header.
func firstLine(text []byte) string {
	first, _, _ := bytes.Cut(bytes.TrimSpace(text[:min(len(text), sampleBytes)]), []byte("\n"))
	return excerpt(string(bytes.TrimSpace(first)))
}

// findRow returns a sheet that has just read the first row that is wanted. The separator
// is whichever yields such a row, so titles and a "sep=" line are simply passed over.
func findRow(text []byte, wanted func(*sheet) bool) (sheet, bool) {
	top := text[:min(len(text), headerBytes)]
	separators := []byte(",;\t|")
	if declared, found := bytes.CutPrefix(bytes.ToLower(bytes.TrimLeft(top[:min(len(top), 8)], `"`)), []byte("sep=")); found && len(declared) > 0 {
		separators = slices.Insert(separators, 0, declared[0])
	}
	for offset, line := 0, 1; offset < len(top) && line <= headerLines; line++ {
		for _, separator := range separators {
			rows := sheet{text: top, separator: separator, offset: offset, nextLine: line}
			rows.next()
			if !rows.unclosed && wanted(&rows) {
				rows.text = text
				return rows, true
			}
		}
		end := bytes.IndexAny(top[offset:], "\r\n")
		if end < 0 {
			break
		}
		if offset += end + 1; bytes.HasPrefix(top[offset-1:], []byte("\r\n")) {
			offset++
		}
	}
	return sheet{}, false
}

func readHeader(rows *sheet) header {
	h := header{line: rows.line, columns: [...]int{-1, -1, -1, -1}}
	for i, cell := range rows.cells {
		h.names = append(h.names, string(cell))
		if column := columnNamed(string(cell)); column >= 0 && h.columns[column] < 0 {
			h.columns[column] = i
		}
	}
	return h
}

var headingNoise = strings.NewReplacer("(m)", "", "[m]", "", " ", "", "\u00a0", "", "_", "", "-", "", "#", "", "\ufeff", "")

// bareHeading reduces "Goal X (m)", "goalX" and "goal_x" to one form.
func bareHeading(heading string) string { return headingNoise.Replace(fold(heading)) }

// columnNamed returns the column that a heading stands for, or -1.
func columnNamed(heading string) int {
	return slices.Index([]string{columnX: "x", columnY: "y", columnGoalX: "goalx", columnGoalY: "goaly"}, bareHeading(heading))
}

// check reports headings that would be misread in silence, and tells whether there are none.
func (h header) check(file string, log *faultLog) bool {
	before := log.total
	for i, name := range h.names {
		if column := columnNamed(name); column >= 0 && h.columns[column] != i {
			log.add(Source{File: file, Line: h.line, Key: name}, "columns %d and %d have the same name", h.columns[column]+1, i+1)
		}
	}
	hasGoals := h.columns[columnGoalX] >= 0 || h.columns[columnGoalY] >= 0
	for _, column := range []int{columnGoalX, columnGoalY} {
		if h.columns[column] >= 0 {
			continue
		}
		if name := h.misspelling(column); name != "" {
			log.add(Source{File: file, Line: h.line, Key: name}, "unknown column%s", didYouMean(columnNames[column]))
		} else if hasGoals {
			log.add(Source{File: file, Line: h.line, Key: columnNames[column]}, "the column is missing; a goal needs goal_x and goal_y")
		}
	}
	return log.total == before
}

// misspelling returns a heading that is one slip away from a goal column's, or "".
func (h header) misspelling(column int) string {
	meant := bareHeading(columnNames[column])
	axis := meant[len(meant)-1:]
	for _, name := range h.names {
		bare := bareHeading(name)
		if strings.HasSuffix(bare, axis) && editDistance([]rune(bare), []rune(meant), 2) == 1 {
			return name
		}
	}
	return ""
}
