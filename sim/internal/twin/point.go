package twin

import "github.com/myriad-sim/myriad/navmesh"

// Pair returns a point as records hold it.
func Pair(p navmesh.Point) [2]int32 { return [2]int32{int32(p.X), int32(p.Y)} }

// Point is the reverse of Pair.
func Point(pair [2]int32) navmesh.Point {
	return navmesh.Point{X: navmesh.Length(pair[0]), Y: navmesh.Length(pair[1])}
}
