package orders

import (
	"fmt"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// alterGround carries out an order to Block or Clear, and renews the fields and places that it touches.
func (s *Staff) alterGround(order scenario.Order) (err error) {
	var changed navmesh.Rect
	if order.Action == scenario.Block {
		changed, err = s.mesh.Block(int(order.Obstacle), order.Outline)
	} else {
		changed, err = s.mesh.Clear(int(order.Obstacle))
	}
	if err != nil {
		return fmt.Errorf("the map cannot take the change to obstacle %d at tick %d: %w", order.Obstacle, order.Tick, err)
	}
	s.alterations++
	s.routes.fields.Reroute(changed)
	s.replan(changed)
	return nil
}

// GroundChanges counts the orders that have altered the ground.
func (s *Staff) GroundChanges() int { return s.alterations }
