package bake

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// vec is a struct, not one of mathgl's arrays, because the compiler keeps only structs in registers.
type vec struct{ x, y, z float64 }

func widen(v mgl32.Vec3) vec      { return vec{float64(v[0]), float64(v[1]), float64(v[2])} }
func (a vec) narrow() mgl32.Vec3  { return mgl32.Vec3{float32(a.x), float32(a.y), float32(a.z)} }
func (a vec) plus(b vec) vec      { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) minus(b vec) vec     { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) times(s float64) vec { return vec{a.x * s, a.y * s, a.z * s} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) longest() float64    { return max(a.x, a.y, a.z) }

func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// unit leaves the zero vector as it is.
func (a vec) unit() vec {
	if length := a.length(); length > 0 {
		return a.times(1 / length)
	}
	return vec{}
}

// facing is a triangle's normal, as long as twice its area.
func facing(a, b, c vec) vec { return b.minus(a).cross(c.minus(a)) }

func perimeter(a, b, c vec) float64 {
	return b.minus(a).length() + c.minus(b).length() + a.minus(c).length()
}

func clamp(x, low, high float64) float64 { return min(max(x, low), high) }

// basis is three axes at right angles.
type basis struct{ x, y, z vec }

var upright = basis{vec{x: 1}, vec{y: 1}, vec{z: 1}}

// out takes a vector from the basis to the world, and in brings one back.
func (b *basis) out(v vec) vec { return b.x.times(v.x).plus(b.y.times(v.y)).plus(b.z.times(v.z)) }
func (b *basis) in(v vec) vec  { return vec{b.x.dot(v), b.y.dot(v), b.z.dot(v)} }

// rotation turns anticlockwise about a unit axis.
func rotation(axis vec, radians float64) basis {
	sin, cos := math.Sincos(radians)
	turn := func(v vec) vec {
		return v.times(cos).plus(axis.cross(v).times(sin)).plus(axis.times(axis.dot(v) * (1 - cos)))
	}
	return basis{turn(upright.x), turn(upright.y), turn(upright.z)}
}

// outlook has x to the right, y up and z towards an eye at a heading and an elevation, in radians.
func outlook(heading, elevation float64) basis {
	sin, cos := math.Sincos(heading)
	rise, run := math.Sincos(elevation)
	right, eye := vec{cos, 0, -sin}, vec{sin * run, rise, cos * run}
	return basis{right, eye.cross(right), eye}
}

type box struct{ low, high vec }

func emptyBox() box {
	far := math.Inf(1)
	return box{vec{far, far, far}, vec{-far, -far, -far}}
}

func boxOf(points []mgl32.Vec3) box {
	b := emptyBox()
	for _, p := range points {
		b.hold(widen(p))
	}
	return b
}

func (b *box) hold(p vec) {
	b.low = vec{min(b.low.x, p.x), min(b.low.y, p.y), min(b.low.z, p.z)}
	b.high = vec{max(b.high.x, p.x), max(b.high.y, p.y), max(b.high.z, p.z)}
}

func (b box) size() vec   { return b.high.minus(b.low) }
func (b box) centre() vec { return b.low.plus(b.high).times(0.5) }

func centroid(points []mgl32.Vec3) vec {
	var sum vec
	for _, p := range points {
		sum = sum.plus(widen(p))
	}
	return sum.times(1 / float64(len(points)))
}

// enclose gives a sphere around points, within a few hundredths of the smallest. Its radius is never 0.
func enclose(points []vec) (centre vec, radius float64) {
	const steps = 48
	bounds := emptyBox()
	for _, p := range points {
		bounds.hold(p)
	}
	radius = math.Inf(1)
	// Ever shorter steps towards the farthest point close in on the best centre.
	at := bounds.centre()
	for step := range steps {
		var farthest vec
		var most float64
		for _, p := range points {
			if d := p.minus(at); d.dot(d) > most {
				farthest, most = d, d.dot(d)
			}
		}
		if reach := math.Sqrt(most); reach < radius {
			centre, radius = at, reach
		}
		at = at.plus(farthest.times(1 / float64(step+8)))
	}
	return centre, max(radius, 1e-12)
}
