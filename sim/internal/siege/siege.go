// Package siege raises buildings, and opens the way through those that fall.
package siege

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Siege is the system.
type Siege struct{}

// New adds it to a world.
func New(system.World) *Siege { return &Siege{} }

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (*Siege) Direct(scenario.Tick, *report.Report) error { return nil }

// Assail gives units buildings to attack. It reads the grid, and comes between the search for targets and the blows.
func (*Siege) Assail() {}

// Watch ends a tick, before its report is sent.
func (*Siege) Watch() {}

// SetRows implements system.System.
func (*Siege) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Siege) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Siege) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Siege) Warnings() ([]string, error) { return nil, nil }
