package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// AddGroups adds groups that take no orders, and whose units are given their places on the device. It returns the first.
func (s *Staff) AddGroups(count int) int {
	first := len(s.groups.list)
	for range count {
		s.groups.add(group{}, twin.Stand)
	}
	return first
}

// Guide keeps such a group supplied with a field to a goal, for units like those of an army.
func (s *Staff) Guide(index int, like scenario.ArmyID, action uint32, goal navmesh.Point) {
	if wanted := (group{like, goal}); s.groups.list[index] != wanted || s.groups.table[index].Action != action {
		s.groups.list[index] = wanted
		s.groups.begin(index, action)
	}
}

// UploadGroups gives the device the groups' actions now, for a pass that runs among a tick's orders.
func (s *Staff) UploadGroups() error { return s.groups.upload() }

// Delegate names who is to carry out the orders of an economy, in their turn.
func (s *Staff) Delegate(steward func(scenario.Order) error) { s.steward = steward }

// handOver gives an order for workers to the economy. One for an army that has yet to enter waits for it.
func (s *Staff) handOver(order scenario.Order) error {
	if order.Action != scenario.Gather || order.Group != 0 || s.armies[order.Army].entered || s.scenario.Armies[order.Army].Levy {
		return s.steward(order)
	}
	s.armies[order.Army].job = &order
	return nil
}

// takeUpJob queues the order to gather that waited for an army, ahead of those that are due as it enters.
func (s *Staff) takeUpJob(a *army) {
	if a.job != nil {
		s.queue, a.job = slices.Insert(s.queue, 0, *a.job), nil
	}
}
