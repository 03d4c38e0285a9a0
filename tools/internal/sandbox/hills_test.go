package sandbox

import (
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

func TestPartOfAnSRTMTileIsChosenSavedAndOpened(t *testing.T) {
	const side = 1201
	var tile []byte
	for i := range side * side {
		tile = binary.BigEndian.AppendUint16(tile, uint16(500+max(60*math.Sin(float64(i%side)/7)+60*math.Cos(float64(i/side)/5), -70)))
	}
	p := sitAtEmptyMap(t, openDevice(t))
	p.Press("Map and rules")
	p.Press("Choose a heightmap…")
	p.WantWhole()
	p.look("heightmap-chooser")
	p.enter(p.write("N48E009.hgt", string(tile)))
	p.fill("Latitude", "48.25125")
	p.fill("Height ×", "2")
	p.Press("Water covers the low ground")
	p.WantWhole()
	p.look("elevation-dialog")
	p.fill("Longitude", "11")
	p.wantText("That ground cannot be used", "reach beyond")
	p.Press("OK")
	p.Press("Done")
	path := p.saveAs("a.toml")
	const want = "size = [4000, 4000]\nheightmap = \"N48E009.hgt\"\ncrop = { latitude = 48.25125, longitude = 9.5 }\nexaggeration = 2\nsea_level = 430\n"
	if !strings.Contains(p.read(path), want) {
		t.Fatalf("it wrote\n%s", p.read(path))
	}
	for keys, width := range map[string]navmesh.Length{want: 4000, "heightmap = \"N48E009.hgt\"\ncrop = [0, 0, 10, 10]\n": 610} {
		plan, lost, err := readPlan(p.write("b.toml", "version = 1\n[map]\n"+keys))
		if check(t, err); lost != nil || plan.ground.size.X != width*navmesh.Metre {
			t.Fatalf("it is %v wide, and has lost %v", plan.ground.size.X, lost)
		}
		if _, files := filesOf(plan, path); !strings.Contains(string(files[0].data), keys) {
			t.Errorf("it would write\n%s", files[0].data)
		}
	}
}
