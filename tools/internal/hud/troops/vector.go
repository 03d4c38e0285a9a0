package troops

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// vector is in metres, east and south. Floats will do, since only the orders made of them reach the world.
type vector struct{ x, y float64 }

func vectorOf(p navmesh.Point) vector { return vector{p.X.Metres(), p.Y.Metres()} }

// heading returns the direction that is some radians clockwise from north.
func heading(angle float64) vector { return vector{math.Sin(angle), -math.Cos(angle)} }

func (v vector) plus(w vector, times float64) vector { return vector{v.x + times*w.x, v.y + times*w.y} }

func (v vector) minus(w vector) vector { return v.plus(w, -1) }

func (v vector) dot(w vector) float64 { return v.x*w.x + v.y*w.y }

func (v vector) length() float64 { return math.Hypot(v.x, v.y) }

// direction is north for no length.
func (v vector) direction() vector {
	if v == (vector{}) {
		return heading(0)
	}
	return vector{}.plus(v, 1/v.length())
}

// right is a quarter turn clockwise.
func (v vector) right() vector { return vector{-v.y, v.x} }

func (v vector) bearing() *scenario.Bearing {
	return new(scenario.Bearing(math.Round(math.Atan2(v.x, -v.y)*180/math.Pi)+360) % 360)
}

// on returns the nearest point of a map of that size.
func (v vector) on(size navmesh.Point) navmesh.Point {
	along := func(metres float64, side navmesh.Length) navmesh.Length {
		return min(metric.Length(min(max(metres, 0), side.Metres())), side-1)
	}
	return navmesh.Point{X: along(v.x, size.X), Y: along(v.y, size.Y)}
}
