package chart

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/render/internal/packed"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// dyer shows the owners and borders of provinces on a sheet's ground.
type dyer struct {
	world     *sim.World
	dyes      []twin.Dye
	table     *gpu.Buffer
	program   *gpu.Program
	conquests int    // when it last did
	hidden    uint32 // likewise
}

// newDyer returns nil if there are no provinces.
func newDyer(set *gpu.Set, world *sim.World) *dyer {
	all := world.Scenario().Provinces
	if all == nil {
		return nil
	}
	d := &dyer{world: world, dyes: make([]twin.Dye, len(all.List))}
	d.table = set.Table("dyes", gpu.Bytes(d.dyes))
	if all.Map.Wraps {
		set.Macros = append(set.Macros, fmt.Sprint("WRAPS_AT ", int(all.Size.X)))
	}
	d.program = stages.Add(set, "dye.comp")
	return d
}

// outdated reports whether the ground must be painted anew.
func (d *dyer) outdated(hidden uint32) bool {
	return d != nil && (d.conquests != d.world.Conquests() || d.hidden != hidden)
}

// mix readies the dyes for texels of so many metres. Borders fade as provinces shrink, or they would be all that showed.
func (d *dyer) mix(texel float64, hidden uint32) {
	const fullTexels, seaBoldness = 24, 0.3 // the first is across a province
	s := d.world.Scenario()
	pixel := s.Map.Size.X.Metres() / float64(s.Provinces.Map.Width)
	for id := range d.dyes {
		dye := twin.Dye{Boldness: float32(min(float64(s.Provinces.Map.Provinces[id].Clearance)*pixel/texel/fullTexels, 1))}
		if s.Provinces.List[id].Sea {
			dye.Boldness *= seaBoldness
		}
		if owner := d.world.Province(province.ID(id)).Owner; owner != scenario.Unowned && hidden>>owner&1 == 0 {
			dye.Paint = packed.Color(s.Nations[owner].Color, 0xFF)
		}
		d.dyes[id] = dye
	}
	d.table.Write(0, gpu.Bytes(d.dyes))
	d.conquests, d.hidden = d.world.Conquests(), hidden
}
