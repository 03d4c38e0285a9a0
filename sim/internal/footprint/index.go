package footprint

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

const squareBits = 14 // a little wider than the widest building

// Index finds footprints by where they lie.
type Index map[navmesh.Point][]int

// Add enters a footprint under a number.
func (x Index) Add(number int, f Footprint) {
	for square := range squaresOver(f.Bounds()) {
		x[square] = append(x[square], number)
	}
}

// Near returns, in order, the numbers of those that may reach into a rectangle.
func (x Index) Near(r navmesh.Rect) (numbers []int) {
	for square := range squaresOver(r) {
		numbers = append(numbers, x[square]...)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

func squaresOver(r navmesh.Rect) func(func(navmesh.Point) bool) {
	return func(yield func(navmesh.Point) bool) {
		for y := r.Min.Y >> squareBits; y <= r.Max.Y>>squareBits; y++ {
			for x := r.Min.X >> squareBits; x <= r.Max.X>>squareBits; x++ {
				if !yield(navmesh.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

// Around returns the square that reaches so far from a point.
func Around(p navmesh.Point, reach navmesh.Length) navmesh.Rect {
	return navmesh.Rect{Min: navmesh.Point{X: p.X - reach, Y: p.Y - reach}, Max: navmesh.Point{X: p.X + reach, Y: p.Y + reach}}
}

// Along returns the point at a distance along a line of some length.
func Along(from, to navmesh.Point, distance, length navmesh.Length) navmesh.Point {
	v, whole := between(from, to), max(int(length), 1)
	return navmesh.Point{X: from.X + navmesh.Length(v.x*int(distance)/whole), Y: from.Y + navmesh.Length(v.y*int(distance)/whole)}
}
