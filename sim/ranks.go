package sim

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/formation"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Ranks returns where so many units of a radius stand in a formation on open ground, and how far apart
// neighbours are. A place is an offset from the formation's middle, with X to the right and Y forward.
// Ranks run from the front to the rear, and each from left to right.
func Ranks(f scenario.Formation, radius navmesh.Length, count int) (ranks [][]navmesh.Point, spacing navmesh.Length) {
	return formation.Ranks(f, radius, count), formation.Spacing(f, radius)
}
