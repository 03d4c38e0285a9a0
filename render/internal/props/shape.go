package props

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
)

// vec is metres ahead, to the right and up.
type vec = mgl32.Vec3

// paint is a colour, and the share of it that a prop's tint multiplies.
type paint struct {
	rgb    uint32 // as 0xRRGGBB
	tinted float32
}

func (p paint) packed(shade float32) uint32 {
	channel := func(shift int) uint32 { return uint32(min(float32(p.rgb>>shift&255)*shade, 255)) }
	return channel(16) | channel(8)<<8 | channel(0)<<16 | uint32(255*p.tinted)<<24
}

// shape is a mesh made of convex solids. Its facets share their vertices, and have no normals.
type shape struct {
	points  []vec
	colors  []uint32
	indices []uint32
	draped  bool // it follows a slope
	pliant  bool // the wind bends it
	dice    *rand.Rand
}

func newShape(seed uint64) *shape { return &shape{dice: rand.New(rand.NewPCG(seed, 1))} }

// spread returns a number between minus and plus most.
func (s *shape) spread(most float32) float32 { return most * (2*s.dice.Float32() - 1) }

// ring is a cross-section of a solid, at a share of its length. One with no radius is a tip.
type ring struct{ along, radius, shade float32 }

// solid joins rings of so many sides round an axis. Roughness moves each vertex by up to that share of its radius,
// and twists each ring by half a side. An end that is no tip is left open.
func (s *shape) solid(p paint, from, to vec, sides int, roughness float32, rings ...ring) {
	axis := to.Sub(from)
	across := vec{0, 1, 0}
	if math.Abs(float64(axis.Normalize().Y())) > 0.9 {
		across = vec{1, 0, 0}
	}
	up := across.Cross(axis).Normalize()
	across = axis.Cross(up).Normalize()
	turn, last, lastSides := 0.5, 0, 0
	for _, r := range rings {
		first, count := len(s.points), sides
		if r.radius == 0 {
			count = 1
		}
		if roughness > 0 {
			turn += 0.5
		}
		for i := range count {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i) + turn) / float64(sides))
			out := across.Mul(float32(cos)).Add(up.Mul(float32(sin))).Mul(1 + s.spread(roughness)).Add(axis.Normalize().Mul(s.spread(roughness)))
			s.points = append(s.points, from.Add(axis.Mul(r.along)).Add(out.Mul(r.radius)))
			s.colors = append(s.colors, p.packed(r.shade*(1+s.spread(roughness/3))))
		}
		if lastSides > 0 {
			s.join(last, lastSides, first, count)
		}
		last, lastSides = first, count
	}
}

// join adds the facets between two rings, each given by its first vertex and their number.
func (s *shape) join(low, lows, high, highs int) {
	for i := range max(lows, highs) {
		a, b, c, d := uint32(low+i%lows), uint32(low+(i+1)%lows), uint32(high+i%highs), uint32(high+(i+1)%highs)
		if lows > 1 {
			s.indices = append(s.indices, a, b, c)
		}
		if highs > 1 {
			s.indices = append(s.indices, b, d, c)
		}
	}
}

// pole is open at both ends.
func (s *shape) pole(p paint, from, to vec, sides int, radius float32) {
	s.solid(p, from, to, sides, 0, ring{0, radius, 0.9}, ring{1, radius, 1})
}

// log is a pole whose sawn ends have another paint.
func (s *shape) log(side, end paint, from, to vec, sides int, radius float32) {
	s.pole(side, from, to, sides, radius)
	s.solid(end, from, to, sides, 0, ring{0, 0, 1}, ring{0, radius, 0.9})
	s.solid(end, from, to, sides, 0, ring{1, radius, 0.9}, ring{1, 0, 1})
}

// lump is a rough ball, darker below, that reaches so far aside and so far up and down.
func (s *shape) lump(p paint, centre vec, radius, half float32, sides int) {
	s.solid(p, centre.Sub(vec{0, 0, half}), centre.Add(vec{0, 0, half}), sides, 0.13,
		ring{0, 0, 0.55}, ring{0.2, 0.8 * radius, 0.68}, ring{0.52, radius, 0.86}, ring{0.84, 0.68 * radius, 0.98}, ring{1, 0, 1})
}

// rock is a boulder whose foot is in the ground.
func (s *shape) rock(p paint, x, y, radius, height float32) {
	s.solid(p, vec{x, y, 0}, vec{x + s.spread(0.2*radius), y + s.spread(0.2*radius), height}, 5, 0.16,
		ring{-0.4, radius, 0.7}, ring{0.35, 0.95 * radius, 0.88}, ring{0.85, 0.55 * radius, 1}, ring{1, 0, 1})
}

// around returns a point on a circle, at a share of a turn.
func around(share, radius, height float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(share))
	return vec{radius * float32(cos), radius * float32(sin), height}
}
