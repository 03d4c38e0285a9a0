package orders

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Posting is what a group has been told. Package sim says what its fields mean.
type Posting struct {
	Orders    []scenario.Order
	Formation scenario.Formation
	Armies    []scenario.ArmyID
	LastLeg   bool
}

// PostingOf returns that of a group that takes orders.
func (s *Staff) PostingOf(group int) Posting {
	c := &s.commands[group]
	p := Posting{Formation: c.formation, Armies: c.armies, LastLeg: s.onLastLeg(group)}
	if p.Formation.Facing = nil; c.facing != (navmesh.Point{}) {
		degrees := math.Round(math.Atan2(float64(c.facing.X), float64(-c.facing.Y)) * 180 / math.Pi)
		p.Formation.Facing = new(scenario.Bearing(degrees+360) % 360)
	}
	if c.order != nil {
		present := *c.order
		if present.Via = present.Via[min(c.leg, len(present.Via)):]; c.stance == twin.Withdraws {
			present.Action = scenario.Withdraw
		}
		if seen := twin.Point(s.groups.table[group].Toward); present.Action == scenario.AttackUnit && seen != nowhere {
			present.To = seen
		}
		p.Orders = append(p.Orders, present)
	}
	if i := s.agendaOf(group); i >= 0 {
		p.Orders = append(p.Orders, s.agendas[i].orders...)
	}
	return p
}

// Measure returns the route that units of some armies would take together, and the time of a march along it.
func (s *Staff) Measure(armies []scenario.ArmyID, from, to navmesh.Point) (navmesh.Route, scenario.Tick, bool) {
	chief := slices.MaxFunc(armies, func(a, b scenario.ArmyID) int {
		if s.outranks(a, b) {
			return 1
		}
		return -1
	})
	route, ok := s.armies[chief].chart.Route(from, to)
	return route, s.timeFor(armies, route.Effort), ok
}
