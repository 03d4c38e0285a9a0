// Package play shows a battle in a window, and lets the player move the camera and set the pace.
//
// The main thread only hears events. Another goroutine owns the device, the world and the
// renderer, so the window answers the desktop however long they take.
package play

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// What a software driver draws unless the player asks for more.
const (
	softwareSamples  = 1
	softwareVertices = 200_000
)

// Plan is what to play, and how it starts. Nil and empty fields ask for the default.
type Plan struct {
	battle.Setup
	Record string
	// Feed stands in for those two. Its Tape, if it has one, is given the camera.
	Feed Feed
	Tape *battle.Tape
	// Instead is what to do where there can be no window.
	Instead string

	Camera string

	Size               image.Point
	FullScreen, Paused bool
	Speed              float64 // from LeastSpeed to MostSpeed
	Samples            int
	VertexBudget       *int // 0 for none

	Shaders *shaders.Library // whose folder is watched
	Profile bool
	Trace   string
}

// Game is a plan whose scenario has been read.
type Game struct {
	// Warnings are those known before the window opens. The outcome's begin with them.
	Warnings []string

	plan     Plan
	scenario *scenario.Scenario
	outputs  *outfile.Set
	trace    *outfile.File // nil when it was not asked for
}

// Prepare finds the faults that need no window. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Game, error) {
	g := &Game{plan: plan, outputs: outputs}
	if plan.Feed != nil {
		g.scenario = plan.Feed.Scenario()
		return g, g.prepare(g.scenario.Files)
	}
	origin, err := plan.Read()
	if err != nil {
		return nil, err
	}
	outputs.StopFirst(origin.Close)
	if origin.Replay != nil && plan.Record != "" {
		return nil, misuse.Flag("--record", plan.Record, fmt.Errorf("%s is a replay already", plan.Replay))
	}
	g.scenario, g.Warnings = origin.Scenario, origin.Warnings
	if err := g.prepare(origin.Files); err != nil {
		return nil, err
	}
	if g.plan.Tape, err = battle.NewTape(outputs, plan.Record); err != nil {
		return nil, err
	}
	g.plan.Feed = &local{origin: origin, tape: g.plan.Tape}
	return g, origin.Check()
}

// prepare does what every feed needs, given the files that it has read.
func (g *Game) prepare(inputs []string) error {
	if _, err := g.scenario.CameraNamed(g.plan.Camera); err != nil {
		return misuse.Flag("--camera", g.plan.Camera, err)
	}
	warnings, err := render.CheckModels(g.scenario)
	if err != nil {
		return err
	}
	g.Warnings = slices.Concat(g.Warnings, warnings)
	if g.outputs.Inputs = append(device.ShaderFiles(g.plan.Shaders), inputs...); g.plan.Trace != "" {
		g.trace, err = g.outputs.Create("--trace", g.plan.Trace)
	}
	return err
}

// Play shows the battle until the player closes the window or ctx ends, and commits its files.
// Only main's goroutine may call it.
func (g *Game) Play(ctx context.Context) (outcome battle.Outcome, err error) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	events := newInbox()
	settings := window.Settings{
		Title: titleOf(g.scenario, "loading"), Size: g.plan.Size, FullScreen: g.plan.FullScreen,
		Instead: cmp.Or(g.plan.Instead, "'myriad run' fights the same battle with no window, and takes pictures with --shot and --video"),
	}
	// What concerns only the window is done at once, and does not wait for a frame.
	listen := func(w *window.Window, e window.Event) {
		switch c := commandOf(e); {
		case c == toggleFullScreen || c == escape && w.FullScreen():
			w.SetFullScreen(!w.FullScreen())
		case c == escape || c == quit:
			leave()
		default:
			events.post(e)
		}
	}
	err = window.Run(settings, listen, func(w *window.Window) (err error) {
		outcome, err = g.show(ctx, w, events)
		return err
	})
	if err != nil {
		return battle.Outcome{}, err
	}
	return outcome, g.outputs.Commit()
}

func (g *Game) show(ctx context.Context, w *window.Window, events *inbox) (battle.Outcome, error) {
	d, err := gpu.OpenWindow(w, gpu.Options{})
	if err != nil {
		return battle.Outcome{}, err
	}
	defer d.Close()
	for _, line := range device.WindowNote(d.Info()) {
		console.Tell(line)
	}
	if err := device.UseShaders(d, g.plan.Shaders); err != nil {
		return battle.Outcome{}, err
	}
	w.Show(true)
	// The window goes at once, though the result must wait for whatever the device is doing.
	defer context.AfterFunc(ctx, func() { w.Show(false) })()
	blank(d, w)

	defer g.plan.Feed.Close()
	if err := g.plan.Feed.Open(d); err != nil {
		return battle.Outcome{}, err
	}
	m := &match{feed: g.plan.Feed, warnings: g.Warnings, edits: battle.EditsOf(g.plan.Shaders)}
	if err := m.judge(); err != nil {
		return battle.Outcome{}, err
	}
	if ctx.Err() == nil {
		return g.attend(ctx, m, w, events)
	}
	if g.trace != nil {
		g.trace.Withdraw()
	}
	return m.result()
}

// attend runs a session of a match.
func (g *Game) attend(ctx context.Context, m *match, w *window.Window, events *inbox) (battle.Outcome, error) {
	s, err := newSession(g.plan, m, w, events)
	if err != nil {
		return battle.Outcome{}, err
	}
	defer s.close()
	s.reloader = newReloader(ctx, g.plan.Shaders, events.ring)
	if g.trace != nil {
		err = s.monitor.record(g.trace)
	}
	if err == nil && g.plan.Profile {
		err = s.monitor.toggle()
	}
	if err == nil {
		err = s.run(ctx)
	}
	if err = cmp.Or(err, s.monitor.close()); err != nil {
		return battle.Outcome{}, err
	}
	outcome, err := m.result()
	if outcome.Trace = g.plan.Trace; s.monitor.timers.Timing != "" {
		outcome.Timers = &s.monitor.timers
	}
	return outcome, err
}

// blank gives the window something to show while the battle loads. Nothing is lost if it cannot.
func blank(d *gpu.Device, w *window.Window) {
	size := w.Shape().Size
	if target, err := d.NewTarget("blank", size.X, size.Y, 1); err == nil {
		defer target.Close()
		target.Clear(color.RGBA{12, 14, 18, 255})
		target.Present()
		w.Swap()
	}
}

func (p Plan) options(size image.Point, software bool) render.Options {
	options := render.Options{Size: size, Samples: p.Samples}
	if software {
		options.Samples, options.VertexBudget = cmp.Or(p.Samples, softwareSamples), softwareVertices
	}
	if p.VertexBudget != nil {
		options.VertexBudget = *p.VertexBudget
	}
	return options
}
