package scenario

import (
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func TestWallTakesItsCornersInAnyOrder(t *testing.T) {
	wall := navmesh.Rect{Min: millimetres(99_000, 0), Max: millimetres(100_500, 120_000)}
	s := parsed(t, edited(t, "[map]", "[map]\ncell = 0.25\nwalls = [[99, 0, 100.5, 120], [100.5, 0, 99, 120]]"))
	wantEqual(t, s.Map, navmesh.Layout{Size: millimetres(200_000, 120_000), Cell: 250, Walls: []navmesh.Rect{wall, wall}})
}

func TestMapFileInAnyEncodingIsScaledByTheCell(t *testing.T) {
	for name, text := range savedForms(t, "type octile\nheight 2\nwidth 3\nmap\n.@.\n..T\n") {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"a.map": text})
			wantEqual(t, parsed(t, "version = 1\n[map]\nfile = 'a.map'\ncell = 2\nwalls = [[0, 0, 6, 1]]").Map, navmesh.Layout{
				Size: millimetres(6000, 4000), Cell: 2000, Blocked: []uint64{0b100_010}, Walls: []navmesh.Rect{{Max: millimetres(6000, 1000)}},
			})
		})
	}
}

func TestWrongMapIsRefusedWithoutBlamingThePlacesOnIt(t *testing.T) {
	inFolder(t, map[string]string{"Berlin.map": ""})
	const size = "size = [200, 120]"
	for _, c := range []struct{ keys, fault string }{
		{"", "3: map.size: is missing"},
		{"size = 200", "4: map.size = 200: must be [width, height]"},
		{"size = [0, 120]", "4: map.size = [0, 120]: each side must be above 0"},
		{"size = [64001, 120]", "4: map.size = [64001, 120]: each side must be above 0 and at most 64000 m"},
		{"size = [inf, 120]", "4: map.size = [inf, 120]: width must be a finite number"},
		{"size = [7000, 120]\ncell = 0.1", "4: map.size = [7000, 120]: makes 70000 by 1200 cells"},
		{size + "\ncell = 0", "5: map.cell = 0: must be from 0.1 to 16 m"},
		{size + "\nfile = 'a.map'", "4: map.size = [200, 120]: a map has a size or a file, not both"},
		{"file = ''", "4: map.file = '': must name a file"},
		{"file = 'berlin.map'", `4: map.file = 'berlin.map': "berlin.map": no such file; did you mean "Berlin.map"?`},
		{size + "\nwalls = [1, 2, 3, 4]", "5: map.walls = [1, 2, 3, 4]: must be a list of walls"},
		{size + "\nwalls = [\n[1, 2, 3, 4],\n[1, 2, 3, 121]]", "7: map.walls = [1, 2, 3, 121]: is off the map"},
		{size + "\nwalls = [[1, 2, 1, 4]]", "5: map.walls = [1, 2, 1, 4]: has no thickness"},
		{size + "\nwalls = [" + strings.Repeat("[1,2,3,4],", maxWalls+1) + "]", "5: map.walls = [1, 2, 3, 4]: a scenario may have at most 100000 walls"},
	} {
		t.Run(c.fault, func(t *testing.T) { wantRefused(t, edited(t, size, c.keys), "s.toml:"+c.fault) })
	}
}
