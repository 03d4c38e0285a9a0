// Package netplay gives a lockstep session its world, its files and its result, in a window or with none.
package netplay

import (
	"errors"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Files are what a player keeps of a game. Empty names ask for nothing.
type Files struct {
	Save, Record string
	Checkpoint   battle.Interval
	Shaders      *shaders.Library // which none of them may replace
}

// Game is one player's part in a network game.
type Game struct {
	// Warnings are those known before it starts.
	Warnings []string

	session    lockstep.Session
	host       *lockstep.Host // or else
	guest      *lockstep.Guest
	speed      float64 // as a multiple of real time
	address    string
	invitation Invitation

	origin       *battle.Origin
	stage        stage
	keeper       *battle.Keeper
	begun, ended bool
	told         []string // of the outcome's warnings, as they came
}

func (g *Game) createFiles(files Files, outputs *outfile.Set) (err error) {
	var keeperErr error
	outputs.Inputs = slices.Concat(device.ShaderFiles(files.Shaders), g.origin.Files)
	g.stage.tape, err = battle.NewTape(outputs, files.Record)
	g.keeper, keeperErr = battle.NewKeeper(outputs, files.Save, files.Checkpoint, g.origin)
	return errors.Join(err, keeperErr)
}

// Tape returns the one that records it, or nil.
func (g *Game) Tape() *battle.Tape { return g.stage.tape }

// Record gives it a tape, before it is opened.
func (g *Game) Record(tape *battle.Tape) { g.stage.tape = tape }

// Speed returns the host's, as a multiple of real time.
func (g *Game) Speed() float64 { return g.speed }

// Told returns those of the outcome's warnings that have been among the notices.
func (g *Game) Told() []string { return g.told }

// Hangup drops whatever links are left.
func (g *Game) Hangup() { g.session.Close() }

// Scenario returns the battle's.
func (g *Game) Scenario() *scenario.Scenario { return g.origin.Scenario }

// Open puts the world on a device, and starts the tape.
func (g *Game) Open(d *gpu.Device) error {
	course, err := g.origin.Open(d, g.stage.tape)
	if err != nil && g.guest != nil {
		return hostsFault(err)
	} else if err != nil {
		return err
	}
	if g.stage.World = course.World(); g.host != nil {
		g.host.Begin(&g.stage)
	}
	return nil
}

// World returns the present one. Poll and Step may close it, and open another.
func (g *Game) World() *sim.World { return g.stage.World }

// Poll returns any news. A guest is ready only at its first, since a window has its models to bake.
func (g *Game) Poll() ([]string, error) {
	if g.ended {
		return nil, nil
	}
	if !g.begun && g.guest != nil {
		g.guest.Begin(&g.stage, &g.stage)
	}
	g.begun = true
	return g.session.Poll()
}

// Step runs the next tick, or reports false if that cannot run yet.
func (g *Game) Step() (bool, error) {
	ran, err := g.session.Step()
	if ran && err == nil && g.keeper.Due(g.stage.Tick()) {
		g.keeper.Checkpoint(g.stage.World)
	}
	return ran, err
}

// Standing returns the session's.
func (g *Game) Standing() lockstep.Standing { return g.session.Standing() }

// Give sends an order of the player's nation.
func (g *Game) Give(order scenario.Order) error { return g.session.Give(order) }

// Choose asks for another nation, or to watch or play it, before the battle starts.
func (g *Game) Choose(nation scenario.NationID, watch bool) error {
	return g.session.Choose(nation, watch)
}

// Hosting reports whether the player is the host.
func (g *Game) Hosting() bool { return g.host != nil }

// Start starts a host's battle with those who are there.
func (g *Game) Start() { g.host.Start() }

// Invitation returns how to join. A guest knows only the address that it has called.
func (g *Game) Invitation() Invitation { return g.invitation }

// End leaves the game, and adds to its outcome. It writes the save first, since a job that has been told to end may not have long.
func (g *Game) End(o *battle.Outcome) (err error) {
	g.ended = true
	g.keeper.End(g.stage.World, o)
	g.stage.tape.End(o)
	g.told, err = g.session.Leave()
	s := g.session.Standing()
	o.Warnings = append(o.Warnings, g.told...)
	o.Network = &battle.Network{Role: "host", Address: g.address, Nation: g.nation(s), Delay: s.Delay, Sent: s.Sent, Received: s.Received}
	if g.guest != nil {
		o.Network.Role = "guest"
		o.Fail(g.guest.Failure())
	}
	return err
}

func (g *Game) nation(s lockstep.Standing) string { return g.Scenario().Nations[s.Nation].Name }

// Close frees the world, if it has been opened.
func (g *Game) Close() {
	if g.stage.World != nil {
		g.stage.Close()
	}
}
