package siege

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Raise blocks the ground under a scenario's buildings, before its armies are placed. Any error is of type scenario.Faults.
func Raise(*scenario.Scenario, *navmesh.Mesh) error { return nil }
