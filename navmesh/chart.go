package navmesh

import (
	"image"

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

// AdmitsAll reports whether the walker can be anywhere in the part of an area that lies on the map.
func (c Chart) AdmitsAll(area Rect) bool {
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

// CostAt returns how many times as long as plain ground the ground at a point takes to cross, for
// display. It is 0 where the walker cannot be.
func (c Chart) CostAt(p Point) float64 {
	if cell := c.mesh.cellOf(p); c.admits(cell) {
		return float64(c.cost(cell)) / twin.PlainCost
	}
	return 0
}
