package bake

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

func packShare(part, whole float64) uint16 {
	switch {
	case part <= 0:
		return 0
	case part >= whole:
		return math.MaxUint16
	}
	return uint16(part/whole*math.MaxUint16 + 0.5)
}

func packNormal(n vec) [2]int8 {
	sum := math.Abs(n.x) + math.Abs(n.y) + math.Abs(n.z)
	if sum == 0 {
		return [2]int8{0, math.MaxInt8}
	}
	x, y := n.x/sum, n.y/sum
	if n.z < 0 {
		x, y = fold(x, y)
	}
	return [2]int8{int8(math.RoundToEven(x * math.MaxInt8)), int8(math.RoundToEven(y * math.MaxInt8))}
}

func unpackNormal(packed [2]int8) vec {
	x, y := float64(packed[0])/math.MaxInt8, float64(packed[1])/math.MaxInt8
	z := 1 - math.Abs(x) - math.Abs(y)
	if z < 0 {
		x, y = fold(x, y)
	}
	return vec{x, y, z}.unit()
}

func fold(x, y float64) (float64, float64) {
	return math.Copysign(1-math.Abs(y), x), math.Copysign(1-math.Abs(x), y)
}

// Pose gives a level's vertices at a time in a clip, blended from the baked frames. Times beyond
// the clip's ends give those ends.
func (m *Model) Pose(level, clip int, seconds float64) []mgl32.Vec3 {
	var share float64
	if seconds > 0 && m.Clips[clip].Seconds > 0 {
		share = min(seconds/m.Clips[clip].Seconds, 1)
	}
	positions, _ := m.blend(level, clip, share)
	out := make([]mgl32.Vec3, len(positions))
	for i, p := range positions {
		out[i] = p.narrow()
	}
	return out
}

func (m *Model) blend(level, clip int, share float64) (positions, normals []vec) {
	c, n := m.Clips[clip], len(m.Levels[level].Vertices)
	at := share * float64(c.Frames-1)
	step := min(int(at), c.Frames-2)
	mix := func(a, b vec) vec { return a.plus(b.minus(a).times(at - float64(step))) }
	counts := func(p Point) vec { return vec{float64(p.Position[0]), float64(p.Position[1]), float64(p.Position[2])} }
	low := widen(m.Low)
	grain := widen(m.High).minus(low).times(1.0 / math.MaxUint16)

	points := m.Levels[level].Frames[(c.First+step)*n:]
	positions, normals = make([]vec, n), make([]vec, n)
	for i := range n {
		a, b := points[i], points[n+i]
		positions[i] = low.plus(mix(counts(a), counts(b)).tinted(grain))
		normals[i] = mix(unpackNormal(a.Normal), unpackNormal(b.Normal)).unit()
	}
	return positions, normals
}

func (m *Model) surface(level int) *surface {
	return &surface{m.Levels[level].Vertices, m.Levels[level].Indices, m.Textures}
}
