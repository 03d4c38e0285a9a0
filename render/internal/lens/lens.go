// Package lens maps the ground to pixels and back.
package lens

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// UsualField is the field of view, in degrees, of a viewpoint that gives none.
const UsualField = 40

// Lens is a viewpoint and a picture. Its vectors are metres east, south and up from the viewpoint's target.
type Lens struct {
	Eye, Right, Up, Forward mgl64.Vec3
	Focal                   float64 // the pixels that a metre spans, a metre away
	Target                  navmesh.Point
	Size                    image.Point
	Level                   navmesh.Length // the height of the target
	Clearance               float64        // the eye's height above the target or above the ground under it, whichever is less
	hilly                   bool
}

// New returns the lens of a picture of that many pixels.
func New(v scenario.Viewpoint, size image.Point) Lens {
	if v.Field == 0 {
		v.Field = UsualField
	}
	east, north := math.Sincos(mgl64.DegToRad(v.Bearing))
	down, level := math.Sincos(mgl64.DegToRad(v.Pitch))
	forward := mgl64.Vec3{east * level, -north * level, -down}
	return Lens{
		Eye: forward.Mul(-v.Distance), Right: mgl64.Vec3{north, east, 0}, Up: mgl64.Vec3{east * down, -north * down, level}, Forward: forward,
		Focal: float64(size.Y) / 2 / math.Tan(mgl64.DegToRad(v.Field/2)), Target: v.Target, Size: size, Clearance: v.Distance * down,
	}
}

// Project returns the pixel, from the top left, of a point so many metres above the target. It
// reports false for one behind the eye.
func (l Lens) Project(p navmesh.Point, height float64) (x, y float64, ok bool) {
	v := Metres(p).Sub(Metres(l.Target)).Vec3(height).Sub(l.Eye)
	depth := v.Dot(l.Forward)
	return float64(l.Size.X)/2 + l.Focal*v.Dot(l.Right)/depth, float64(l.Size.Y)/2 - l.Focal*v.Dot(l.Up)/depth, depth > 0
}

func (l Lens) ray(x, y float64) mgl64.Vec3 {
	return l.Forward.Mul(l.Focal).Add(l.Right.Mul(x - float64(l.Size.X)/2)).Add(l.Up.Mul(float64(l.Size.Y)/2 - y))
}

// Ground returns the point at a pixel that is level with the target. It reports false for the sky, and for
// ground too far off for a point to hold.
func (l Lens) Ground(x, y float64) (navmesh.Point, bool) {
	const farthest = 1e6
	ray := l.ray(x, y)
	at := l.Eye.Sub(ray.Mul(l.Eye.Z() / ray.Z()))
	if ray.Z() >= 0 || !(at.Len() < farthest) {
		return navmesh.Point{}, false
	}
	offset := Point(at.Vec2())
	return navmesh.Point{X: l.Target.X + offset.X, Y: l.Target.Y + offset.Y}, true
}
