// Package sandbox is the editor in which a player paints a battle onto a map, and saves it as a scenario.
package sandbox

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Editor is the sandbox's screen. It keeps its work while it is not laid out.
type Editor struct {
	// Run and Leave are called from Lay, when the player asks to play the battle, or to go back.
	Run   func(*scenario.Scenario)
	Leave func()

	u      *ui.Context
	prefs  *prefs.Prefs
	device *gpu.Device
	err    error
}

// New returns one that must be closed before its device.
func New(u *ui.Context, options *prefs.Prefs, device *gpu.Device) *Editor {
	return &Editor{u: u, prefs: options, device: device}
}

// Close frees what it has on the device.
func (e *Editor) Close() {}

// Lay lays out the whole screen.
func (e *Editor) Lay() {
	e.u.Fill(e.u.Screen, 0, ui.Well)
	if e.u.Escaped() {
		e.Leave()
	}
}

// Unsaved reports whether closing it would lose work.
func (e *Editor) Unsaved() bool { return false }

// Settle calls then at once or, if there is unsaved work, from Lay once the player has saved it or given it up.
func (e *Editor) Settle(then func()) { then() }

// Fail shows why the battle could not be run.
func (e *Editor) Fail(err error) { e.err = err }
