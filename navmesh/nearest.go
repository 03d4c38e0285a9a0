package navmesh

import (
	"image"
	"math"
	"slices"
)

// Nearest returns the point nearest to p, in a cell that admits the walker, on an island or, when
// that is negative, on any. It reports false when there is no such cell.
func (c Chart) Nearest(p Point, island int) (Point, bool) {
	m := c.mesh
	p = Point{max(min(p.X, m.size.X-1), 0), max(min(p.Y, m.size.Y-1), 0)}
	if c.admits(m.cellOf(p)) && (island < 0 || c.Island(p) == island) {
		return p, true
	}
	return c.nearestOn(p, func(other int) bool { return island < 0 || other == island })
}

// Foothold is Nearest on any island, but from a point where the walker cannot be, it passes over the
// ledges and puddles that cliffs and shores leave, if there is more room elsewhere.
func (c Chart) Foothold(p Point) (Point, bool) {
	const mostLedges = 32
	nearest, ok := c.Nearest(p, -1)
	if !ok || c.mesh.heights.lattice == nil || c.mesh.cellOf(nearest) == c.mesh.cellOf(p) {
		return nearest, ok
	}
	var ledges []int
	for at := nearest; ok && len(ledges) < mostLedges; {
		if !c.onLedge(at) {
			return at, true
		}
		ledges = append(ledges, c.Island(at))
		at, ok = c.nearestOn(p, func(island int) bool { return !slices.Contains(ledges, island) })
	}
	return nearest, true
}

// onLedge reports whether the island under a point is smaller than a square of 20 m, and than four tiles.
func (c Chart) onLedge(p Point) bool {
	across := int(20 * Metre / c.mesh.cell)
	left := min(across*across, 4*tileCells)
	c.walkOutward(c.mesh.cellOf(p), func(image.Point, int) bool {
		left--
		return left > 0
	})
	return left > 0
}

func (c Chart) nearestOn(p Point, takes func(island int) bool) (Point, bool) {
	m := c.mesh
	s := nearestSearch{Chart: c, all: c.regions(), takes: takes, from: p, distance: math.MaxInt32}
	centre := tileOf(m.cellOf(p))
	for ring := 0; ring <= max(m.tiles.X, m.tiles.Y) && (ring-1)*side*int(m.cell) < int(s.distance); ring++ {
		for y := max(-ring, -centre.Y); y <= min(ring, m.tiles.Y-1-centre.Y); y++ {
			stride := 2 * ring
			if y == -ring || y == ring {
				stride = 1
			}
			for x := -ring; x <= ring; x += stride {
				s.visit(centre.Add(image.Pt(x, y)))
			}
		}
	}
	return s.best, s.distance < math.MaxInt32
}

type nearestSearch struct {
	Chart
	all        *regions
	takes      func(island int) bool
	from, best Point
	distance   Length
}

func (s *nearestSearch) visit(t image.Point) {
	m := s.mesh
	if !m.hasTile(t) {
		return
	}
	labels := s.all.labelsOf(t)
	islands := s.all.islands.ofRegion[s.all.first[m.tileIndex(t)]:][:labels.count]
	wanted := func(island islandID) bool { return s.takes(int(s.all.islands.joined.root(island))) }
	low, high := m.cornerOf(t.Mul(side)), m.cornerOf(t.Add(image.Pt(1, 1)).Mul(side))
	closest := Point{min(max(s.from.X, low.X), high.X), min(max(s.from.Y, low.Y), high.Y)}
	if !slices.ContainsFunc(islands, wanted) || s.from.DistanceTo(closest) >= s.distance {
		return
	}
	margin := max(min(s.radius, m.cell/2), 1)
	for i, label := range labels.cells {
		if label == 0 || !wanted(islands[label-1]) {
			continue
		}
		p := m.clampTo(t.Mul(side).Add(image.Pt(i%side, i/side)), s.from, margin)
		p = Point{min(p.X, m.size.X-1), min(p.Y, m.size.Y-1)}
		if distance := s.from.DistanceTo(p); distance < s.distance {
			s.best, s.distance = p, distance
		}
	}
}
