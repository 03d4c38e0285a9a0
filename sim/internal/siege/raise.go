package siege

import (
	"fmt"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const maxFaults = 50

// Raise blocks the ground under a scenario's buildings, before its armies are placed. Any error is of type scenario.Faults.
func Raise(s *scenario.Scenario, mesh *navmesh.Mesh) error {
	var raised []navmesh.Building
	var faults scenario.Faults
	refused := scenario.ArmyID(-1)
	for i, b := range town.Listed(s) {
		raised = append(raised, navmesh.Building{ID: i, Outline: b.Outline()})
		// Walls and water are rounded out to whole cells, so a building beside them may share some.
		army, ground := &s.Armies[b.Army], b.Inset(s.Map.Cell/2)
		if army.Site.Run {
			ground.HalfWidth, ground.HalfDepth = 1, 1
		}
		if b.Army != refused && len(faults) < maxFaults && !mesh.Buildable(ground.Outline()) {
			cause := fmt.Sprintf("the %s at [%v, %v] stands on a wall, on water or on other ground that cannot be walked", s.Types[army.Type].Name, b.Centre.X, b.Centre.Y)
			faults, refused = append(faults, scenario.Fault{Source: army.Source, Cause: cause}), b.Army
		}
	}
	if faults != nil {
		return faults
	}
	if _, err := mesh.Raise(raised); err != nil {
		return scenario.Faults{{Source: s.MapSource, Cause: "with the buildings on it, " + err.Error()}}
	}
	return nil
}
