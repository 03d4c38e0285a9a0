package navmesh

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/kelindar/bitmap"
)

// maxFileCells is the most cells along one side of a map file.
const maxFileCells = 8192

// MapError is one thing wrong with a map file.
type MapError struct {
	Line  int // from 1; 0 when the whole file is meant
	Cause string
}

// Error returns "line N: cause".
func (e MapError) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

// ParseMap reads a map in the Moving AI format, in which each character is a square of side cell.
// The characters '.', 'G' and 'S' are plain, 'W' is water, and '@', 'O' and 'T' are blocked.
//
// An error joins one MapError for each faulty line, as errors.Join does. When only rows are at
// fault, the layout still has its Size and Cell, so that places can be checked against it.
func ParseMap(text []byte, cell Length) (Layout, error) {
	file := mapFile{rest: bytes.TrimRight(bytes.TrimPrefix(text, []byte("\ufeff")), " \t\r\n\x1a")}
	if cell < MinCell || cell > MaxCell {
		file.fail("a cell of %v m is not between %v and %v m", cell, MinCell, MaxCell)
		return Layout{}, errors.Join(file.faults...)
	}
	columns, rows := file.header(cell)
	if len(file.faults) > 0 {
		return Layout{}, errors.Join(file.faults...)
	}
	layout := Layout{Size: Point{Length(columns) * cell, Length(rows) * cell}, Cell: cell}
	if file.grid(columns, rows); len(file.faults) == 0 {
		layout.Blocked, layout.Flooded = file.blocked, file.flooded
	}
	return layout, errors.Join(file.faults...)
}

// mapFile is a map file being read from top to bottom.
type mapFile struct {
	rest   []byte
	line   int // the number of the line last returned by next
	faults []error

	blocked, flooded bitmap.Bitmap
}

func (f *mapFile) fail(format string, args ...any) {
	f.faults = append(f.faults, MapError{f.line, fmt.Sprintf(format, args...)})
}

// next returns the next line that is not blank, without the spaces around it, or nil at the end.
func (f *mapFile) next() []byte {
	for len(f.rest) > 0 {
		f.line++
		line := f.rest
		if end := bytes.IndexAny(line, "\r\n"); end < 0 {
			f.rest = nil
		} else if bytes.HasPrefix(line[end:], []byte("\r\n")) {
			line, f.rest = line[:end], line[end+2:]
		} else {
			line, f.rest = line[:end], line[end+1:]
		}
		if line = bytes.TrimSpace(line); len(line) > 0 {
			return line
		}
	}
	return nil
}

// header reads up to and including the line "map".
func (f *mapFile) header(cell Length) (columns, rows int) {
	const (
		form        = `a Moving AI map starts with the lines "type octile", "height N", "width N" and "map"`
		longestLine = 80
	)
	seen := map[string]bool{}
	for line := f.next(); line != nil; line = f.next() {
		words := strings.Fields(strings.ToLower(string(line[:min(len(line), longestLine)])))
		key, value := words[0], strings.Join(words[1:], " ")
		if seen[key] {
			f.fail("%s is given twice", key)
			return 0, 0
		}
		seen[key] = true
		switch key {
		case "type": // says how a path may step, which is no part of the ground
		case "width":
			columns = f.side(key, value, cell)
		case "height":
			rows = f.side(key, value, cell)
		case "map":
			for _, needed := range []string{"height", "width"} {
				if !seen[needed] {
					f.fail("the header gives no %s; %s", needed, form)
				}
			}
			return columns, rows
		default:
			f.fail("%.20q is not a header line; %s", line, form)
			return 0, 0
		}
	}
	f.fail("the file has no rows; %s", form)
	return 0, 0
}

func (f *mapFile) side(key, value string, cell Length) int {
	cells, err := strconv.Atoi(value)
	switch {
	case err != nil || cells < 1 || cells > maxFileCells:
		f.fail("%s %q must be a whole number from 1 to %d", key, value, maxFileCells)
	case Length(cells)*cell > MaxSide:
		f.fail("%s %d in cells of %v m exceeds the longest side, %v m", key, cells, cell, MaxSide)
	}
	return cells
}

// grid reads the rows.
func (f *mapFile) grid(columns, rows int) {
	f.blocked = make(bitmap.Bitmap, (columns*rows+63)/64)
	for y := range rows {
		row := f.next()
		if row == nil {
			f.fail("the map ends after %d of its %d rows", y, rows)
			return
		}
		f.row(row, columns, y*columns)
	}
	if f.next() != nil {
		f.fail("the map has more rows than its height, %d", rows)
	}
}

func (f *mapFile) row(row []byte, columns, first int) {
	for x, terrain := range row[:min(len(row), columns)] {
		switch terrain {
		case '.', 'G', 'S', 'g', 's':
		case '@', 'O', 'T', 'o', 't':
			f.blocked.Set(uint32(first + x))
		case 'W', 'w':
			f.flooded.Set(uint32(first + x))
		default:
			character, _ := utf8.DecodeRune(row[x:])
			f.fail("%q in column %d is no terrain; . G S are walkable, W is water and @ O T are blocked", character, x+1)
			return
		}
	}
	if len(row) != columns {
		f.fail("the row has a width of %d, but the map's is %d", len(row), columns)
	}
}
