package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Now returns the tick whose orders are being given.
func (s *Staff) Now() scenario.Tick { return s.now }

// FirstIDOf returns that of one of the scenario's armies.
func (s *Staff) FirstIDOf(id scenario.ArmyID) scenario.UnitID { return s.armies[id].firstID }

// Tally returns an army's totals as last reported. Until the report of its entry, it is whole.
func (s *Staff) Tally(id scenario.ArmyID) twin.Tally { return s.armies[id].tally }

// TallyIn returns what Tally will, once the staff has read a report, which may be nil.
func (s *Staff) TallyIn(r *report.Report, id scenario.ArmyID) twin.Tally {
	if r != nil && r.Tick > s.EntryOf(id) {
		return r.Tallies[id]
	}
	return s.armies[id].tally
}

// Commands returns the number of groups that take orders.
func (s *Staff) Commands() int { return len(s.commands) }

// Exists reports whether a group that takes orders is an army's own, or has been formed and not ended.
func (s *Staff) Exists(group int) bool { return len(s.commands[group].armies) > 0 }

// Seen returns where one of a group that takes orders stood lately, and whether it has any units.
func (s *Staff) Seen(group int) (navmesh.Point, bool) {
	c := &s.commands[group]
	return c.seen, c.seenAt > 0 && s.hasUnits(group)
}

// HuntedBy returns the army that such a group has been told to attack, if any.
func (s *Staff) HuntedBy(group int) (scenario.ArmyID, bool) {
	order := s.commands[group].order
	if order == nil || order.Action != scenario.AttackArmy {
		return 0, false
	}
	return order.TargetArmy, true
}

// Stands reports whether such a group has no order, or one to stop.
func (s *Staff) Stands(group int) bool {
	order := s.commands[group].order
	return order == nil || order.Action == scenario.Stop
}

// Bound returns the place that a group was last told to attack, if that was its last order.
func (s *Staff) Bound(group int) (navmesh.Point, bool) {
	if order := s.commands[group].order; order != nil && order.Action == scenario.AttackPlace {
		return order.To, true
	}
	return navmesh.Point{}, false
}

// HasQueued reports whether such an order is yet to be given.
func (s *Staff) HasQueued(such func(scenario.Order) bool) bool {
	return slices.ContainsFunc(s.queue, such)
}

// Busy reports whether an order or an army has a tick that is still to come, or a group has yet to get its places.
func (s *Staff) Busy() bool {
	return len(s.queue) > 0 || len(s.forming) > 0 || len(s.arrivals) > 0 && s.EntryOf(s.arrivals[0]) != scenario.Awaited
}
