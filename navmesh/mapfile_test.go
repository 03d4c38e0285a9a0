package navmesh

import (
	"bytes"
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const smallMapFile = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"

func TestMapFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	want := Layout{Size: Point{2 * Metre, Metre}, Cell: Metre / 2, Blocked: []uint64{0b0011_1000}, Flooded: []uint64{0b0100_0000}}
	for name, text := range map[string]string{
		"clean":           smallMapFile,
		"byte-order mark": "\ufeff" + smallMapFile,
		"CRLF":            strings.ReplaceAll(smallMapFile, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(smallMapFile, "\n", "\r"),
		"blank lines":     strings.ReplaceAll(smallMapFile, "\n", " \n\n"),
		"lower case":      strings.ToLower(smallMapFile),
		"other header":    "WIDTH\t4\nHeight  2\nMap\n.GS@\nOTW.",
	} {
		got, err := ParseMap([]byte(text), Metre/2)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestWrongMapFileIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		cause    string
	}{
		{smallMapFile, "", 0, "has no rows"},
		{"type octile", "version 1", 1, "is not a header line"},
		{"height 2", "height -2", 2, "from 1 to 8192"},
		{"height 2", "height 8193", 2, "from 1 to 8192"},
		{"height 2", "height 4001", 2, "exceeds the longest side"},
		{"height 2", "width 4", 3, "width is given twice"},
		{"height 2\n", "", 3, "gives no height"},
		{".GS@", ".GS", 5, "width of 3"},
		{".GS@", ".GS@.", 5, "width of 5"},
		{"OTW.", "Oé..", 6, "'é' in column 2"},
		{"OTW.\n", "", 5, "ends after 1 of its 2 rows"},
		{"OTW.", "OTW.\r\n....", 7, "more rows"},
	} {
		_, err := ParseMap([]byte(strings.Replace(smallMapFile, c.old, c.new, 1)), MaxCell)
		var fault MapError
		if !errors.As(err, &fault) || fault.Line != c.line || !strings.Contains(fault.Cause, c.cause) {
			t.Errorf("got %v, want %q on line %d", err, c.cause, c.line)
		}
	}
}

func TestMapFileWithFaultyRowsNamesEachAndKeepsItsSize(t *testing.T) {
	layout, err := ParseMap([]byte("height 3\nwidth 2\nmap\n.\n..\n...\n"), Metre)
	const want = "line 4: the row has a width of 1, but the map's is 2\nline 6: the row has a width of 3, but the map's is 2"
	if err == nil || err.Error() != want || layout.Size != (Point{2 * Metre, 3 * Metre}) {
		t.Errorf("got size %v and %v", layout.Size, err)
	}
}

func TestMapFileNeedsACellInRange(t *testing.T) {
	for _, cell := range []Length{0, MinCell - 1, MaxCell + 1} {
		if _, err := ParseMap([]byte(smallMapFile), cell); err == nil {
			t.Errorf("a cell of %v m was accepted", cell)
		}
	}
}

func TestPublishedRoutesStartAndEndOnOpenCellsOfTheirMaps(t *testing.T) {
	for _, path := range publicMaps(t) {
		text, mapErr := os.ReadFile(path)
		routes, routesErr := os.ReadFile(path + ".scen")
		layout, err := ParseMap(text, Metre)
		if err := errors.Join(mapErr, routesErr, err); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		_, rows, _ := bytes.Cut(text, []byte("map"))
		if want := bytes.Count(rows, []byte("@")) + bytes.Count(rows, []byte("T")); layout.Blocked.Count() != want {
			t.Errorf("%s: %d cells are blocked, want %d", path, layout.Blocked.Count(), want)
		}
		for _, route := range strings.Split(strings.TrimSpace(string(routes)), "\n")[1:] {
			fields := strings.Fields(route) // bucket, map, width, height, start x and y, goal x and y, length
			for _, first := range []int{4, 6} {
				x, xErr := strconv.Atoi(fields[first])
				y, yErr := strconv.Atoi(fields[first+1])
				if xErr != nil || yErr != nil || layout.Blocked.Contains(uint32(y*layout.Columns()+x)) {
					t.Fatalf("%s: an end of %q is not an open cell", path, route)
				}
			}
		}
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add([]byte("type octile\r\nheight 3\nwidth 4\nmap\n.@T.\nGSW.\n..O.\n"), 1000)
	f.Fuzz(func(t *testing.T, text []byte, cell int) {
		layout, err := ParseMap(text, Length(cell))
		if err != nil {
			return
		}
		if last, found := layout.Blocked.Max(); found && int(last) >= layout.Columns()*layout.Rows() || layout.Columns()*layout.Rows() > len(text) {
			t.Errorf("%d bytes gave %d by %d cells, of which %d is blocked", len(text), layout.Columns(), layout.Rows(), last)
		}
		if _, err := Bake(layout, 0, Land, Water); err != nil {
			t.Error(err)
		}
	})
}
