package navmesh

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// surfaceCosts has one mover's cost of each surface, or 0 where it cannot go.
type surfaceCosts [surfaces]uint8

func costsFor(mover Mover, terrains []Terrain) (costs surfaceCosts) {
	for s := range surface(surfaces) {
		if id := int(s & terrainBits); id < len(terrains) && (mover == Air || !s.standing()) {
			costs[s] = terrains[id].Paces[mover].cost()
		}
	}
	return costs
}

// layer is the map as one mover finds it.
type layer struct {
	mover Mover
	costs surfaceCosts
	// alike replaces each surface by the first that is the same to the mover, so that more tiles are shared.
	alike   [surfaces]surface
	least   uint8               // of the costs on the map
	varied  bool                // the layout has more than one cost, counting 0
	table   []uint32            // an entry for each tile
	exits   map[int]patchHandle // by tile, for those that lie under obstacles
	regions []*regions
}

// newLayer keeps all surfaces apart in the first layer, which is drawn, and read for every mover.
func newLayer(mover Mover, terrains []Terrain, first bool) *layer {
	l := &layer{mover: mover, costs: costsFor(mover, terrains), exits: map[int]patchHandle{}}
	for s := range surface(surfaces) {
		switch {
		case first:
			l.alike[s] = s
		case l.costs[s] == 0:
			l.alike[s] = wall
		default:
			l.alike[s] = surface(slices.Index(l.costs[:], l.costs[s]))
		}
	}
	return l
}

func (l *layer) placeOf(tile int) uint32 { return l.table[tile] & twin.PlaceMask }

// buries reports whether only an obstacle keeps the mover off a surface.
func (l *layer) buries(s surface) bool {
	return s&covered != 0 && l.costs[s] == 0 && l.costs[s&terrainBits] != 0
}

// uneven reports whether some cells of a layer may differ from others.
func (m *Mesh) uneven(l *layer) bool { return l.varied || len(m.obstacles) > 0 && l.mover != Air }

// startTable fills it with each tile's least cost and its distance from a lesser one, which no
// obstacle changes. No tile has a place yet.
func (l *layer) startTable(r *raster, census map[patchHandle]uint64) {
	const impassable = math.MaxUint8
	least := make([]uint8, len(r.patches))
	var costs, leasts []uint8 // those that occur
	for i, handle := range r.patches {
		if i > 0 && handle == r.patches[i-1] {
			least[i] = least[i-1]
			continue
		}
		least[i] = impassable
		present := census[handle]
		for s, cost := range l.costs {
			if present>>s&1 == 0 {
				continue
			}
			if !slices.Contains(costs, cost) {
				costs = append(costs, cost)
			}
			if cost != 0 {
				least[i] = min(least[i], cost)
			}
		}
		if least[i] != impassable && !slices.Contains(leasts, least[i]) {
			leasts = append(leasts, least[i])
		}
	}
	l.varied, l.least = len(costs) > 1, slices.Min(least)
	l.table = make([]uint32, len(least))
	for i, cost := range least {
		l.table[i] = noPlace | uint32(cost)<<twin.LeastShift
	}
	for _, cost := range leasts {
		if cost == l.least {
			continue
		}
		for i, away := range distancesBelow(cost, least, r.tiles.X) {
			if least[i] == cost {
				l.table[i] |= uint32(away) << twin.LureShift
			}
		}
	}
}

// distancesBelow returns how far each entry of a grid is from one below a limit, as a king moves, up to 255.
func distancesBelow(limit uint8, grid []uint8, width int) []uint8 {
	distances := make([]uint8, len(grid))
	for i, value := range grid {
		if value >= limit {
			distances[i] = math.MaxUint8
		}
	}
	for range 2 { // from the north-west, then from the south-east
		for row := 0; row < len(grid); row += width {
			for x := range width {
				nearest := distances[row+max(x-1, 0)]
				if above := row - width; above >= 0 {
					nearest = min(nearest, distances[above+max(x-1, 0)], distances[above+x], distances[above+min(x+1, width-1)])
				}
				if nearest < distances[row+x] {
					distances[row+x] = nearest + 1
				}
			}
		}
		slices.Reverse(distances)
	}
	return distances
}
