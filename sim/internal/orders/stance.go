package orders

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func stanceOf(action scenario.Action) uint32 {
	switch action {
	case scenario.Hold:
		return twin.Holds
	case scenario.Withdraw, scenario.Retire:
		return twin.Withdraws
	}
	return twin.Eager
}

// plainly returns an order to withdraw as the move that it is, and any other as it stands.
func (s *Staff) plainly(order scenario.Order) scenario.Order {
	if order.Action == scenario.Retire {
		order.To = s.homeOf(s.groups.list[s.GroupOf(order)].army)
	}
	if stanceOf(order.Action) == twin.Withdraws {
		order.Action = scenario.Move
	}
	return order
}

// homeOf returns the middle of the ground on which an army entered.
func (s *Staff) homeOf(id scenario.ArmyID) navmesh.Point {
	if int(id) >= len(s.scenario.Armies) { // an empty group, in a world with no army
		return navmesh.Point{}
	}
	army := &s.scenario.Armies[id]
	if army.Levy {
		return s.works.HomeOf(army.Nation, s.commands[id].seen)
	}
	if army.Starts == nil {
		return army.At
	}
	var x, y int64
	for _, p := range army.Starts {
		x, y = x+int64(p.X), y+int64(p.Y)
	}
	return navmesh.Point{X: navmesh.Length(x / int64(army.Count)), Y: navmesh.Length(y / int64(army.Count))}
}

// Restrained returns the slots that may have units who hold or withdraw.
func (s *Staff) Restrained() (within units.Range) {
	for i := range s.commands {
		if c := &s.commands[i]; c.stance != twin.Eager {
			within = within.Join(c.slots)
		}
	}
	return within
}

// AppendStances appends the stance of each group that takes orders.
func (s *Staff) AppendStances(stances []uint32) []uint32 {
	for i := range s.commands {
		stances = append(stances, s.commands[i].stance)
	}
	return stances
}
