package navmesh

import (
	"image"
	"math"
	"slices"
)

// The costs of a step between cells. Their ratio is the root of 2.
const (
	straightStep = 12
	diagonalStep = 17
)

// Spread takes room for at most this many places before it has found them.
const mostReserved = 1 << 21

// place is a point, and how far it is to walk there.
type place struct {
	Point
	distance Length
}

// Spread returns up to count places on a square lattice through centre: those nearest to it by
// walking, where the walker fits and that free accepts. They come in rows, from the north-west.
func (c Chart) Spread(centre Point, spacing Length, count int, free func(Point) bool) []Point {
	if count <= 0 || spacing <= 0 || !c.admits(c.mesh.cellOf(centre)) {
		return nil
	}
	places := make([]place, 0, min(count+count/4, mostReserved))
	farthest := Length(0) // of the first count places
	c.flood(c.mesh.cellOf(centre), func(cell image.Point, steps int) bool {
		// Steps in eight directions overrate a walk by up to 8%. Taking that off lets the straight
		// line decide on open ground, so the outline is round.
		walk := Length(min((steps*12/13-2*straightStep)*int(c.mesh.cell)/straightStep, math.MaxInt32))
		if len(places) >= count && walk > farthest {
			return false
		}
		low := c.mesh.cornerOf(cell)
		west := firstOnLattice(low.X, centre.X, spacing)
		for y := firstOnLattice(low.Y, centre.Y, spacing); y < low.Y+c.mesh.cell; y += spacing {
			for x := west; x < low.X+c.mesh.cell; x += spacing {
				if p := (Point{x, y}); c.Fits(p) && free(p) {
					distance := max(walk, centre.DistanceTo(p))
					if places = append(places, place{p, distance}); len(places) <= count {
						farthest = max(farthest, distance)
					}
				}
			}
		}
		return true
	})
	if len(places) == 0 {
		return []Point{}
	}
	spare := make([]place, len(places))
	sortByLine(spare, places, spacing, func(p Point) Length { return p.X })
	sortByLine(places, spare, spacing, func(p Point) Length { return p.Y })
	return nearestOf(places, min(count, len(places)), farthest)
}

// sortByLine is a stable sort along one axis of a lattice. It counts, since comparing took half of a large spread's time.
func sortByLine(into, places []place, spacing Length, along func(Point) Length) {
	low, high := Length(math.MaxInt32), Length(0)
	for _, p := range places {
		low, high = min(low, along(p.Point)), max(high, along(p.Point))
	}
	starts := make([]int32, (high-low)/spacing+2)
	for _, p := range places {
		starts[(along(p.Point)-low)/spacing+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for _, p := range places {
		next := &starts[(along(p.Point)-low)/spacing]
		into[*next] = p
		*next++
	}
}

// nearestOf keeps the order of the places, and prefers the earlier of two as far. At least count are within a bound.
func nearestOf(places []place, count int, bound Length) []Point {
	const bands = 1024
	width := bound/bands + 1
	var within [bands + 1]int
	for _, p := range places {
		within[min(p.distance/width, bands)]++
	}
	band, left := Length(0), count
	for ; within[band] < left; band++ {
		left -= within[band]
	}
	var edge []Length // the distances in the band where the count is reached
	for _, p := range places {
		if p.distance/width == band {
			edge = append(edge, p.distance)
		}
	}
	slices.Sort(edge)
	last := edge[left-1]
	ties := left - slices.Index(edge, last)
	points := make([]Point, 0, count)
	for _, p := range places {
		if p.distance == last {
			ties--
		}
		if p.distance < last || p.distance == last && ties >= 0 {
			points = append(points, p.Point)
		}
	}
	return points
}

// firstOnLattice returns the first of origin + k*spacing that is not below from.
func firstOnLattice(from, origin, spacing Length) Length {
	past := (origin - from) % spacing
	if past < 0 {
		past += spacing
	}
	return from + past
}

// shore is a tile that a flood has come to. A cost is stored plus one, so that zero means not reached.
type shore struct {
	corner image.Point
	costs  [tileCells]int32
}

const dry = -1 // the cost of a cell that does not admit the walker

// berth is a cell of a shore.
type berth struct {
	shore *shore
	x, y  int32
}

func (b berth) cost() *int32 { return &b.shore.costs[b.y*side+b.x] }

func (b berth) cell() image.Point { return b.shore.corner.Add(image.Pt(int(b.x), int(b.y))) }

// shores are those of one flood, by tile.
type shores struct {
	chart Chart
	tiles map[image.Point]*shore
}

func (s *shores) at(cell image.Point) berth {
	t, m := tileOf(cell), s.chart.mesh
	found := s.tiles[t]
	if found == nil {
		found = &shore{corner: t.Mul(side)}
		s.tiles[t] = found
		cells := &tile{}
		if m.hasTile(t) {
			cells = &m.pool.tiles[s.chart.layer.placeOf(m.tileIndex(t))]
		}
		for i := range cells {
			if clearanceOf(cells[i]) < s.chart.clearance {
				found.costs[i] = dry
			}
		}
	}
	return berth{found, int32(cell.X - found.corner.X), int32(cell.Y - found.corner.Y)}
}

func (s *shores) beside(b berth, step image.Point) berth {
	if b.x, b.y = b.x+int32(step.X), b.y+int32(step.Y); uint32(b.x|b.y) < side {
		return b
	}
	return s.at(b.cell())
}

// flood visits cells in the order of their walking cost from start, until visit returns false.
func (c Chart) flood(start image.Point, visit func(cell image.Point, steps int) bool) {
	ground := shores{c, map[image.Point]*shore{}}
	var buckets [diagonalStep + 1][]berth
	queued := 0
	offer := func(b berth, steps int) {
		if known := b.cost(); *known == 0 || steps+1 < int(*known) {
			*known = int32(steps + 1)
			buckets[steps%len(buckets)] = append(buckets[steps%len(buckets)], b)
			queued++
		}
	}
	offer(ground.at(start), 0)
	for steps := 0; queued > 0; steps++ {
		bucket := &buckets[steps%len(buckets)]
		for _, b := range *bucket {
			if int(*b.cost()) != steps+1 {
				continue
			}
			if !visit(b.cell(), steps) {
				return
			}
			var around [len(sides)]berth
			for i, step := range sides {
				around[i] = ground.beside(b, step)
			}
			for i, neighbour := range around {
				if *neighbour.cost() == dry {
					continue
				}
				offer(neighbour, steps+straightStep)
				if next := (i + 1) % len(sides); *around[next].cost() != dry {
					offer(ground.beside(neighbour, sides[next]), steps+diagonalStep)
				}
			}
		}
		queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
}
