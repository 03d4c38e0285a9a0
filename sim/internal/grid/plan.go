package grid

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	// With fewer cells, two rows of the widest query could wrap onto each other.
	fewestCells = 8192
	// A search spans at most this many coarse cells on each side of its own.
	coarseReach = 5
	// In millimetres. Buildings stand apart, so small cells would only make more rows to read.
	leastBuildingCell = 8000
)

// Plan is the shape of a grid.
type Plan struct {
	Shape twin.GridShape
	Tiers []twin.Tier
}

// NewPlan sizes a grid for so many units of each kind in so many slots, and sets the kinds' tiers.
func NewPlan(kinds []twin.Kind, counts []int, slots int, atWar bool) Plan {
	var p Plan
	addTier := func(members []int, side int32) {
		widest, population := kinds[members[len(members)-1]], 0
		for _, kind := range members {
			kinds[kind].Tier = uint32(len(p.Tiers))
			population += counts[kind]
		}
		cells := tableFor(min(population, slots))
		p.Tiers = append(p.Tiers, twin.Tier{
			FirstCell: p.Shape.Cells, CellMask: cells - 1, Stride: strideFor(cells),
			CellFactor: uint32(1 << 32 / int64(side)), Radius: widest.Radius,
		})
		p.Shape.Cells += cells
	}
	crowd, buildings := byRadius(kinds)
	for _, members := range sortIntoTiers(kinds, crowd) {
		smallest, widest := kinds[members[0]], kinds[members[len(members)-1]]
		addTier(members, smallest.Radius+widest.Radius+smallest.Foresight/2)
	}
	p.Shape.CrowdTiers, p.Shape.CrowdCells = uint32(len(p.Tiers)), p.Shape.Cells
	if len(buildings) > 0 {
		addTier(buildings, max(2*kinds[buildings[len(buildings)-1]].Radius, leastBuildingCell))
	}
	if p.Shape.Tiers = uint32(len(p.Tiers)); len(p.Tiers) == 0 {
		p.Tiers = []twin.Tier{{}} // a query reads one before it looks at their number
	}
	if atWar {
		farthest := int32(10_000)
		for _, kind := range kinds {
			farthest = max(farthest, kind.Search)
		}
		cells := tableFor(slots / 2)
		p.Shape.AtWar, p.Shape.CoarseMask, p.Shape.CoarseStride = 1, cells-1, strideFor(cells)
		p.Shape.CoarseShift = uint32(bits.Len32(uint32(farthest / coarseReach)))
	}
	return p
}

// Uniform returns the plan of a grid with one size of cell, for so many bodies that gather in groups.
func Uniform(side navmesh.Length, bodies int) Plan {
	cells := tableFor(bodies)
	return Plan{
		Shape: twin.GridShape{Tiers: 1, CrowdTiers: 1, Cells: cells, CrowdCells: cells},
		Tiers: []twin.Tier{{CellMask: cells - 1, Stride: strideFor(cells), CellFactor: uint32(1 << 32 / int64(side))}},
	}
}

// byRadius lists the kinds of units and of buildings, narrowest first.
func byRadius(kinds []twin.Kind) (crowd, buildings []int) {
	for i, kind := range kinds {
		if kind.Footprint == 0 {
			crowd = append(crowd, i)
		} else {
			buildings = append(buildings, i)
		}
	}
	narrower := func(a, b int) int { return int(kinds[a].Radius - kinds[b].Radius) }
	slices.SortStableFunc(crowd, narrower)
	slices.SortStableFunc(buildings, narrower)
	return crowd, buildings
}

// sortIntoTiers lists each tier's kinds, narrowest first. Radii within a tier differ by a factor
// of 1.5, or by the least that makes few enough tiers.
func sortIntoTiers(kinds []twin.Kind, order []int) [][]int {
	for quarters := int32(6); ; quarters++ {
		var tiers [][]int
		for _, kind := range order {
			if last := len(tiers) - 1; last < 0 || 4*kinds[kind].Radius > quarters*kinds[tiers[last][0]].Radius {
				tiers = append(tiers, nil)
			}
			tiers[len(tiers)-1] = append(tiers[len(tiers)-1], kind)
		}
		if len(tiers) <= twin.MaxTiers {
			return tiers
		}
	}
}

func tableFor(units int) uint32 { return 1 << bits.Len(uint(max(units, fewestCells)-1)) }

// strideFor returns the golden section of a table.
func strideFor(cells uint32) uint32 { return uint32(uint64(cells)*0x9E3779B9>>32) | 1 }
