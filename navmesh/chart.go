package navmesh

import (
	"image"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Mover is how a unit gets about, which decides the ground that it can cross and at what cost.
type Mover uint8

// The movers.
const (
	Land Mover = iota
	Water
	Air
	moverCount
)

// Chart is a mesh as a walker of one size and mover finds it.
type Chart struct {
	mesh      *Mesh
	radius    Length
	clearance int
	mover     Mover
	layer     *layer
}

// Chart returns the chart for a radius, which is capped at the one that the mesh was baked for.
// A mover that it was not baked for gets the chart of the first that it was.
func (m *Mesh) Chart(radius Length, mover Mover) Chart {
	radius = min(radius, m.widest)
	l := m.layerFor(mover)
	return Chart{mesh: m, radius: radius, mover: l.mover, layer: l, clearance: m.clearanceFor(radius)}
}

// Gauge is the walker's size class and mover, as shaders take them. Walkers of one gauge take the
// same gaps at the same costs, and can share a flow field.
func (c Chart) Gauge() uint32 { return uint32(c.clearance) | uint32(c.mover)<<twin.MoverShift }

// cost returns the cost of crossing a cell that admits the walker; twin.PlainCost on plain ground.
func (c Chart) cost(cell image.Point) int {
	return int(c.layer.costs[terrainOf(c.cellAt(cell))])
}

// leastCost returns the lowest cost anywhere on the map.
func (c Chart) leastCost() int { return int(c.layer.least) }

func (c Chart) cellAt(cell image.Point) twin.Cell { return c.mesh.cellIn(c.layer, cell) }

func (c Chart) regions() *regions { return c.mesh.regionsFor(c.layer, c.clearance) }

func (c Chart) admits(cell image.Point) bool { return clearanceOf(c.cellAt(cell)) >= c.clearance }

// Fits reports whether the walker can stand at a point, touching no wall and not overhanging the map.
func (c Chart) Fits(p Point) bool {
	m := c.mesh
	if min(p.X, p.Y, m.size.X-p.X, m.size.Y-p.Y) < c.radius {
		return false
	}
	at := m.cellOf(p)
	cell := c.cellAt(at)
	if clearanceOf(cell) < c.clearance {
		return false
	}
	if cell.Walls == 0 && wallOf(cell, len(cornerProbes)-1) == (image.Point{}) {
		return true
	}
	for corner := range cornerProbes {
		if wall := wallOf(cell, corner); wall != (image.Point{}) && p.DistanceTo(m.clampTo(at.Add(wall), p, 0)) < c.radius {
			return false
		}
	}
	return true
}

// Open reports whether the walker can be anywhere in the part of an area that lies on the map.
func (c Chart) Open(area Rect) bool {
	low, high := c.mesh.cellOf(area.Min), c.mesh.cellOf(area.Max)
	for y := low.Y; y <= high.Y; y++ {
		for x := low.X; x <= high.X; x += side - x%side {
			first := image.Pt(x, y)
			row := c.mesh.pool.tiles[c.layer.placeOf(c.mesh.tileIndex(tileOf(first)))][indexInTile(first):]
			for _, cell := range row[:min(x|(side-1), high.X)-x+1] {
				if clearanceOf(cell) < c.clearance {
					return false
				}
			}
		}
	}
	return true
}

// clampTo moves a point into a cell, and a margin past each side that it crosses.
func (m *Mesh) clampTo(cell image.Point, p Point, margin Length) Point {
	clamp := func(at, low Length) Length {
		switch {
		case at < low:
			return low + margin
		case at >= low+m.cell:
			return low + m.cell - margin
		}
		return at
	}
	low := m.cornerOf(cell)
	return Point{clamp(p.X, low.X), clamp(p.Y, low.Y)}
}

// Sees reports whether no cell that stops the mover lies on the line between two points.
func (c Chart) Sees(from, to Point) bool {
	m := c.mesh
	cell, last := m.cellOf(from), m.cellOf(to)
	dx, dy := int(to.X-from.X), int(to.Y-from.Y)
	step := image.Pt(dx>>63|1, dy>>63|1)
	for m.uneven(c.layer) && cell != last {
		// Cross whichever of the two sides ahead the line meets first.
		corner := m.cornerOf(cell.Add(image.Pt(max(step.X, 0), max(step.Y, 0))))
		if lead := (int(corner.X-from.X)*dy - int(corner.Y-from.Y)*dx) * step.X * step.Y; cell.Y == last.Y || cell.X != last.X && lead < 0 {
			cell.X += step.X
		} else {
			cell.Y += step.Y
		}
		if clearanceOf(c.cellAt(cell)) == 0 {
			return false
		}
	}
	return true
}

// Region numbers the connected part of a tile in which a point lies, or is negative where the
// walker cannot be. Points in one region are near each other by walking too.
func (c Chart) Region(p Point) int { return int(c.regions().at(c.mesh.cellOf(p))) }

// Island numbers all the ground that the walker can reach from a point, or is negative where it cannot be.
func (c Chart) Island(p Point) int {
	r := c.regions()
	if region := r.at(c.mesh.cellOf(p)); region != noRegion {
		return int(r.islands.of(region))
	}
	return -1
}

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
	c.flood(c.mesh.cellOf(p), func(image.Point, int) bool {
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
