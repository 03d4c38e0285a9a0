package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/play"
)

type hostCommand struct {
	setupFlags

	Listen  address     `placeholder:"ADDR" default:"127.0.0.1:7417" help:"Where guests call; 127.0.0.1:7417 by default, which only this machine can reach. :7417 lets any."`
	Players playerCount `placeholder:"N" default:"2" help:"Start once N are there, with the host, or when the lobby's Start is clicked; 2 by default, and at most 8. More can join later."`
	Speed   playSpeed   `placeholder:"X" default:"1" help:"Run at this multiple of real time, from 0.0625 to 64; 1 by default."`
	Check   period      `name:"check-every" placeholder:"K" default:"20" help:"Ticks between comparisons of the hashes; 20 by default."`
	playerFlags
}

type joinCommand struct {
	Address address `arg:"" optional:"" name:"addr" default:"127.0.0.1:7417" help:"The host's machine and port; 127.0.0.1:7417 by default."`
	playerFlags
}

// playerFlags are those of a host and of a guest alike.
type playerFlags struct {
	Code     plainText `placeholder:"CODE" help:"The join code; or set MYRIAD_CODE. A host makes one up by default, and then asks none of its own machine."`
	Nation   plainText `placeholder:"NAME" help:"Play this nation; by default the first that is free, and one with no computer leader before any other."`
	Watch    bool      `help:"Give no orders, and leave the nation any computer leader that the scenario gives it."`
	Headless bool      `help:"Watch with no window."`
	saveFlags
	recordFlag
	windowFlags `group:"The window:"`
}

type (
	address     netplay.Address
	playerCount int
)

func (a *address) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	parsed, err := netplay.ParseAddress(text)
	if *a = address(parsed); err != nil {
		return fmt.Errorf("%q %w", text, err)
	}
	return nil
}

func (n *playerCount) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, n, 1, lockstep.MostPlayers)
}

func (*hostCommand) Help() string {
	return `It prints how to join, sends each guest the battle, and prints the result as 'myriad run' would. In place of a scenario it takes a save. ` +
		`A computer leader takes over from a player who drops out, until that player or another comes.

Example:

	myriad host kingdoms --listen :7417 --players 3 --record game.replay
	myriad host game.save --headless --save game.save --checkpoint 5m`
}

func (*joinCommand) Help() string {
	return `It calls for 10 seconds, gets the battle from the host, and prints the result as 'myriad run' would. If the link drops, it calls again.

Example:

	myriad join 192.168.1.5 --code 5XKQ-M2ZD-7HPA-W4TN --nation Blue`
}

func (c *hostCommand) Run(g *globals, line *kong.Context) error {
	terms := lockstep.Terms{
		Players: int(c.Players), Nation: string(c.Nation), Watch: c.watches(), Code: c.code(), Speed: float64(c.Speed), Checks: scenario.Tick(c.Check),
	}
	return c.take(g, flagsOf(line), func(_ context.Context, files netplay.Files, outputs *outfile.Set) (*netplay.Game, error) {
		return netplay.Host(c.setup().Recognised(), netplay.Address(c.Listen), terms, files, outputs)
	})
}

func (c *joinCommand) Run(g *globals, line *kong.Context) error {
	call := lockstep.Call{Address: netplay.Address(c.Address).String(), Code: c.code(), Nation: string(c.Nation), Watch: c.watches()}
	return c.take(g, flagsOf(line), func(ctx context.Context, files netplay.Files, outputs *outfile.Set) (*netplay.Game, error) {
		return netplay.Join(ctx, call, files, outputs)
	})
}

func (f *playerFlags) watches() bool { return f.Watch || f.Headless }

func (f *playerFlags) code() lockstep.Code {
	return lockstep.Code(cmp.Or(string(f.Code), os.Getenv("MYRIAD_CODE")))
}

// choice returns the device, once the flags are known to make sense together.
func (f *playerFlags) choice(g *globals, given givenFlags) (device.Choice, error) {
	failures := []error{given.onlyWith([]string{"--save"}, "--checkpoint")}
	for _, flag := range []string{"--camera", "--size", "--fullscreen", "--samples", "--vertex-budget"} {
		failures = append(failures, given.notBoth("--headless", flag))
	}
	choice, err := g.choice()
	if err = errors.Join(append(failures, err)...); err == nil && !f.Headless {
		if err = device.WindowRefusal(choice); err != nil {
			err = misuse.Error{Cause: fmt.Errorf("%w; or add --headless", err)}
		}
	}
	return choice, err
}

// take starts a game, plays it and prints its result.
func (f *playerFlags) take(g *globals, given givenFlags, start func(context.Context, netplay.Files, *outfile.Set) (*netplay.Game, error)) error {
	choice, err := f.choice(g, given)
	if err != nil {
		return err
	}
	interrupted := g.signals.Watch()
	files := netplay.Files{Save: string(f.Save), Record: string(f.Record), Checkpoint: battle.Interval(f.Checkpoint), Shaders: choice.Shaders}
	game, err := start(interrupted, files, g.outputs)
	if err != nil {
		return err
	}
	defer game.Hangup()
	console.Warn(game.Warnings...)
	outcome, told, err := f.play(interrupted, game, choice, g.outputs)
	if err != nil {
		return err
	}
	return g.conclude(outcome, slices.Concat(game.Warnings, game.Told(), told))
}

// play commits the outputs, and also returns the warnings that it has told.
func (f *playerFlags) play(ctx context.Context, game *netplay.Game, choice device.Choice, outputs *outfile.Set) (battle.Outcome, []string, error) {
	if f.Headless {
		outcome, err := game.Run(ctx, choice)
		if err != nil {
			return outcome, nil, err
		}
		return outcome, nil, outputs.Commit()
	}
	plan := f.plan()
	plan.Shared, plan.Shaders = game, choice.Shaders
	window, err := play.Prepare(plan, outputs)
	if err != nil {
		return battle.Outcome{}, nil, err
	}
	outcome, err := window.Play(ctx)
	if err != nil {
		return battle.Outcome{}, nil, err
	}
	return *outcome, window.Told, nil // the command line's battle always has one
}
