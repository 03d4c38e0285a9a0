package camera

import (
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Metres round where the armies and buildings start.
const (
	hinterland = 150 // in which deposits and trees are worth showing
	townRoom   = 60  // that a computer leader builds on
)

func buildsTown(n scenario.Nation) bool { return n.Led && !n.Lone }

// land returns the ground that an economy will work and build on, or nothing.
func land(s *scenario.Scenario) box {
	if s.Economy == nil {
		return nothing
	}
	settled, worked := nothing, nothing
	for _, at := range starts(s) {
		if settled = settled.with(at.box); buildsTown(s.Nations[at.nation]) {
			worked = worked.with(at.grown(townRoom))
		}
	}
	reach := settled.grown(hinterland)
	for _, lode := range s.Economy.Lodes {
		if at := lens.Metres(lode.At); settled.empty() || !reach.within(box{at, at}).empty() {
			worked = worked.with(box{at, at}.grown(leastMargin))
		}
	}
	for _, order := range s.Orders {
		if order.Action == scenario.Build && order.Near != nil {
			worked = worked.with(around(*order.Near).grown(2 * leastMargin))
		}
	}
	return worked.within(mapOf(s))
}

// entryOf returns where an army will appear. A levy may do so at any of its nation's buildings.
func entryOf(s *scenario.Scenario, id scenario.ArmyID) box {
	stands := starts(s)
	entry := stands[id].box
	for i, army := range s.Armies {
		if s.Armies[id].Levy && army.Site != nil && army.Nation == s.Armies[id].Nation {
			entry = entry.with(stands[i].box)
		}
	}
	return entry.within(mapOf(s))
}
