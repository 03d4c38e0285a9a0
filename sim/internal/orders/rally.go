package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// BoundFor returns a spare group with no formation that has been sent to a point, and that an army's recruits may join, or 0.
// One with waypoints or with orders that wait is the player's own business.
func (s *Staff) BoundFor(to navmesh.Point, army scenario.ArmyID) scenario.GroupID {
	spare := s.scenario.SpareGroups()
	for id := spare.Last; id >= spare.First; id-- {
		group := s.named(id)
		c := &s.commands[group]
		bound := c.order != nil && c.order.Action == scenario.AttackPlace && c.order.To == to && c.formation.Shape <= scenario.Loose
		if bound && len(c.order.Via) == 0 && s.agendaOf(group) < 0 && s.Exists(group) && s.mayJoin(group, int(army)) {
			return id
		}
	}
	return 0
}

// Rally sends a group that has taken in recruits in this tick to a point, fighting on the way.
func (s *Staff) Rally(id scenario.GroupID, to navmesh.Point) {
	group := s.named(id)
	s.commands[group].order = &scenario.Order{Tick: s.now, Group: id, Action: scenario.AttackPlace, To: to}
	if !slices.Contains(s.levies.joined, group) {
		s.levies.joined = append(s.levies.joined, group)
	}
}
