package formation

import (
	"math/bits"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// FacingLength is the length of a direction.
const FacingLength = 1 << 14

// Direction returns the direction of a bearing on the map.
func Direction(b scenario.Bearing) navmesh.Point {
	degrees := (int(b)%360 + 360) % 360
	d := navmesh.Point{X: sine(degrees % 90), Y: -sine(90 - degrees%90)}
	for range degrees / 90 {
		d = navmesh.Point{X: -d.Y, Y: d.X}
	}
	return d
}

// sine sums the Taylor series, for 0 to 90 degrees.
func sine(degrees int) navmesh.Length {
	const one, pi = 1 << 30, 3_373_259_426
	x := degrees * pi / 180
	sum := 0
	for n, term := 1, x; term != 0; n += 2 {
		sum += term
		term = -term * x / one * x / one / ((n + 1) * (n + 2))
	}
	return navmesh.Length(divideNearest(sum, one/FacingLength))
}

// Toward returns the direction from one point to another, or north when they are the same.
func Toward(from, to navmesh.Point) navmesh.Point {
	if from == to {
		return Direction(0)
	}
	x, y := int(to.X)-int(from.X), int(to.Y)-int(from.Y)
	// At 30 bits the root is precise and the squares fit.
	size := bits.Len(uint(max(x, -x, y, -y)))
	x, y = x<<30/(1<<size), y<<30/(1<<size)
	length := root(x*x + y*y)
	return navmesh.Point{X: navmesh.Length(divideNearest(x*FacingLength, length)), Y: navmesh.Length(divideNearest(y*FacingLength, length))}
}

// OnMap returns where an offset from Ranks lies, for a formation with a centre and a direction.
func OnMap(offset, centre, facing navmesh.Point) navmesh.Point {
	right, forward := int(offset.X), int(offset.Y)
	return navmesh.Point{
		X: centre.X + navmesh.Length(divideNearest(forward*int(facing.X)-right*int(facing.Y), FacingLength)),
		Y: centre.Y + navmesh.Length(divideNearest(forward*int(facing.Y)+right*int(facing.X), FacingLength)),
	}
}
