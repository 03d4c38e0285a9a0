package maps

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// view is how a map lies on the screen.
type view struct {
	area    ui.Rect
	size    mgl64.Vec2 // of the ground, in metres
	centre  mgl64.Vec2
	scale   float64 // metres in a point
	bearing float64 // that is up
	wraps   bool    // the ground is shown again and again, to the east and west
}

// whole returns the view in which all the ground just fits.
func whole(area ui.Rect, size mgl64.Vec2, bearing float64) view {
	v := view{area: area, size: size, centre: size.Mul(0.5), bearing: bearing}
	span := mgl64.Rotate2D(mgl64.DegToRad(bearing)).Abs().Mul2x1(size)
	v.scale = max(span.X()/max(area.W, 1), span.Y()/max(area.H, 1))
	return v
}

// trailing magnifies a whole view, and moves it towards a place: the closer it is, the nearer the middle that shows.
func (v view) trailing(times float64, place mgl64.Vec2) view {
	v.scale, v.centre = v.scale/times, place.Add(v.centre.Sub(place).Mul(1/(times*times)))
	return v
}

// panned magnifies a whole view that has north up, and centres it on a place, but shows little past the ground's edges.
func (v view) panned(times float64, place mgl64.Vec2) view {
	const spare = 0.4 // of the way from the middle to a side
	v.scale /= times
	reach := mgl64.Vec2{v.area.W, v.area.H}.Mul(v.scale / 2 * (1 - spare*min(times-1, 1)))
	for axis, side := range v.size {
		if axis == 0 && v.wraps {
			v.centre[axis] = v.rounded(place[axis])
		} else if 2*reach[axis] < side {
			v.centre[axis] = mgl64.Clamp(place[axis], reach[axis], side-reach[axis])
		}
	}
	return v
}

func (v view) pointOf(metres mgl64.Vec2) ui.Point {
	off, middle := mgl64.Rotate2D(-mgl64.DegToRad(v.bearing)).Mul2x1(metres.Sub(v.centre)).Mul(1/v.scale), v.area.Middle()
	return ui.Point{X: middle.X + off.X(), Y: middle.Y + off.Y()}
}

func (v view) metresAt(at ui.Point) mgl64.Vec2 {
	middle := v.area.Middle()
	return v.centre.Add(mgl64.Rotate2D(mgl64.DegToRad(v.bearing)).Mul2x1(mgl64.Vec2{at.X - middle.X, at.Y - middle.Y}).Mul(v.scale))
}

// groundAt returns the nearest point of the ground to what the nearest point of the area shows.
func (v view) groundAt(at ui.Point) navmesh.Point {
	const hair = 0.001 // the far edges are off the map
	m := v.metresAt(ui.Point{X: mgl64.Clamp(at.X, v.area.X, v.area.X+v.area.W), Y: mgl64.Clamp(at.Y, v.area.Y, v.area.Y+v.area.H)})
	if v.wraps {
		m[0] = v.rounded(m.X())
	}
	return metric.Point(mgl64.Vec2{mgl64.Clamp(m.X(), 0, v.size.X()-hair), mgl64.Clamp(m.Y(), 0, v.size.Y()-hair)})
}

// within returns where the line from an area's middle to a point leaves it, or that point.
func within(area ui.Rect, at ui.Point) ui.Point {
	middle := area.Middle()
	x, y := at.X-middle.X, at.Y-middle.Y
	over := max(2*math.Abs(x)/max(area.W, 1), 2*math.Abs(y)/max(area.H, 1), 1)
	return ui.Point{X: middle.X + x/over, Y: middle.Y + y/over}
}
