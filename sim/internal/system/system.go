// Package system says what the optional parts of a battle are given, and what each owes its world.
package system

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// World is what a system works with.
type World struct {
	Scenario *scenario.Scenario
	Set      *gpu.Set
	Mesh     *navmesh.Mesh
	Store    *units.Store
	Scanner  *scan.Scanner
	Court    *relations.Court
	Staff    *orders.Staff
	Reports  *report.Ring
	// Deadly says that somebody can be hurt. Only then are there wounds.
	Deadly bool
}

// System is a part of the tick that costs nothing in a battle with no use for it.
type System interface {
	// SetRows gives it the rows of stats, before the first tick and whenever a technology changes them.
	// It may have been idle until then.
	SetRows(rows []scenario.UnitType)
	// Buffers returns those that last from one tick to the next, and AppendState appends what Go holds. Both are hashed.
	Buffers() []*gpu.Buffer
	AppendState(state []byte) []byte
	// Keep names all of its state that does not follow from the scenario and the rules, for a save. It is restored after the staff.
	Keep(state *keep.State)
	// Warnings waits for the device, and says what did not fit, and which setting to raise.
	Warnings() ([]string, error)
}
