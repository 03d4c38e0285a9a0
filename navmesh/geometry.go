package navmesh

import (
	"math"
	"strconv"
)

// Length is a distance in millimetres, so that the decimals people write are exact.
type Length int32

// Metre is one metre.
const Metre Length = 1000

// Metres returns the length in metres, for display.
func (l Length) Metres() float64 { return float64(l) / float64(Metre) }

// String returns the length in metres, with no trailing zeros.
func (l Length) String() string { return strconv.FormatFloat(l.Metres(), 'f', -1, 64) }

// Point is a place on the map: x runs east and y south from the top left corner.
type Point struct{ X, Y Length }

// Rect is the ground between two corners, Min north-west of Max.
type Rect struct{ Min, Max Point }

// Polygon is the ground that a ring of corners winds round, in either direction. It may cross itself.
type Polygon []Point

// Polygon returns the rectangle's four corners.
func (r Rect) Polygon() Polygon {
	return Polygon{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// DistanceTo returns the distance between two points, rounded down.
func (p Point) DistanceTo(q Point) Length { return Length(hypot(int(p.X-q.X), int(p.Y-q.Y))) }

// hypot is the same on every machine: the sum is exact, and IEEE 754 fixes the rounding of a root.
func hypot(x, y int) int { return int(math.Sqrt(float64(x*x + y*y))) }
