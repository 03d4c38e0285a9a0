// Package footprint is the geometry of the ground that a building takes: a rectangle at any slant.
package footprint

import "github.com/myriad-sim/myriad/navmesh"

// Footprint is such a rectangle.
type Footprint struct {
	Centre               navmesh.Point
	Front                Heading
	HalfWidth, HalfDepth navmesh.Length
}

// At returns the point so far ahead of the centre, and so far to its right.
func (f Footprint) At(ahead, aside navmesh.Length) navmesh.Point {
	return (f.Front + QuarterTurn).Step(f.Front.Step(f.Centre, ahead), aside)
}

// local is the reverse of At.
func (f Footprint) local(p navmesh.Point) (ahead, aside navmesh.Length) {
	v, front := between(f.Centre, p), f.Front.direction()
	return navmesh.Length(shrink(v.dot(front))), navmesh.Length(shrink(v.dot(front.right())))
}

// Outline returns the corners.
func (f Footprint) Outline() navmesh.Polygon {
	d, w := f.HalfDepth, f.HalfWidth
	return navmesh.Polygon{f.At(d, -w), f.At(d, w), f.At(-d, w), f.At(-d, -w)}
}

// Inset moves each side in by a margin, but no more than half way to the centre.
func (f Footprint) Inset(margin navmesh.Length) Footprint {
	f.HalfWidth, f.HalfDepth = max(f.HalfWidth-margin, f.HalfWidth/2), max(f.HalfDepth-margin, f.HalfDepth/2)
	return f
}

// Nearest returns its nearest point to another.
func (f Footprint) Nearest(p navmesh.Point) navmesh.Point {
	ahead, aside := f.local(p)
	return f.At(min(max(ahead, -f.HalfDepth), f.HalfDepth), min(max(aside, -f.HalfWidth), f.HalfWidth))
}

// Gap returns the distance to a point, which is 0 inside.
func (f Footprint) Gap(p navmesh.Point) navmesh.Length {
	ahead, aside := f.local(p)
	return navmesh.Point{}.DistanceTo(navmesh.Point{X: max(ahead-f.HalfDepth, -ahead-f.HalfDepth, 0), Y: max(aside-f.HalfWidth, -aside-f.HalfWidth, 0)})
}

// Bounds returns the least upright rectangle that holds it.
func (f Footprint) Bounds() navmesh.Rect {
	x, y := navmesh.Length(f.extent(vector{unit, 0})), navmesh.Length(f.extent(vector{0, unit}))
	return navmesh.Rect{Min: navmesh.Point{X: f.Centre.X - x, Y: f.Centre.Y - y}, Max: navmesh.Point{X: f.Centre.X + x, Y: f.Centre.Y + y}}
}

// extent is how far it reaches from its centre in a direction.
func (f Footprint) extent(direction vector) int {
	front := f.Front.direction()
	return shrink(shrink(abs(front.dot(direction))*int(f.HalfDepth) + abs(front.right().dot(direction))*int(f.HalfWidth)))
}

// Overlaps reports whether two share more than an edge.
func (f Footprint) Overlaps(g Footprint) bool {
	a, b, apart := f.Front.direction(), g.Front.direction(), between(f.Centre, g.Centre)
	for _, axis := range [...]vector{a, a.right(), b, b.right()} {
		if abs(shrink(apart.dot(axis))) >= f.extent(axis)+g.extent(axis) {
			return false
		}
	}
	return true
}

// Crossing returns the stretch of a line that lies inside, as distances from its start. It reports false if there is none.
func (f Footprint) Crossing(from, to navmesh.Point) (enters, leaves navmesh.Length, crosses bool) {
	length := from.DistanceTo(to)
	enters, leaves = 0, length
	clip := func(start, end, half navmesh.Length) {
		if start == end {
			if start <= -half || start >= half {
				leaves = 0
			}
			return
		}
		at := func(side navmesh.Length) int { return int(side-start) * int(length) / int(end-start) }
		enters = navmesh.Length(min(max(int(enters), min(at(-half), at(half))), int(length)))
		leaves = navmesh.Length(max(min(int(leaves), max(at(-half), at(half))), 0))
	}
	startAhead, startAside := f.local(from)
	endAhead, endAside := f.local(to)
	clip(startAhead, endAhead, f.HalfDepth)
	clip(startAside, endAside, f.HalfWidth)
	return enters, leaves, enters < leaves
}
