// Package morale makes units rout and rally.
package morale

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Morale is the system.
type Morale struct{}

// New adds it to a world.
func New(system.World) *Morale { return &Morale{} }

// Sway comes while the grid holds, before units move.
func (*Morale) Sway() {}

// Mourn comes after wounds are settled.
func (*Morale) Mourn() {}

// SetRows implements system.System.
func (*Morale) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Morale) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Morale) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Morale) Warnings() ([]string, error) { return nil, nil }
