package play

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// Feed supplies the window with its world and its ticks, as a replay or a network game does. But for
// Scenario, its methods are called on the goroutine of the device, and only Open may wait for long.
type Feed interface {
	// Scenario is known before the window opens.
	Scenario() *scenario.Scenario
	// Open puts the world on the device.
	Open(d *gpu.Device) error
	// World returns the present one. Poll and Step may close it, and open another.
	World() *sim.World
	// Poll is called before each frame, and returns any news for the player.
	Poll() (notices []string, err error)
	// Step runs the next tick, or reports false if that cannot run yet.
	Step() (ran bool, err error)
	State() State
	// End may add to the outcome, once the battle is over or the player has left. The window then
	// runs a decided world on for a few seconds by itself, which is no part of the battle.
	End(outcome *battle.Outcome) error
	// Close frees the world. It is called even if Open fails.
	Close()
}

// State is how a feed stands.
type State struct {
	Over bool // it has no more ticks
	// Shared says that others go by the same clock. The player can then neither pause nor change
	// the speed, and the battle runs on while the window is minimised.
	Shared bool
	Owed   int                // ticks to run as fast as can be, whatever the pace
	Lines  [][]lettering.Span // for the overlay
}
