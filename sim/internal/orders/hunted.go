package orders

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Commands returns the number of groups that take orders.
func (s *Staff) Commands() int { return len(s.commands) }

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
