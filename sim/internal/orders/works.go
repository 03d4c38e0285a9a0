package orders

import (
	"errors"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// works puts up and takes down obstacles.
type works struct{ mesh *navmesh.Mesh }

func newWorks(_ *gpu.Set, w World) works { return works{mesh: w.Mesh} }

// apply carries out an order to Block or Clear, and returns the ground that has changed.
func (w *works) apply(scenario.Order) (navmesh.Rect, error) {
	return navmesh.Rect{}, errors.New("obstacles are not supported")
}

func (w *works) appendState(state []byte) []byte { return state }
