package lens

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
)

// Metres returns a point of the map in metres.
func Metres(p navmesh.Point) mgl64.Vec2 { return mgl64.Vec2{p.X.Metres(), p.Y.Metres()} }

// Point returns the point of the map that is nearest to a place in metres.
func Point(v mgl64.Vec2) navmesh.Point {
	v = v.Mul(float64(navmesh.Metre))
	return navmesh.Point{X: navmesh.Length(math.Round(v.X())), Y: navmesh.Length(math.Round(v.Y()))}
}
