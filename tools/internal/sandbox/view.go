package sandbox

import (
	"math"

	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// view is the part of the map that shows. It fits the whole map until the player moves it.
type view struct {
	area   ui.Rect
	centre vector
	zoom   float64 // points to a metre
	fit    float64 // the zoom at which all shows
	moved  bool
}

func (v *view) lay(area ui.Rect, ground box) {
	const margin = 28 // for the numbers of the grid
	v.area, v.fit = area, min(max(area.W-2*margin, 1)/ground.high[0], max(area.H-2*margin, 1)/ground.high[1])
	if !v.moved {
		v.centre, v.zoom = ground.middle(), v.fit
	}
	v.centre = ground.grown(area.W / v.zoom).nearest(v.centre)
}

func (v *view) screen(p vector) ui.Point {
	middle := v.area.Middle()
	return ui.Point{X: middle.X + (p[0]-v.centre[0])*v.zoom, Y: middle.Y + (p[1]-v.centre[1])*v.zoom}
}

func (v *view) rect(b box) ui.Rect { return ui.Between(v.screen(b.low), v.screen(b.high)) }

func (v *view) ground(p ui.Point) vector {
	middle := v.area.Middle()
	return v.centre.Add(vector{p.X - middle.X, p.Y - middle.Y}.Mul(1 / v.zoom))
}

func (v *view) sight() box {
	return boxOf(v.ground(ui.Point{X: v.area.X, Y: v.area.Y}), v.ground(ui.Point{X: v.area.X + v.area.W, Y: v.area.Y + v.area.H}))
}

// pan moves the view by some points.
func (v *view) pan(x, y float64) { v.centre, v.moved = v.centre.Add(vector{x, y}.Mul(1/v.zoom)), true }

// magnify keeps the ground under a point where it is.
func (v *view) magnify(notches float64, about ui.Point) {
	const notch, nearest, farthest = 1.25, 60, 0.25
	held := v.ground(about)
	v.zoom, v.moved = min(max(v.zoom*math.Pow(notch, notches), v.fit*farthest), max(nearest, v.fit)), true
	v.centre = v.centre.Add(held.Sub(v.ground(about)))
}

// roundStep returns the least of 1, 2 and 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range [...]float64{1, 2, 5} {
		if step*power >= x {
			return step * power
		}
	}
	return 10 * power
}
