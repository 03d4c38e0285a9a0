package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// confine takes out of a player's order the groups that are not that player's now, and reports whether anything is left to do.
// The scenario has checked the rest.
func (s *Staff) confine(order *scenario.Order) bool {
	foreign := func(id scenario.GroupID) bool {
		if group := s.named(id); s.Exists(group) {
			return s.NationOf(group) != order.Nation
		}
		return !s.scenario.GroupsOf(order.Nation).Has(id)
	}
	order.Merged = slices.DeleteFunc(order.Merged, foreign)
	return order.Action.IsNational() || order.Group == 0 || !foreign(order.Group)
}
