package scenario

import (
	"errors"
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

const maxOutlineCorners = 10_000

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
	g := ground{s.Map}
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

// bendOf is positive when the way from a through b to c bends right, as the map is drawn.
func bendOf(a, b, c navmesh.Point) int {
	return int(b.X-a.X)*int(c.Y-b.Y) - int(b.Y-a.Y)*int(c.X-b.X)
}

func collinear(points []navmesh.Point) bool {
	other := slices.IndexFunc(points, func(p navmesh.Point) bool { return p != points[0] })
	return other < 0 || !slices.ContainsFunc(points, func(p navmesh.Point) bool { return bendOf(points[0], points[other], p) != 0 })
}
