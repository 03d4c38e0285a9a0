// Package grid sorts the living by where they stand, so that a unit's neighbours lie in a few
// contiguous runs. Its size follows the number of units, not the map.
package grid

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Grid is the neighbour grid, with the coarse grid that long searches ask first.
type Grid struct {
	slots, cells int
	atWar        bool // only then is the coarse grid read
	scanner      *scan.Scanner
	occupants    *gpu.Buffer
	sort         *gpu.Program
	spot         *gpu.Program // nil unless there are buildings and a war
}

// New adds a grid to a set that holds the units. The scanner must have room for the plan's cells.
func New(set *gpu.Set, plan Plan, slots int, scanner *scan.Scanner) *Grid {
	set.Table("grid", gpu.BytesOf(&plan.Shape))
	set.Table("tiers", gpu.Bytes(plan.Tiers))
	set.Buffer("ranks", 4*slots) // dead once the grid is built, so later passes borrow it
	set.Buffer("intents", twin.SizeOfIntent*slots)
	set.Buffer("strides", twin.SizeOfStride*slots)
	set.Buffer("bodies", twin.SizeOfBody*slots)
	set.Buffer("bodySlots", 4*slots)
	coarseGrids := 1 + plan.Shape.Tiers - plan.Shape.CrowdTiers
	g := &Grid{
		slots:     slots,
		cells:     int(plan.Shape.Cells),
		atWar:     plan.Shape.AtWar != 0,
		scanner:   scanner,
		occupants: set.Buffer("occupants", 4*int(coarseGrids*(plan.Shape.CoarseMask+1))),
		sort:      pass.New(set, "sort"),
	}
	if coarseGrids > 1 && g.atWar {
		g.spot = pass.New(set, "spot")
	}
	return g
}

// Wipe empties the grid, for steering to count the units into. The scanner is then taken.
func (g *Grid) Wipe() {
	g.scanner.Counts.Fill(0)
	if g.atWar {
		g.occupants.Fill(0)
	}
}

// Build sorts the units as they were counted, with this tick's intents. The grid holds until the scanner runs again.
func (g *Grid) Build() {
	g.scanner.Run(g.cells)
	g.sort.Dispatch(g.slots, nil)
	if g.spot != nil {
		g.spot.Dispatch(g.slots, nil)
	}
}
