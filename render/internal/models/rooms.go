package models

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// HasRooms reports whether a structure is wide enough to be lit by night, as a fence is not.
func HasRooms(s scenario.Structure) bool {
	const narrowest = 3 * navmesh.Metre
	return min(s.Width, s.Depth) >= narrowest
}
