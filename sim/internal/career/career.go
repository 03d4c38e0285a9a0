// Package career runs triggers, levels and timed technologies.
package career

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Career is the system.
type Career struct{}

// New adds it to a world.
func New(system.World, *rules.Table) *Career { return &Career{} }

// Advance comes after wounds are settled.
func (*Career) Advance() {}

// SetRows implements system.System.
func (*Career) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Career) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Career) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Career) Warnings() ([]string, error) { return nil, nil }
