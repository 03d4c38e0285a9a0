package scenario

import (
	"cmp"
	"slices"

	"github.com/pelletier/go-toml/v2/unstable"
)

// cueKeys make an order, an army or an obstacle wait.
var cueKeys = []string{"when", "delay"}

// readEntry reads when an army enters. What it waits for is read with the script, once all names are known.
func readEntry(table section) (Tick, bool) {
	if table.get("when").given() {
		return Awaited, true
	}
	return table.get("tick").tick(0)
}

// isCondition tells a condition, or a list of them, from a tick.
func isCondition(value setting) bool {
	return value.readable() && (value.node.kind == unstable.Table || value.node.kind == unstable.Array)
}

// readScript reads the zones, the orders and the terms of victory.
func (m *muster) readScript(top section) {
	s := m.scenario
	// Obstacles come first in their tick, so that its other orders find them.
	s.Orders = append(m.ground.readObstacles(top.get("obstacle")), readOrders(top.get("order"), m)...)
	slices.SortStableFunc(s.Orders, func(a, b Order) int { return cmp.Compare(a.Tick, b.Tick) })
}
