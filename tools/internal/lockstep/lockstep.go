// Package lockstep keeps several players' worlds on one battle. The host decides which orders come at which
// tick, and a guest runs a tick once it has been told them. Apart from a save for each who joins, only
// orders and hashes travel.
//
// A Host or a Guest belongs to the goroutine of its world. Its links are served meanwhile.
package lockstep

import (
	"io"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// World is what a session needs of a sim.World.
type World interface {
	Scenario() *scenario.Scenario
	Tick() scenario.Tick
	Decided() bool
	Submit(scenario.Order) error
	Step() error
	Digests() ([]sim.Digest, error)
	Save(io.Writer) error
}

// Session is one player's part in a battle: a Host or a Guest.
type Session interface {
	// Poll acts on what has come over the network, and returns the news. It must be called many times a second.
	Poll() (notices []string, err error)
	// Stirred is signalled when there may be something for Poll.
	Stirred() <-chan struct{}
	// Step runs the next tick, or reports false if that cannot run yet. A host's caller sets the pace.
	Step() (ran bool, err error)
	// Give signs an order for the player's nation, and sends it. It takes effect after the input delay.
	Give(scenario.Order) error
	// Choose asks for another nation, or to watch or play it, before the battle starts.
	Choose(nation scenario.NationID, watch bool) error
	Standing() Standing
	// Leave ends the player's part, and for a host the battle. It returns what the result should warn of.
	Leave() (warnings []string, err error)
	// Close drops whatever links are left.
	Close()
}

// Standing is how a session stands.
type Standing struct {
	Nation   scenario.NationID
	Watching bool // the player gives it no orders
	Table
	Traffic
	Owed    int  // ticks that a guest should run at once
	Offline bool // a guest's link has dropped, and it is trying to come back
	Over    bool
}

// Table is what the host tells all of the game.
type Table struct {
	Players int `json:"players"` // who are keeping up, with the host
	Awaited int `json:"awaited"` // before the battle starts
	// Delay is the ticks from giving an order to its effect, and Cushion those that a guest keeps in hand against jitter.
	Delay   scenario.Tick `json:"delay"`
	Cushion scenario.Tick `json:"cushion"`
	Lobby   Lobby         `json:"lobby"`
}

// bell wakes one who waits, and never holds up those who ring it.
type bell chan struct{}

func newBell() bell { return make(bell, 1) }

func (b bell) ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}
