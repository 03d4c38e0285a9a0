package orders

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/drill"
	"github.com/myriad-sim/myriad/sim/internal/formation"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A tick lays out one group, and more until it has placed this share of all slots. Each
	// group also counts as some units, for its dispatches.
	formingShare, formingFloor = 64, 1536
	groupOverhead              = 128

	shortestMarch = navmesh.Metre // for less, units just step to their places
)

var north = navmesh.Point{Y: -formation.FacingLength}

// receiveCensus takes in the counts that are due.
func (s *Staff) receiveCensus() error {
	received := false
	for _, group := range s.forming {
		c := &s.commands[group]
		if c.stage != counting || c.counted+report.Lag != s.now {
			continue
		}
		if !received {
			if err := s.census.Receive(c.counted); err != nil {
				return err
			}
		}
		c.stage, c.muster, received = toForm, s.census.Of(group), true
	}
	return nil
}

// formUp counts the groups that have just been given an order, and lays out those that have been counted.
func (s *Staff) formUp() error {
	budget, counted := max(s.store.Slots/formingShare, formingFloor), s.poll()
	waiting := s.forming[:0]
	for _, group := range s.forming {
		switch c := &s.commands[group]; {
		case c.stage == toCount:
			s.census.Count(group, c.slots)
			c.stage, c.counted, counted = counting, s.now, true
		case c.stage == toForm && budget > 0 && !s.awaitsGround(group):
			budget -= c.muster.Count + groupOverhead
			if err := s.form(group); err != nil {
				return err
			}
			c.stage, c.since = underWay, s.now
			continue
		}
		waiting = append(waiting, group)
	}
	if s.forming = waiting; counted {
		s.census.Send(s.now)
	}
	return nil
}

// form gives a counted group its places and, if it marches in step, a leader.
func (s *Staff) form(group int) error {
	c := &s.commands[group]
	if c.muster.Count == 0 {
		c.journey = 0
		return nil
	}
	if c.guessed {
		c.seen = c.muster.Centre
	}
	start := s.Reachable(group, c.muster.Centre)
	origin, ahead := start, s.destination(group, start)
	if leadsToPoint(c.order.Action) {
		// The first guess at its island may have come from a unit of the army that is not in the group.
		origin = s.Reachable(group, c.waypoint())
		s.groups.list[group].goal, ahead = origin, origin
	}
	if c.order.Action == scenario.Hold {
		s.groups.list[group].goal, ahead = origin, nowhere
	}
	if c.order.Action == scenario.Stop {
		// Forming up may take a route, and a standing group has none.
		s.groups.change(group).Action, s.groups.list[group].goal = twin.AttackPlace, origin
	}
	layout := s.layOut(group, origin, s.facingFor(group, start, ahead))
	if err := s.assigner.Assign(group, c.slots, c.muster, layout); err != nil {
		return err
	}
	journey := len(c.order.Via) > 0
	if journey && c.leg == 0 && c.journey == 0 {
		s.setOut(group, start)
	}
	if c.formation.Shape <= scenario.Loose && !journey {
		return nil
	}

	radius, _ := s.extremesOf(group)
	leader := twin.Leader{
		Position: twin.Pair(start), Origin: twin.Pair(origin), Throttle: 256, Gauge: s.chartOf(group).Gauge(), Slack: int32(2 * radius),
		Speed: int32(s.marchingPace(c.armies)) << twin.VelocityBits / scenario.TicksPerSecond,
	}
	if c.order.Action == scenario.Follow {
		leader.Halt = int32(origin.DistanceTo(layout.Places[0]) + 6*radius)
	}
	if layout.Heading != 0 {
		leader.Flags = twin.Holding
	}
	if !staysPut(c.order.Action) && leader.Speed > 0 && (!leadsToPoint(c.order.Action) || start.DistanceTo(origin) >= shortestMarch) {
		leader.Flags |= twin.Marching
	}
	s.leaders.Appoint(group, leader)
	return nil
}

// marchingPace leaves the slowest some speed with which to regain their places.
func (s *Staff) marchingPace(armies []scenario.ArmyID) navmesh.Length {
	_, speed := s.extremesAmong(armies)
	return speed * 7 / 8
}

// facingFor returns the facing that the order asks for, else the way that the group is going, else its last.
// One that withdraws keeps its front to the enemy.
func (s *Staff) facingFor(group int, from, ahead navmesh.Point) navmesh.Point {
	switch c := &s.commands[group]; {
	case c.formation.Facing != nil && c.leg == len(c.order.Via):
		return formation.Direction(*c.formation.Facing)
	case ahead != nowhere && from.DistanceTo(ahead) >= shortestMarch:
		if c.stance == twin.Withdraws {
			from, ahead = ahead, from
		}
		return formation.Toward(from, ahead)
	case c.facing != navmesh.Point{}:
		return c.facing
	}
	return north
}

// layOut finds a group's places around a point. Those at which it will come to rest keep clear
// of walls and of the places of friends; those that only ever move are the bare shape.
func (s *Staff) layOut(group int, centre, facing navmesh.Point) drill.Layout {
	c, chart := &s.commands[group], s.chartOf(group)
	radius, _ := s.extremesOf(group)
	rests := staysPut(c.order.Action) || leadsToPoint(c.order.Action) && c.leg == len(c.order.Via)
	free := func(navmesh.Point) bool { return true }
	if rests {
		free = s.unclaimed(group, radius)
	}
	layout := drill.Layout{Facing: facing, Heading: drill.HeadingOf(facing) | twin.HasFacing}
	var ranks [][]navmesh.Point
	switch {
	case c.formation.Shape <= scenario.Loose:
		layout, ranks = drill.Layout{Facing: north}, rowsOf(muster.Around(chart, radius, centre, c.muster.Count, free))
	case rests:
		ranks = muster.InFormation(chart, radius, centre, facing, c.formation, c.muster.Count, free)
	default:
		ranks = formation.Ranks(c.formation, radius, c.muster.Count)
		for _, rank := range ranks {
			for i, offset := range rank {
				rank[i] = formation.OnMap(offset, centre, facing)
			}
		}
	}

	layout.Places = make([]navmesh.Point, 0, c.muster.Count)
	for _, rank := range ranks {
		if len(rank) > 0 {
			layout.RankStarts, layout.Places = append(layout.RankStarts, uint32(len(layout.Places))), append(layout.Places, rank...)
		}
	}
	if len(layout.Places) == 0 {
		layout.RankStarts, layout.Places = []uint32{0}, append(layout.Places, centre)
	}
	layout.RankStarts = append(layout.RankStarts, uint32(len(layout.Places)))
	if c.facing = facing; leadsToPoint(c.order.Action) || rests {
		s.places.hold(group, layout.Places, radius, rests)
	}
	return layout
}

// rowsOf cuts places that come in rows from the north-west into ranks that face north.
func rowsOf(places []navmesh.Point) (rows [][]navmesh.Point) {
	first := 0
	for i := range places {
		if i+1 == len(places) || places[i+1].Y != places[i].Y {
			rows, first = append(rows, places[first:i+1]), i+1
		}
	}
	return rows
}
