package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var actions = [...]uint32{
	scenario.Stop:        twin.Stand,
	scenario.Move:        twin.Move,
	scenario.Hold:        twin.Move,
	scenario.Follow:      twin.Follow,
	scenario.AttackPlace: twin.AttackPlace,
	scenario.AttackArmy:  twin.Hunt,
	scenario.AttackUnit:  twin.Chase,
	scenario.AttackAll:   twin.Hunt,
}

func leadsToPoint(action scenario.Action) bool {
	return action == scenario.Move || action == scenario.AttackPlace
}

func staysPut(action scenario.Action) bool { return action == scenario.Stop || action == scenario.Hold }

func (s *Staff) give(order scenario.Order) error {
	if order.Signed && !s.confine(&order) {
		return nil
	}
	if order.Action.IsDiplomatic() {
		s.court.Give(order)
		return nil
	}
	if order.Action.IsEconomic() && order.Action.IsNational() {
		return s.steward(order)
	}
	if order.Action.IsCast() {
		s.bid(order)
		return nil
	}
	group := s.GroupOf(order)
	if s.bidder != nil && order.Action.IsCommand() && !order.Queued {
		s.bid(order)
	}
	switch order.Action {
	case scenario.Block, scenario.Clear:
		return s.alterGround(order)
	case scenario.SwitchOn, scenario.SwitchOff:
		s.rules.Switch(order.Nation, order.Technology, order.Action == scenario.SwitchOn)
		return nil
	case scenario.Enrol:
		return s.enrol(group, order)
	case scenario.Dissolve:
		s.dissolve(group)
		return nil
	case scenario.Merge:
		s.merge(group, order.Merged)
		order = scenario.Order{Tick: order.Tick, Group: order.Group, Action: scenario.Stop}
	}
	if s.postpone(order) {
		return nil
	}
	return s.obey(order)
}

// obey starts an army or a group on an order. A queued command, whether or not it has had to wait,
// leaves alone the units that an earlier order has taken out of an army.
func (s *Staff) obey(order scenario.Order) error {
	if order.Action.IsEconomic() {
		return s.handOver(order)
	}
	if order.Action == scenario.AttackUnit && !s.isUnit(order.TargetUnit) {
		order.Action = scenario.Stop
	}
	group, recall := s.GroupOf(order), !order.Queued
	if recall && group < len(s.armies) {
		s.armies[group].job = nil
	}
	c := &s.commands[group]
	c.order, c.stance, c.leg, c.journey = new(s.plainly(order)), stanceOf(order.Action), 0, 0
	c.formation = combined(c.formation, order.Formation)
	s.begin(group, recall)
	return nil
}

// combined returns the formation that an order leaves a group in. What it does not say is kept,
// unless it names a shape; a facing is never kept.
func combined(old, asked scenario.Formation) scenario.Formation {
	if asked.Shape != scenario.Unchanged {
		return asked
	}
	if asked.Frontage != 0 || asked.Ranks != 0 {
		old.Frontage, old.Ranks = asked.Frontage, asked.Ranks
	}
	if asked.Spacing != 0 {
		old.Spacing = asked.Spacing
	}
	switch old.Facing = asked.Facing; {
	case old.Shape > scenario.Loose:
	case asked == scenario.Formation{}:
		old.Shape = scenario.Loose
	case asked.Frontage != 0 || asked.Ranks != 0:
		old.Shape = scenario.Rectangle
	default:
		old.Shape = scenario.Circle
	}
	return old
}

// relieve takes away all that a group's last order gave it.
func (s *Staff) relieve(group int, action uint32) {
	s.groups.begin(group, action)
	s.places.release(group)
	s.leaders.Appoint(group, twin.Leader{})
	if c := &s.commands[group]; c.stage != underWay {
		s.forming, c.stage = slices.DeleteFunc(s.forming, func(g int) bool { return g == group }), underWay
	}
}

// begin starts a group on its order, or on the next leg of it. With recall, an army's group takes
// back all the army's units. An army yet to enter keeps its order for then.
func (s *Staff) begin(group int, recall bool) {
	c := &s.commands[group]
	if c.since = s.now; c.slots.Slots == 0 {
		return
	}
	order := c.order
	s.relieve(group, actions[order.Action])
	params := twin.CommandParams{By: twin.ByGroup, Which: uint32(group), Group: uint32(group)}
	if recall && group < len(s.armies) {
		params.By = twin.ByArmy
		s.unclaim(c.armies)
	}
	formed := c.formation.Shape > scenario.Loose
	switch order.Action {
	case scenario.Move, scenario.AttackPlace:
		formed = true
		s.groups.list[group].goal = s.Reachable(group, c.waypoint())
		params.Shift = twin.Pair(s.headStart(group))
	case scenario.Hold:
		s.groups.list[group].goal, params.Flags = s.Reachable(group, c.seen), twin.Arrived
		fallthrough
	case scenario.Stop:
		formed = formed && order.Formation != scenario.Formation{}
	case scenario.AttackUnit:
		formed, params.Flags = false, twin.Unseen // until each unit has looked
		s.findQuarry(group)
	default:
		params.Flags = twin.Unseen
		s.takeBearing(group)
	}
	s.regroup(c.slots, params)
	if formed {
		c.stage, s.forming = toCount, append(s.forming, group)
	}
}

// waypoint returns where a group is going now.
func (c *command) waypoint() navmesh.Point {
	if c.leg < len(c.order.Via) {
		return c.order.Via[c.leg]
	}
	return c.order.To
}

// Reachable returns the point nearest to p that a group can walk to.
func (s *Staff) Reachable(group int, p navmesh.Point) navmesh.Point {
	chart := s.chartOf(group)
	from, _ := chart.Nearest(s.commands[group].seen, -1)
	p, _ = chart.Nearest(p, chart.Island(from))
	return p
}

// Reaches reports whether a group can walk to the open ground that is nearest to a point.
func (s *Staff) Reaches(group int, p navmesh.Point) bool {
	chart := s.chartOf(group)
	from, _ := chart.Nearest(s.commands[group].seen, -1)
	p, _ = chart.Nearest(p, -1)
	return chart.Island(from) == chart.Island(p)
}

// headStart is the way that a group sets off while it waits for its places.
func (s *Staff) headStart(group int) navmesh.Point {
	from, to := s.commands[group].seen, s.groups.list[group].goal
	return navmesh.Point{X: to.X - from.X, Y: to.Y - from.Y}
}

func (s *Staff) findQuarry(group int) {
	target := s.commands[group].order.TargetUnit
	theirs := s.slotsOf(s.armyOf(target), scenario.UnitRange{First: target, Last: target})
	s.quarries.Write(group*twin.SizeOfQuarry, gpu.BytesOf(&twin.Quarry{Slot: none}))
	if target >= s.levies.listed || s.armies[s.armyOf(target)].entered {
		s.locate.Run(theirs.Slots, twin.LocateParams{First: uint32(theirs.First), Slots: uint32(theirs.Slots), Group: uint32(group), ID: uint32(target)})
	}
}

// replan lays out anew the places of the groups whose goal, or whose ground there, has changed.
func (s *Staff) replan(changed navmesh.Rect) {
	for group := range s.commands {
		c := &s.commands[group]
		if c.order == nil || c.slots.Slots == 0 || !leadsToPoint(c.order.Action) {
			continue
		}
		radius, _ := s.extremesOf(group)
		spoilt := func(p navmesh.Point) bool {
			return p.X+radius >= changed.Min.X && p.X-radius <= changed.Max.X && p.Y+radius >= changed.Min.Y && p.Y-radius <= changed.Max.Y && s.mesh.Made(s.mesh.PlotAt(p)) && !s.chartOf(group).Fits(p)
		}
		if s.Reachable(group, c.waypoint()) != s.groups.list[group].goal || slices.ContainsFunc(s.placesOf(group), spoilt) {
			s.begin(group, false)
		}
	}
}
