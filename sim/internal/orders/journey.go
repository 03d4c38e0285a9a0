package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Journey is the record of a march by way of waypoints. Nothing in the battle depends on it.
type Journey struct {
	Order    scenario.Order
	Distance int64
	Estimate scenario.Tick
	Began    scenario.Tick
	Passed   int
	Arrived  scenario.Tick
}

// Journeys returns those begun so far.
func (s *Staff) Journeys() []Journey { return slices.Clone(s.journeys) }

// setOut measures a group's journey from its centre.
func (s *Staff) setOut(group int, from navmesh.Point) {
	c := &s.commands[group]
	journey := Journey{Order: *c.order, Began: c.since}
	var effort int64
	for _, to := range append(slices.Clone(c.order.Via), c.order.To) {
		if route, ok := s.chartOf(group).Route(from, to); ok {
			journey.Distance, effort = journey.Distance+route.Length, effort+route.Effort
			from = route.Points[len(route.Points)-1]
		}
	}
	journey.Estimate = s.timeFor(c.armies, effort)
	s.journeys = append(s.journeys, journey)
	c.journey = len(s.journeys)
}

// timeFor returns 0 for units that cannot move.
func (s *Staff) timeFor(armies []scenario.ArmyID, effort int64) scenario.Tick {
	if pace := s.marchingPace(armies); pace > 0 {
		return scenario.Tick(min(effort*scenario.TicksPerSecond/int64(pace), scenario.MaxTicks))
	}
	return 0
}

// passWaypoint moves a journey on once its leader has stopped.
func (s *Staff) passWaypoint(group int) {
	c := &s.commands[group]
	journey := &s.journeys[c.journey-1]
	if journey.Passed = c.leg + 1; c.leg == len(c.order.Via) {
		journey.Arrived, c.journey = s.now, 0
		return
	}
	c.leg++
	s.begin(group, false)
}
