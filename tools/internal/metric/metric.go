// Package metric converts between the map's whole lengths and the metres, in floats, in which pictures and tools reckon.
package metric

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
)

// Metres returns a point of the map in metres.
func Metres(p navmesh.Point) mgl64.Vec2 { return mgl64.Vec2{p.X.Metres(), p.Y.Metres()} }

// Point returns the point of the map that is nearest to a place in metres.
func Point(v mgl64.Vec2) navmesh.Point { return navmesh.Point{X: Length(v.X()), Y: Length(v.Y())} }

// Length returns the one that is nearest to so many metres.
func Length(metres float64) navmesh.Length {
	return navmesh.Length(math.Round(metres * float64(navmesh.Metre)))
}

// RoundBelow returns the greatest of 1, 2 or 5 times a power of ten that is no more than some metres, as for a map's scale.
func RoundBelow(most float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(most))))
	for _, digit := range [...]float64{5, 2} {
		if digit*power <= most {
			return digit * power
		}
	}
	return power
}
