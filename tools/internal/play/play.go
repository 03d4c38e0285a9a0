// Package play shows a battle in a window, and lets the player move the camera and set the pace.
//
// The main thread only hears events. Another goroutine owns the device, the world and the
// renderer, so the window answers the desktop however long they take.
package play

import (
	"cmp"
	"context"
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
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
	Camera string

	Size               image.Point
	FullScreen, Paused bool
	Speed              float64 // from LeastSpeed to MostSpeed
	Samples            int
	VertexBudget       *int // 0 for none
}

// Game is a plan whose scenario has been read.
type Game struct {
	// Warnings are those known before the window opens. The outcome's begin with them.
	Warnings []string

	plan     Plan
	scenario *scenario.Scenario
}

// Prepare finds the faults that need no window.
func Prepare(plan Plan) (*Game, error) {
	s, err := plan.Load()
	if err != nil {
		return nil, err
	}
	if _, err := s.CameraNamed(plan.Camera); err != nil {
		return nil, misuse.Flag("--camera", plan.Camera, err)
	}
	warnings, err := render.CheckModels(s)
	if err != nil {
		return nil, err
	}
	return &Game{warnings, plan, s}, sim.Check(s)
}

// Play shows the battle until the player closes the window or ctx ends. Only main's goroutine may call it.
func (g *Game) Play(ctx context.Context) (outcome battle.Outcome, err error) {
	ctx, leave := context.WithCancel(ctx)
	defer leave()
	events := newInbox()
	settings := window.Settings{
		Title: titleOf(g.scenario, "loading"), Size: g.plan.Size, FullScreen: g.plan.FullScreen,
		Instead: "'myriad run' fights the same battle with no window, and takes pictures with --shot and --video",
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
	return outcome, err
}

func (g *Game) show(ctx context.Context, w *window.Window, events *inbox) (battle.Outcome, error) {
	d, err := gpu.OpenWindow(w, gpu.Options{})
	if err != nil {
		return battle.Outcome{}, err
	}
	defer d.Close()
	w.Show(true)
	// The window goes at once, though the result must wait for whatever the device is doing.
	defer context.AfterFunc(ctx, func() { w.Show(false) })()
	blank(d, w)

	world, err := sim.Open(d, g.scenario)
	if err != nil {
		return battle.Outcome{}, err
	}
	defer world.Close()
	m := &match{world: world, warnings: g.Warnings}
	if err := m.judge(); err != nil {
		return battle.Outcome{}, err
	}
	if ctx.Err() == nil {
		s, err := newSession(g.plan, m, w, events)
		if err != nil {
			return battle.Outcome{}, err
		}
		defer s.close()
		if err := s.run(ctx); err != nil {
			return battle.Outcome{}, err
		}
	}
	return m.result()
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
