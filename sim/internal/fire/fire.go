// Package fire burns units and buildings.
package fire

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Fire is the system.
type Fire struct{}

// New adds it to a world.
func New(system.World) *Fire { return &Fire{} }

// Burn comes after all blows and missiles, and before their wounds are settled.
func (*Fire) Burn() {}

// SetRows implements system.System.
func (*Fire) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Fire) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Fire) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Fire) Warnings() ([]string, error) { return nil, nil }
