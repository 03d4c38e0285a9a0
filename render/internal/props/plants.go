package props

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// blade is a leaf of grass: a spike of three sides, darker at its foot.
func (s *shape) blade(foot, tip vec, width float32) {
	s.solid(foliage, foot, tip, 3, 0, ring{-0.1, width, 0.8}, ring{1, 0, 1})
}

// scattered returns the ith of so many points that fill a disc evenly.
func scattered(i, count int, radius float32) vec {
	const golden = 0.382
	return around(golden*float32(i), radius*float32(math.Sqrt((float64(i)+0.3)/float64(count))), 0)
}

// tussocks are so many bunches of blades over a square metre or two.
func tussocks(bunches, blades int, height, width float32) *shape {
	s := newShape(9)
	s.draped = true
	for i := range bunches {
		middle, tall := scattered(i, bunches, 0.9), height*(1-0.35*float32(i)/float32(bunches))
		for j := range blades {
			out := around(float32(j)/float32(blades)+s.spread(0.1), 1, 0)
			s.blade(middle.Add(out.Mul(0.06)), middle.Add(out.Mul(tall*(0.5+s.spread(0.3)))).Add(vec{0, 0, tall * (1 + s.spread(0.25))}), width)
		}
	}
	return s
}

// farTussocks covers about as much as tussocks, with a low cone for each bunch.
func farTussocks(bunches int, height float32) *shape {
	s := newShape(9)
	s.draped = true
	for i := range bunches {
		middle := scattered(i, bunches, 0.9)
		s.blade(middle, middle.Add(vec{0, 0, height}), 0.8*height)
	}
	return s
}

// A bush is a dome of this radius and height, on which its berries lie.
const bushRadius, bushHeight = 0.85, 1.15

func bush() *shape {
	const boughs = 5
	s := newShape(10)
	s.lump(foliage, vec{0, 0, 0.55 * bushHeight}, 0.7*bushRadius, 0.45*bushHeight, 6)
	for i := range boughs {
		s.lump(paint{0xE4E4E4, 1}, around(float32(i)/boughs, 0.5*bushRadius, 0.33*bushHeight), 0.5*bushRadius, 0.38*bushHeight, 5)
	}
	return s
}

// sprig is the berries on one side of a bush.
func sprig() *shape {
	const berry = 0.075
	s := newShape(11)
	for _, at := range []mgl32.Vec2{{0.96, 0.42}, {0.86, 0.6}, {0.68, 0.72}, {0.52, 0.87}, {0.26, 0.98}} {
		middle, half := around(s.spread(0.06), at.X()*bushRadius, at.Y()*bushHeight), vec{0, 0, berry}
		s.solid(foliage, middle.Sub(half), middle.Add(half), 4, 0, ring{0, 0, 0.8}, ring{0.5, berry, 1}, ring{1, 0, 1})
	}
	return s
}

// pads float on water.
func pads() *shape {
	const count = 7
	s := newShape(12)
	for i := range count {
		at := scattered(i, count, 1.25)
		s.solid(foliage, at, at.Add(vec{0, 0, 0.02}), 6, 0, ring{0, 0.3 + s.spread(0.1), 0.9 + s.spread(0.1)}, ring{1, 0, 1})
	}
	return s
}
