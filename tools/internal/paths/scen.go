package paths

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// rowKeys are the numbers of a row that follow the map's name. The optimal length comes after them.
var rowKeys = [...]string{"width", "height", "start x", "start y", "goal x", "goal y"}

// The limits of a file. Published ones have thousands of rows.
const (
	mostRoutes = 1_000_000
	longestRow = 8192
)

// parseScen reads the trips of a Moving AI scenario file.
func parseScen(file, text string, layout navmesh.Layout) (trips []trip, err error) {
	var faults scenario.Faults
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.Trim(text, "\ufeff\x1a"))
	number, rows, faulty := 0, 0, 0
	for line := range strings.Lines(text) {
		number++
		words := strings.Fields(line[:min(len(line), longestRow)])
		if len(words) == 0 || words[0][0] == '#' || strings.EqualFold(words[0], "version") {
			continue
		}
		if rows++; rows > mostRoutes {
			return nil, append(abridge(faults, faulty), scenario.Fault{Source: scenario.Source{File: file, Line: number}, Cause: fmt.Sprintf("a file may have at most %d routes", mostRoutes)})
		}
		found, fault := parseRow(words, layout)
		if len(line) > longestRow {
			fault = &scenario.Fault{Cause: fmt.Sprintf("a row may have at most %d bytes", longestRow)}
		}
		if fault == nil {
			trips = append(trips, trip{found, fmt.Sprint(file, ":", number)})
		} else if faulty++; len(faults) < mostFaults {
			fault.File, fault.Line = file, number
			faults = append(faults, *fault)
		}
	}
	if faulty > 0 {
		return nil, abridge(faults, faulty)
	}
	return trips, nil
}

func parseRow(words []string, layout navmesh.Layout) (navmesh.Trip, *scenario.Fault) {
	// The map's name may hold spaces, so the numbers are counted from the end, unless the length is left out.
	first := max(len(words)-len(rowKeys)-1, 2)
	if _, ok := wholeNumber(words[min(first, len(words)-1)]); !ok && first > 2 {
		first++
	}
	if len(words) < first+len(rowKeys) {
		cause := "a row is a bucket, a map's name, %s and a length, but this has %d fields"
		return navmesh.Trip{}, &scenario.Fault{Cause: fmt.Sprintf(cause, strings.Join(rowKeys[:], ", "), len(words))}
	}
	var centres [len(rowKeys)]navmesh.Length
	for i, key := range rowKeys {
		cells, size := [2]int{layout.Columns(), layout.Rows()}[i%2], [2]navmesh.Length{layout.Size.X, layout.Size.Y}[i%2]
		n, ok := wholeNumber(words[first+i])
		var cause string
		switch {
		case !ok:
			cause = "must be a whole number"
		case i < 2 && n != cells:
			cause = fmt.Sprintf("the map's is %d cells, so the row is for another map", cells)
		case i >= 2 && (n < 0 || n >= cells):
			cause = fmt.Sprintf("is off the map, whose cells run from 0 to %d", cells-1)
		default:
			centres[i] = min(navmesh.Length(n)*layout.Cell+layout.Cell/2, size-1)
			continue
		}
		return navmesh.Trip{}, &scenario.Fault{Source: scenario.Source{Key: key, Value: fmt.Sprintf("%.20s", words[first+i])}, Cause: cause}
	}
	return navmesh.Trip{From: navmesh.Point{X: centres[2], Y: centres[3]}, To: navmesh.Point{X: centres[4], Y: centres[5]}}, nil
}

// wholeNumber also accepts one written with a point, as a spreadsheet may.
func wholeNumber(word string) (int, bool) {
	n, err := strconv.ParseFloat(word, 64)
	return int(n), err == nil && n == math.Trunc(n) && math.Abs(n) <= math.MaxInt32
}
