package lens

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// The eye keeps above the ground by this many metres and this share of its distance, unless it would be lower on flat ground.
	headroom, headroomShare = 1.5, 0.02
	// A line of sight is tried at this many points. Ground nearer the target than the first is the target's own slope.
	sightPoints, firstSightPoint = 32, 4
)

// Heights gives the height of the ground at any point. It is nil for flat ground.
type Heights func(navmesh.Point) navmesh.Length

// Above returns the metres by which the ground at an offset from a point lies above that at the point.
func (h Heights) Above(p navmesh.Point, offset mgl64.Vec2) float64 {
	at, far := Metres(p).Add(offset), 2*navmesh.MaxSide.Metres()
	return (h(Point(mgl64.Vec2{mgl64.Clamp(at.X(), -far, far), mgl64.Clamp(at.Y(), -far, far)})) - h(p)).Metres()
}

// Lens returns the lens of a viewpoint whose target lies on the ground. An eye that would be under that is raised.
func (h Heights) Lens(v scenario.Viewpoint, size image.Point) Lens {
	l := New(v, size)
	if h == nil {
		return l
	}
	under := h.Above(v.Target, l.Eye.Vec2())
	l = New(raised(v, under+min(headroom+headroomShare*v.Distance, l.Eye.Z())), size)
	l.Level, l.Clearance, l.hilly = h(v.Target), l.Eye.Z()-max(under, 0), true
	return l
}

// Ground returns where a pixel's ray first meets the ground. It reports false if that lies past the
// farthest metres, and then gives the point under the ray there.
func (h Heights) Ground(l Lens, x, y, farthest float64) (navmesh.Point, bool) {
	const steps, halvings = 256, 24
	ray := l.ray(x, y).Normalize()
	buried := func(far float64) bool {
		at := l.Eye.Add(ray.Mul(far))
		return at.Z() <= h.Above(l.Target, at.Vec2())
	}
	// Steps grow with the distance, as what a pixel spans does.
	near, far, met := 0.0, 0.0, false
	for i := 1.0; i <= steps && !met; i++ {
		near, far = far, farthest*i*i/(steps*steps)
		met = buried(far)
	}
	for i := 0; met && i < halvings; i++ {
		if middle := (near + far) / 2; buried(middle) {
			far = middle
		} else {
			near = middle
		}
	}
	return Point(Metres(l.Target).Add(l.Eye.Add(ray.Mul(far)).Vec2())), met
}

// Overlooking returns a viewpoint with its eye raised until no hill hides the target.
func (h Heights) Overlooking(v scenario.Viewpoint) scenario.Viewpoint {
	if h == nil {
		return v
	}
	eye, needed := New(v, image.Point{}).Eye, 0.0
	for i := firstSightPoint; i <= sightPoints; i++ {
		share := float64(i) / sightPoints
		needed = max(needed, h.Above(v.Target, eye.Vec2().Mul(share))/share)
	}
	return raised(v, needed+min(headroom+headroomShare*v.Distance, eye.Z()))
}

// raised moves the eye straight up to at least a height above the target, so that a camera that moves never jumps.
func raised(v scenario.Viewpoint, height float64) scenario.Viewpoint {
	down, level := math.Sincos(mgl64.DegToRad(v.Pitch))
	if run := v.Distance * level; height > v.Distance*down {
		v.Distance, v.Pitch = math.Hypot(run, height), mgl64.RadToDeg(math.Atan2(height, run))
	}
	return v
}
