package play

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
)

// feed supplies the window with its world and its ticks. Only Open may wait for long.
type feed interface {
	// Scenario is known before it is opened.
	Scenario() *scenario.Scenario
	// Open puts the world on the device.
	Open(d *gpu.Device) error
	// World returns the present one. Poll and Step may close it, and open another.
	World() *sim.World
	// Poll is called before each frame, and returns any news for the player.
	Poll() (notices []string, err error)
	// Step runs the next tick, or reports false if that cannot run yet.
	Step() (ran bool, err error)
	// Give signs an order for the player's nation, and has it take effect soon.
	Give(scenario.Order) error
	State() state
	// End may add to the outcome, once the battle is over or the player has left. The window then
	// runs a decided world on for a few seconds by itself, which is no part of the battle.
	End(outcome *battle.Outcome) error
	// Close frees all that it holds, whether it was opened or not.
	Close()
}

// state is how a feed stands.
type state struct {
	side menu.Side
	over bool // it has no more ticks
	owed int  // ticks to run as fast as can be, whatever the pace
	// shared says that others go by the same clock. The player can then neither pause nor change
	// the speed, and the battle runs on while the window is minimised.
	shared  bool
	network lockstep.Standing // zero unless it is shared
}

// inLobby reports whether a shared battle has yet to start.
func (s state) inLobby() bool { return s.network.Lobby.Open && !s.over }

// shared is the feed of a network game.
type shared struct{ *netplay.Game }

func (s shared) State() state {
	n := s.Standing()
	st := state{over: n.Over, owed: n.Owed, shared: true, network: n}
	if !n.Watching {
		st.side = menu.Side{Nation: n.Nation, Playing: true}
	}
	return st
}

func (s shared) Close() {
	s.Game.Close()
	s.Hangup()
}
