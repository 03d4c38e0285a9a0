package main

import (
	"image"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/play"
)

type playCommand struct {
	setupFlags
	startFlag
	recordFlag

	Paused bool      `help:"Start paused."`
	Speed  playSpeed `placeholder:"X" default:"1" help:"Start at this multiple of real time, from 0.0625 to 64; 1 by default."`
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
	Samples      sampleCount   `placeholder:"N" help:"Samples in each pixel, to smooth edges: 1, 2, 4 or 8; by default 4, or 1 on a software driver."`
	VertexBudget *vertexBudget `placeholder:"N" help:"Show less detail, until a frame has about N vertices; by default 0, for no limit, or 200000 on a software driver."`
}

func (f windowFlags) plan() play.Plan {
	return play.Plan{
		Camera: string(f.Camera), Size: image.Point(f.Size), FullScreen: f.Fullscreen,
		Samples: int(f.Samples), VertexBudget: (*int)(f.VertexBudget),
	}
}

type playSpeed float64

func (s *playSpeed) Decode(ctx *kong.DecodeContext) error {
	return decodeDecimal(ctx, s, play.LeastSpeed, play.MostSpeed)
}

func (*playCommand) Help() string {
	return `Drag to pan, drag with the right button to turn, and zoom with the wheel. Space pauses, F1 lists all the keys,
and Esc quits. Closing the window prints the result so far, as 'myriad run' would. With --shaders, a file
is reloaded when it is saved.

In place of a scenario it opens a save or a replay. F5 saves. In a replay, [ and ] go back and on, and so does
a click on the bar.

Example:

	myriad play clash --speed 2 --fullscreen
	myriad play kingdoms --speed 8 --record kingdoms.replay
	myriad play kingdoms.replay --start 12000`
}

func (c *playCommand) Run(g *globals) error {
	choice, err := g.choice()
	if err != nil {
		return err
	}
	if err := device.WindowRefusal(choice); err != nil {
		return err
	}
	outputs := &outfile.Set{StdoutIsTaken: g.JSON}
	defer outputs.Discard()
	plan := c.plan()
	plan.Setup, plan.Paused, plan.Speed = c.setup(), c.Paused, float64(c.Speed)
	plan.Setup = plan.Recognised()
	plan.Start, plan.Record = (*scenario.Tick)(c.Start), string(c.Record)
	plan.Shaders, plan.Profile, plan.Trace = choice.Shaders, c.Profile, string(c.Trace)
	game, err := play.Prepare(plan, outputs)
	if err != nil {
		return err
	}
	warn(game.Warnings)
	stop, err := c.start(outputs)
	if err != nil {
		return err
	}
	defer stop()
	interrupted, settle := g.watch(outputs)
	outcome, err := game.Play(interrupted)
	settle()
	if err != nil {
		return err
	}
	return g.conclude(outcome, game.Warnings, outputs)
}
