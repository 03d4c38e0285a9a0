package footprint

import (
	"sort"

	"github.com/myriad-sim/myriad/navmesh"
)

// Heading is a direction in 65,536ths of a turn, clockwise from east.
type Heading uint16

// QuarterTurn turns a heading to its right.
const QuarterTurn Heading = 1 << directionBits

const (
	directionBits = 14
	unit          = 1 << directionBits // the length of a direction
)

// vector has room for products of lengths.
type vector struct{ x, y int }

func between(from, to navmesh.Point) vector { return vector{int(to.X - from.X), int(to.Y - from.Y)} }

func (v vector) dot(w vector) int { return v.x*w.x + v.y*w.y }

func (v vector) right() vector { return vector{-v.y, v.x} }

// shrink divides by the length of a direction, rounding halves away from zero.
func shrink(x int) int { return (x + unit/2 + x>>63) >> directionBits }

func abs(x int) int { return max(x, -x) }

// sine is quarterSine of building/outline.glsl, so that Go and the device agree on every outline.
func sine(angle int) int {
	square := angle * angle >> directionBits
	series := 42331 - square*(5209-square*286>>directionBits)>>directionBits
	return (angle*(102944-square*series>>directionBits) + 1<<15) >> 16
}

func (h Heading) direction() vector {
	angle := int(h % QuarterTurn)
	d := vector{sine(unit - angle), sine(angle)}
	for range h / QuarterTurn {
		d = d.right()
	}
	return d
}

// OfBearing returns the heading of so many degrees clockwise from north.
func OfBearing(degrees int) Heading { return Heading((degrees*4*unit+180)/360) - QuarterTurn }

// Toward returns the heading from one point to another, or east when they are the same.
func Toward(from, to navmesh.Point) Heading {
	v, quarters := between(from, to), Heading(0)
	for ; v != (vector{}) && (v.x <= 0 || v.y < 0); quarters++ {
		v = vector{v.y, -v.x}
	}
	angle := sort.Search(unit, func(angle int) bool { return Heading(angle).direction().right().dot(v) <= 0 })
	return quarters*QuarterTurn + Heading(angle)
}

// Step returns the point at a distance from another.
func (h Heading) Step(from navmesh.Point, distance navmesh.Length) navmesh.Point {
	d := h.direction()
	return navmesh.Point{X: from.X + navmesh.Length(shrink(d.x*int(distance))), Y: from.Y + navmesh.Length(shrink(d.y*int(distance)))}
}
