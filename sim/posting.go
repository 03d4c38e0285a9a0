package sim

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Posting is what an army or a group has been told. Nothing that it points to may be changed.
type Posting struct {
	// Orders are the last that it began, if any, and then those that wait. The first has only the waypoints
	// still to pass and, if it is after one unit, the place where that was last seen as its To.
	Orders []scenario.Order
	// Formation has the facing in which it last formed up.
	Formation scenario.Formation
	Armies    []scenario.ArmyID // those whose units it may have
	// LastLeg says that the first order is a march, and is done once the units are in the places that they now have.
	LastLeg bool
}

// Posting returns that of a group or, for group 0, of an army. It does not wait, and is empty if there is no such one.
func (w *World) Posting(army scenario.ArmyID, group scenario.GroupID) Posting {
	if group < 0 || group > scenario.MaxGroups || group == 0 && !w.hasArmy(army) {
		return Posting{}
	}
	return Posting(w.staff.PostingOf(w.staff.GroupOf(scenario.Order{Army: army, Group: group})))
}

// Leg returns the route that units of some armies would take together on a journey, and its time with nothing in the way.
// It does not wait, and reports false if the map has no ground for them.
func (w *World) Leg(armies []scenario.ArmyID, from, to navmesh.Point) (navmesh.Route, scenario.Tick, bool) {
	if len(armies) == 0 || slices.ContainsFunc(armies, func(id scenario.ArmyID) bool { return !w.hasArmy(id) || w.scenario.Armies[id].Site != nil }) {
		return navmesh.Route{}, 0, false
	}
	return w.staff.Measure(armies, from, to)
}

func (w *World) hasArmy(id scenario.ArmyID) bool { return id >= 0 && int(id) < len(w.scenario.Armies) }
