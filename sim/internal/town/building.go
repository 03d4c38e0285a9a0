// Package town is what Go knows of buildings: which still stand, where they can be reached from, and where to break through them.
package town

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Building is one building, or one piece of a run.
type Building struct {
	footprint.Footprint
	Army    scenario.ArmyID
	Nation  scenario.NationID
	Health  scenario.Points // when whole
	Founded scenario.Tick
	Fallen  bool // and cleared away
}

// Listed returns a scenario's buildings, in the order of their ids.
func Listed(s *scenario.Scenario) (buildings []Building) {
	for id, army := range s.Armies {
		if army.Site == nil {
			continue
		}
		t := &s.Types[army.Type]
		for i, centre := range army.Starts {
			f := GroundOf(t, centre, footprint.Heading(army.Site.Headings[i]))
			buildings = append(buildings, Building{Footprint: f, Army: scenario.ArmyID(id), Nation: army.Nation, Health: t.Health})
		}
	}
	return buildings
}

// GroundOf returns what a building of a type would take.
func GroundOf(t *scenario.UnitType, centre navmesh.Point, front footprint.Heading) footprint.Footprint {
	return footprint.Footprint{Centre: centre, Front: front, HalfWidth: t.Structure.Width / 2, HalfDepth: t.Structure.Depth / 2}
}
