package orders

import (
	"fmt"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// alterGround carries out an order to Block or Clear.
func (s *Staff) alterGround(order scenario.Order) error {
	changed, err := s.works.Alter(func(mesh *navmesh.Mesh) (navmesh.Rect, error) {
		if order.Action == scenario.Block {
			return mesh.Block(int(order.Obstacle), order.Outline)
		}
		return mesh.Clear(int(order.Obstacle))
	})
	if err != nil {
		return fmt.Errorf("the map cannot take the change to obstacle %d at tick %d: %w", order.Obstacle, order.Tick, err)
	}
	s.mend(changed)
	return nil
}

// ClearRuins opens the ground of the buildings with those numbers, which have fallen.
func (s *Staff) ClearRuins(numbers []int) error {
	changed, err := s.works.Clear(numbers)
	if err != nil {
		return fmt.Errorf("the map cannot take the fall of a building at tick %d: %w", s.now, err)
	}
	s.mend(changed)
	return nil
}

// mend renews the fields and places that changed ground touches.
func (s *Staff) mend(changed navmesh.Rect) {
	s.alterations++
	s.routes.fields.Reroute(changed)
	s.replan(changed)
}

// Alterations counts the times that the ground has been altered.
func (s *Staff) Alterations() int { return s.alterations }

// Reshapings counts those of them that were not for a new building.
func (s *Staff) Reshapings() int { return s.alterations - s.works.erected }
