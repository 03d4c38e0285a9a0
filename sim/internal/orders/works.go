package orders

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// works puts up and takes down obstacles.
type works struct{ mesh *navmesh.Mesh }

func newWorks(_ *gpu.Set, w World) works { return works{mesh: w.Mesh} }

// apply carries out an order to Block or Clear, and returns the ground that has changed.
func (w *works) apply(order scenario.Order) (changed navmesh.Rect, err error) {
	if order.Action == scenario.Block {
		changed, err = w.mesh.Block(int(order.Obstacle), order.Outline)
	} else {
		changed, err = w.mesh.Clear(int(order.Obstacle))
	}
	if err != nil {
		err = fmt.Errorf("the map cannot take the change to obstacle %d at tick %d: %w", order.Obstacle, order.Tick, err)
	}
	return changed, err
}

func (w *works) appendState(state []byte) []byte { return w.mesh.AppendObstacles(state) }
