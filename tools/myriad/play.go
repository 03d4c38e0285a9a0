package main

import (
	"errors"
	"fmt"
	"image"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/play"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/workshop"
)

type playCommand struct {
	Scenario *string `arg:"" optional:"" offers:"scenarios,files" help:"A scenario file, a built-in name, a save or a replay; by default the start screen opens."`
	changeFlags
	Nation   plainText `placeholder:"NAME" help:"Command this nation, in place of any computer leader; by default the first that has none."`
	Watch    bool      `help:"Command no nation."`
	Workshop bool      `help:"Open the skill workshop, with the ranges and skills of any scenario that is given."`
	startFlag
	recordFlag

	Paused bool      `help:"Start paused."`
	Speed  playSpeed `placeholder:"X" help:"Start at this multiple of real time, from 0.0625 to 64; by default that of the options."`
	windowFlags

	Profile bool     `help:"Start with the profiler's panel, which F3 shows and hides."`
	Trace   fileName `placeholder:"F.json" help:"Write every pass on CPU and GPU tracks, for Perfetto."`
	cpuProfileFlag
}

// windowFlags shape the window, in any command that opens one on a battle.
type windowFlags struct {
	Camera       plainText     `placeholder:"NAME" help:"Start on one of the scenario's cameras, auto or above."`
	Size         pictureSize   `placeholder:"WxH" help:"The window's size in pixels; by default 1280x720, times the screen's scale."`
	Fullscreen   bool          `help:"Start in full screen."`
	Samples      sampleCount   `placeholder:"N" help:"Samples in each pixel, to smooth edges: 1, 2, 4 or 8; by default as the options have it."`
	VertexBudget *vertexBudget `placeholder:"N" help:"Show less detail, until a frame has about N vertices; 0 for no limit; by default as the options have it."`
}

func (f windowFlags) plan() play.Plan {
	return play.Plan{
		Camera: string(f.Camera), Size: image.Point(f.Size), FullScreen: f.Fullscreen,
		Samples: int(f.Samples), VertexBudget: (*int)(f.VertexBudget),
	}
}

type playSpeed float64

func (s *playSpeed) Decode(ctx *kong.DecodeContext) error {
	return decodeDecimal(ctx, s, prefs.LeastSpeed, prefs.MostSpeed)
}

func (*playCommand) Help() string {
	return `With no argument it opens the start screen, which has the battles, saved games, network games, the sandbox, the skill workshop and the options. ` +
		`In a battle, the left button selects and the right one orders. F1 lists all the keys, and Esc opens the menu. ` +
		`Quitting prints the last battle's result, as 'myriad run' would. With --shaders, a file is reloaded when it is saved.

Example:

	myriad play
	myriad play kingdoms --nation Red --record kingdoms.replay
	myriad play clash --watch --speed 2 --fullscreen
	myriad play kingdoms.replay --start 12000
	myriad play --workshop wizards`
}

// check refuses flags that make no sense together, or on the start screen.
func (c *playCommand) check(given givenFlags) error {
	failures := []error{given.notBoth("--nation", "--watch")}
	for _, flag := range []string{"--ticks", "--seed", "--set", "--start", "--camera", "--nation", "--watch"} {
		if c.Workshop {
			failures = append(failures, given.notBoth("--workshop", flag))
		} else if c.Scenario == nil && given.has(flag) {
			failures = append(failures, misuse.Error{Cause: fmt.Errorf("%s needs a battle, as in 'myriad play clash'; with none, the start screen opens", flag)})
		}
	}
	return errors.Join(failures...)
}

func (c *playCommand) Run(g *globals, line *kong.Context) error {
	choice, err := g.choice()
	if err = errors.Join(c.check(flagsOf(line)), err); err != nil {
		return err
	}
	if err := device.WindowRefusal(choice); err != nil {
		return err
	}
	plan := c.plan()
	switch {
	case c.Workshop && c.Scenario == nil:
		plan.Workshop = workshop.BuiltIn()
	case c.Workshop:
		if plan.Workshop, err = workshop.Open(*c.Scenario); err != nil {
			return err
		}
	case c.Scenario != nil:
		plan.Setup = new(c.setupOf(*c.Scenario).Recognised())
		plan.Setup.Start = (*scenario.Tick)(c.Start)
	}
	plan.Nation, plan.Watch, plan.Paused, plan.Speed, plan.Record = string(c.Nation), c.Watch, c.Paused, float64(c.Speed), string(c.Record)
	plan.Shaders, plan.Profile, plan.Trace = choice.Shaders, c.Profile, string(c.Trace)
	game, err := play.Prepare(plan, g.outputs)
	if err != nil {
		return err
	}
	stop, err := c.start(g.outputs)
	if err != nil {
		return err
	}
	defer stop()
	outcome, err := game.Play(g.signals.Watch())
	switch {
	case err != nil:
		return err
	case outcome == nil:
		return g.answer(noBattle{})
	}
	return g.conclude(*outcome, game.Told)
}

// noBattle is the document of a window that was closed before any.
type noBattle struct {
	Scenario *string `json:"scenario"`
}

func (noBattle) Text() string { return "" }
