package scenario

import (
	"cmp"
	"slices"
)

// Script is what waits on the course of a battle.
type Script struct{}

// readScript reads the zones, the orders and the terms of victory.
func (m *muster) readScript(top section) {
	s := m.scenario
	// Obstacles come first in their tick, so that its other orders find them.
	s.Orders = append(m.ground.readObstacles(top.get("obstacle")), readOrders(top.get("order"), m)...)
	slices.SortStableFunc(s.Orders, func(a, b Order) int { return cmp.Compare(a.Tick, b.Tick) })
}
