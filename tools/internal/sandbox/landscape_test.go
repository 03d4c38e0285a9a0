package sandbox

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestGeneratedGroundIsKeptAndCanBeChanged(t *testing.T) {
	p := sit(t, openDevice(t))
	path := p.write("wild.toml", `version = 1
map = { size = [400, 300], generate = { seed = 7, spread = 300, sea = ["north", "west"], fords = 0, forest = 0.125, rocks = 3 } }`)
	before, err := scenario.Load(path)
	check(t, err)
	p.openFile(path)
	p.look("generated")
	p.Press("Map and rules")
	p.Press("More Variant")
	p.WantWhole()
	p.look("generated-dialog")
	p.Press("Done")
	after, err := scenario.Load(p.saveAs("copy.toml"))
	check(t, err)
	if before.Map.Landscape.Seed++; *after.Map.Landscape != *before.Map.Landscape || after.Rockfall != before.Rockfall {
		t.Errorf("%+v became %+v", before.Map.Landscape, after.Map.Landscape)
	}
}
