package pilot

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

const (
	shoulder = 1.6 // the least height of the eye, in metres
	nearest  = 3   // the least distance to the target, in metres
	flattest = 4   // the least pitch, in degrees
	// A pixel that looks down by fewer degrees shows ground too far off to take hold of.
	grazing = 5
)

// UsualField is the renderer's field of view, in degrees, for a camera that gives none.
const UsualField = 40

// rig is a camera in the player's hands. Its target stays on the map, and its eye above the ground.
type rig struct {
	target                          mgl64.Vec2 // in metres, and finer than a navmesh.Point, since a frame may move it very little
	distance, bearing, pitch, field float64
	heights                         render.Heights // nil on flat ground
	lift                            float64        // metres above the target of what it looks at

	// The bounds are stretched to take in where it began, so that it never jumps.
	least, most                         mgl64.Vec2
	lowest, nearest, farthest, flattest float64
}

func sine(degrees float64) float64    { return math.Sin(mgl64.DegToRad(degrees)) }
func tangent(degrees float64) float64 { return math.Tan(mgl64.DegToRad(degrees)) }

// newRig takes over a camera on a map of that size.
func newRig(c render.Camera, mapSize navmesh.Point, heights render.Heights) *rig {
	r := &rig{target: metric.Metres(c.Target), distance: c.Distance, bearing: c.Bearing, pitch: c.Pitch, field: cmp.Or(c.Field, UsualField), heights: heights}
	size := metric.Metres(mapSize)
	r.least = mgl64.Vec2{min(0, r.target.X()), min(0, r.target.Y())}
	r.most = mgl64.Vec2{max(size.X(), r.target.X()), max(size.Y(), r.target.Y())}
	r.lowest, r.nearest, r.flattest = min(shoulder, r.height()), min(nearest, r.distance), min(flattest, r.pitch)
	const spare, leastSpan = 1.25, 40 // room for the map's diagonal, or for some metres round a tiny one
	r.farthest = max(spare*max(size.Len(), leastSpan)/2/tangent(r.field/2), r.distance)
	return r
}

func (r *rig) camera() render.Camera {
	beyond := r.beyond()
	return render.Camera{
		Target:   metric.Point(r.ahead(beyond)),
		Distance: r.distance + beyond, Bearing: r.bearing, Pitch: r.pitch, Field: r.field,
	}
}

// ahead returns the ground under the line of sight, so many metres past what it looks at.
func (r *rig) ahead(metres float64) mgl64.Vec2 {
	east, north := math.Sincos(mgl64.DegToRad(r.bearing))
	return r.target.Add(mgl64.Vec2{east, -north}.Mul(metres * sine(90-r.pitch)))
}

// beyond returns how far past a lifted point the line of sight meets the ground, where a camera's target must lie.
func (r *rig) beyond() float64 {
	const farthest, halvings = 2000, 20
	level := r.lift / sine(r.pitch)
	if r.lift == 0 || r.heights == nil {
		return level
	}
	top := r.heights(metric.Point(r.target)).Metres() + r.lift
	isClear := func(metres float64) bool {
		return top-metres*sine(r.pitch) > r.heights(metric.Point(r.ahead(metres))).Metres()
	}
	near, far := 0.0, level
	for far < farthest && isClear(far) {
		near, far = far, 2*far
	}
	for range halvings {
		if middle := (near + far) / 2; isClear(middle) {
			near = middle
		} else {
			far = middle
		}
	}
	return far
}

func (r *rig) height() float64 { return r.distance * sine(r.pitch) }

func (r *rig) shift(by mgl64.Vec2) { r.target = r.bounded(r.target.Add(by)) }

func (r *rig) bounded(at mgl64.Vec2) mgl64.Vec2 {
	return mgl64.Vec2{mgl64.Clamp(at.X(), r.least.X(), r.most.X()), mgl64.Clamp(at.Y(), r.least.Y(), r.most.Y())}
}

// pan moves by so many heights of the picture, as the ground measures them below the eye.
func (r *rig) pan(right, ahead float64) {
	// By its height alone, a low camera that looks far would hardly move.
	span := (r.height() + r.distance) * tangent(r.field/2)
	east, north := math.Sincos(mgl64.DegToRad(r.bearing))
	r.shift(mgl64.Vec2{right*north + ahead*east, right*east - ahead*north}.Mul(span))
}

// turn swings the eye round the target, clockwise and upwards, by degrees.
func (r *rig) turn(bearing, pitch float64) {
	r.bearing = math.Mod(math.Mod(r.bearing+bearing, 360)+360, 360)
	lowest := mgl64.RadToDeg(math.Asin(min(r.lowest/r.distance, 1)))
	r.pitch = min(max(r.pitch+pitch, r.flattest, lowest), 90)
}

// zoom magnifies by e to that power, and keeps the ground at a pixel where it is.
func (r *rig) zoom(power float64, size image.Point, pixel mgl64.Vec2) {
	if power == 0 {
		return
	}
	held := r.target.Add(r.ground(size, pixel))
	r.approach(power)
	r.bring(held, size, pixel)
}

// approach magnifies by e to that power, and keeps the target.
func (r *rig) approach(power float64) {
	if power != 0 {
		r.distance = min(max(r.distance*math.Exp(-power), r.nearest, r.lowest/sine(r.pitch)), r.farthest)
	}
}

// drag brings the ground at one pixel to another.
func (r *rig) drag(size image.Point, from, to mgl64.Vec2) {
	r.bring(r.target.Add(r.ground(size, from)), size, to)
}

// bring moves the target until a pixel shows a point. One step does it on an even slope. On hills the
// eye rises and falls with the target, so it takes more: longer while they help, and shorter when one does not.
func (r *rig) bring(point mgl64.Vec2, size image.Point, pixel mgl64.Vec2) {
	const tries, nearEnough = 32, 0.002 // metres
	missed := func() mgl64.Vec2 { return point.Sub(r.target).Sub(r.ground(size, pixel)) }
	miss, share := missed(), 1.0
	for range tries {
		before := r.target
		r.shift(miss.Mul(share))
		if next := missed(); next.Len() < miss.Len() {
			miss, share = next, 1.5*share
		} else {
			r.target, share = before, share/2
		}
		if miss.Len() < nearEnough {
			return
		}
	}
}

// ground returns the metres from the target to what a pixel shows. For the sky it takes the ground below.
func (r *rig) ground(size image.Point, pixel mgl64.Vec2) mgl64.Vec2 {
	half := float64(size.Y) / 2
	top := half - half/tangent(r.field/2)*tangent(max(r.pitch-grazing, 0))
	if r.heights != nil {
		c := r.camera()
		at, _ := r.heights.Ground(c, size, pixel.X(), max(pixel.Y(), top))
		return metric.Metres(at).Sub(metric.Metres(c.Target))
	}
	// The shape of the view is the same at any distance, and at this one millimetres neither matter nor overflow.
	const distance = 1000
	c := render.Camera{Distance: distance, Bearing: r.bearing, Pitch: r.pitch, Field: r.field}
	at, _ := c.Ground(size, pixel.X(), max(pixel.Y(), top))
	return metric.Metres(at).Mul(r.distance / distance)
}
