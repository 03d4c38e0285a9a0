package scenario

import (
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

// rosterHeader is the row that names a roster's columns.
type rosterHeader struct {
	line    int
	names   []string              // of all columns, as written
	columns [len(columnNames)]int // where each of columnNames is, or -1
}

// findRosterHeader returns the first row with columns x and y, and a sheet that stands after it.
func findRosterHeader(text []byte) (h rosterHeader, rows sheet, found bool) {
	rows, found = findRow(text, func(row *sheet) bool {
		h = readRosterHeader(row)
		return h.columns[columnX] >= 0 && h.columns[columnY] >= 0
	})
	return h, rows, found
}

func readRosterHeader(rows *sheet) rosterHeader {
	h := rosterHeader{line: rows.line, columns: [...]int{-1, -1, -1, -1}}
	for i, cell := range rows.cells {
		h.names = append(h.names, string(cell))
		if column := rosterColumnNamed(string(cell)); column >= 0 && h.columns[column] < 0 {
			h.columns[column] = i
		}
	}
	return h
}

// rosterColumnNamed returns the column that a heading stands for, or -1.
func rosterColumnNamed(heading string) int {
	return slices.Index([]string{columnX: "x", columnY: "y", columnGoalX: "goalx", columnGoalY: "goaly"}, bareHeading(heading))
}

// check reports headings that would be misread in silence, and tells whether there are none.
func (h rosterHeader) check(file string, log *faultLog) bool {
	before := log.total
	for i, name := range h.names {
		if column := rosterColumnNamed(name); column >= 0 && h.columns[column] != i {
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
func (h rosterHeader) misspelling(column int) string {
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
