package deployment

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// plan is a scenario's armies and orders as shapes on the ground.
type plan struct {
	scenario *scenario.Scenario
	heights  render.Heights // nil on flat ground
	armies   []*army        // by ArmyID
	fielded  []*army        // all but the levies, which have no place
	arrows   []arrow        // by tick
}

// army is an army as it enters.
type army struct {
	scenario.Army
	nation  scenario.Nation
	firstID scenario.UnitID
	starts  []navmesh.Point
	centre  vector
	outline footprint
}

// arrow is one order, or a share of a roster's goals.
type arrow struct {
	kind   kind
	path   []vector // two points, and any waypoints between them
	nation scenario.Nation
	units  int
	tick   scenario.Tick // 0 when it begins as its army enters
	group  string
}

func newPlan(s *scenario.Scenario, starts [][]navmesh.Point) *plan {
	p := &plan{scenario: s}
	var firstID scenario.UnitID
	for i, listed := range s.Armies {
		a := &army{Army: listed, nation: s.Nations[listed.Nation], firstID: firstID, starts: starts[i]}
		a.centre, a.outline = footprintOf(a.starts, s.Types[a.Type].Radius.Metres())
		p.armies, firstID = append(p.armies, a), firstID+scenario.UnitID(a.Count)
		if !a.Levy {
			p.fielded = append(p.fielded, a)
		}
	}
	p.arrows = arrowsOf(p)
	return p
}

// armyOf returns the index of the army that a unit is in. For one that is yet to be trained or built, that is the last.
func (p *plan) armyOf(unit scenario.UnitID) int {
	next, _ := slices.BinarySearchFunc(p.armies, unit+1, func(a *army, id scenario.UnitID) int { return cmp.Compare(a.firstID, id) })
	return next - 1
}

// extremes yields the points that a picture must hold.
func (p *plan) extremes(yield func(vector) bool) {
	var all []vector
	for _, a := range p.fielded {
		all = append(all, a.outline.corners(a.centre, 0)...)
	}
	for _, a := range p.arrows {
		all = append(all, a.path...)
	}
	for _, order := range p.scenario.Orders {
		if order.Action == scenario.Build && order.Near != nil {
			all = append(all, metric.Metres(*order.Near))
		}
	}
	for _, lode := range p.lodes() {
		all = append(all, metric.Metres(lode.At))
	}
	slices.Values(all)(yield)
}

// chiefArrows returns as many arrows as can be read: those of the most units, and of them the earliest.
func (p *plan) chiefArrows() []arrow {
	const most = 120
	arrows := slices.Clone(p.arrows)
	slices.SortStableFunc(arrows, func(a, b arrow) int { return cmp.Compare(b.units, a.units) })
	return arrows[:min(len(arrows), most)]
}
