// Package script gives the orders that wait on events, and judges victory.
package script

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Script is the system.
type Script struct{}

// New adds it to a world.
func New(system.World) *Script { return &Script{} }

// Direct begins a tick with its report, which may be nil, before the orders are given.
func (*Script) Direct(scenario.Tick, *report.Report) error { return nil }

// Watch ends a tick, before its report is sent.
func (*Script) Watch() {}

// SetRows implements system.System.
func (*Script) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Script) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Script) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Script) Warnings() ([]string, error) { return nil, nil }
