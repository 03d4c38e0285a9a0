package scenario

import (
	"bytes"

	"github.com/myriad-sim/myriad/navmesh"
)

// roster holds the places of an army's units. goals is nil, or as long as starts.
type roster struct{ starts, goals []navmesh.Point }

// rosterReader reads the rows under a header.
type rosterReader struct {
	file     string
	log      *faultLog
	ground   *ground
	offMap   string
	header   rosterHeader
	rows     sheet
	notation notation
}

func parseRoster(file string, text []byte, g *ground, log *faultLog) roster {
	head, rows, found := findRosterHeader(text)
	if !found {
		log.add(Source{File: file, Line: 1}, "no row names the columns x and y, as in x,y or x,y,goal_x,goal_y; the file starts with %q", firstLine(text))
		return roster{}
	}
	before := log.total
	if !head.check(file, log) {
		head.columns[columnGoalX], head.columns[columnGoalY] = -1, -1
	}
	r := rosterReader{file: file, log: log, ground: g, offMap: g.offMap(), header: head, rows: rows}
	units := r.readRows()
	r.notation.report(rows.separator, milli(max(g.extent().X, g.extent().Y)), log)
	if len(units.starts) == 0 && log.total == before {
		log.add(Source{File: file, Line: head.line}, "the roster has no rows under its header")
	}
	return units
}

func (r *rosterReader) readRows() roster {
	const shortestRow = len("0,0\n")
	text := r.rows.text
	expected := min(bytes.Count(text, []byte("\n"))+1, len(text)/shortestRow, MaxUnits)
	units := roster{starts: make([]navmesh.Point, 0, expected)}
	for r.rows.next() {
		if r.rows.unclosed {
			r.log.add(Source{File: r.file, Line: r.rows.line}, "a quote opens in this row and is not closed")
			break
		}
		if r.skipsRow() {
			continue
		}
		if len(units.starts) == MaxUnits {
			r.log.add(Source{File: r.file, Line: r.rows.line}, "a scenario may have at most %d units", MaxUnits)
			break
		}
		start, goal, hasGoal := r.readRow()
		if hasGoal && units.goals == nil {
			units.goals = append(make([]navmesh.Point, 0, expected), units.starts...)
		}
		units.starts = append(units.starts, start)
		if units.goals != nil {
			units.goals = append(units.goals, goal)
		}
	}
	return units
}

// skipsRow tells whether the row is empty, a remark, or the header again, as where files were joined.
func (r *rosterReader) skipsRow() bool {
	if r.rows.isRemark() {
		return true
	}
	x := r.rows.cell(r.header.columns[columnX])
	if len(x) > 0 && isDigit(x[0]) {
		return false
	}
	return r.rows.filled() == 0 || rosterColumnNamed(string(x)) == columnX && readRosterHeader(&r.rows).columns == r.header.columns
}

func (r *rosterReader) readRow() (start, goal navmesh.Point, hasGoal bool) {
	if filled := r.rows.filled(); filled > len(r.header.names) {
		advice := ""
		if r.rows.separator == ',' {
			advice = "; decimal commas need quotes, or semicolons between the columns"
		}
		r.log.add(Source{File: r.file, Line: r.rows.line}, "the row has %d cells, but the header has %d%s", filled, len(r.header.names), advice)
		return start, start, false
	}
	corner := r.ground.extent()
	start = navmesh.Point{X: r.coordinate(columnX, corner.X), Y: r.coordinate(columnY, corner.Y)}
	if len(r.rows.cell(r.header.columns[columnGoalX])) == 0 && len(r.rows.cell(r.header.columns[columnGoalY])) == 0 {
		return start, start, false
	}
	return start, navmesh.Point{X: r.coordinate(columnGoalX, corner.X), Y: r.coordinate(columnGoalY, corner.Y)}, true
}

func (r *rosterReader) coordinate(column int, most navmesh.Length) navmesh.Length {
	cell := r.rows.cell(r.header.columns[column])
	value, doubt, ok := r.notation.read(cell)
	if doubt != nil && doubt.doubtful.Line == 0 {
		doubt.doubtful = r.source(column)
	}
	switch {
	case len(cell) == 0:
		r.log.add(r.source(column), "is empty")
	case !ok:
		r.log.add(r.source(column), "must be a finite number of metres")
	case value < 0 || value > milli(most):
		r.log.add(r.source(column), "%s", r.offMap)
	default:
		return navmesh.Length(value)
	}
	return 0
}

func (r *rosterReader) source(column int) Source {
	cell := r.rows.cell(r.header.columns[column])
	return Source{File: r.file, Line: r.rows.line, Key: columnNames[column], Value: string(cell[:min(len(cell), sampleBytes)])}
}
