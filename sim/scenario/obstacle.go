package scenario

import (
	"errors"
	"fmt"
	"slices"
)

const maxObstacles = 100_000

// readObstacles returns the orders that put up and take down each [[obstacle]]. Ids count from 1.
func (g *ground) readObstacles(list setting) (orders []Order) {
	for i, value := range atMost(list.tables(), maxObstacles, "obstacles") {
		table, ok := value.section(slices.Concat([]string{"tick", "until"}, cueKeys, outlineKeys)...)
		if !ok {
			continue
		}
		id := ObstacleID(i + 1)
		up, upKnown := table.get("tick").tick(0)
		orders = append(orders, Order{Tick: up, Action: Block, Obstacle: id, Outline: g.readOutline(table, "an obstacle", outlineForms)})
		until := table.get("until")
		if isCondition(until) { // the script takes it down
			continue
		}
		down, downKnown := until.tick(0)
		if !until.given() || !upKnown || !downKnown {
			continue
		}
		if down <= up {
			until.fail("must be later than tick %d, when the obstacle goes up", up)
		}
		orders = append(orders, Order{Tick: down, Action: Clear, Obstacle: id})
	}
	return orders
}

// checkObstacle tells why an order to Block or Clear cannot be given, or returns nil.
func (s *Scenario) checkObstacle(order Order) error {
	if order.Obstacle < 0 {
		return fmt.Errorf("order's obstacle %d is negative", order.Obstacle)
	}
	if order.Action == Clear {
		return nil
	}
	if corners := len(order.Outline); corners < 3 || corners > maxOutlineCorners {
		return fmt.Errorf("order's outline must have 3 to %d corners, not %d", maxOutlineCorners, corners)
	}
	g := ground{Layout: s.Map}
	for _, p := range order.Outline {
		if _, onMap := g.point(milli(p.X), milli(p.Y)); !onMap {
			return fmt.Errorf("order's outline has the corner [%v, %v], which %s", p.X, p.Y, g.offMap())
		}
	}
	if collinear(order.Outline) {
		return errors.New("order's outline has no area: its corners lie on one line")
	}
	return nil
}
