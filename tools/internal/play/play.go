// Package play is the game's window: its start screen, and one battle after another with their interface.
//
// The main thread only hears events. Another goroutine owns the device, the world and the
// renderer, so the window answers the desktop however long they take.
package play

import (
	"context"
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/sound/speaker"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/window"
	"github.com/myriad-sim/myriad/tools/internal/workshop"
)

// Plan is how the window starts. Nil and empty fields ask for the default, or for the player's options.
type Plan struct {
	// Setup is the first battle, or else Shared is. With neither, the start screen comes first, unless the workshop has a source.
	Setup    *battle.Setup
	Shared   *netplay.Game
	Workshop *workshop.Source
	Nation   string
	Watch    bool
	Camera   string

	Record, Trace string // of the first battle

	Size               image.Point
	FullScreen, Paused bool
	Speed              float64
	Samples            int
	VertexBudget       *int // 0 for none

	Shaders *shaders.Library // whose folder is watched
	Profile bool
}

// Game is a plan whose first battle, if it has one, has been read.
type Game struct {
	// Told is the warnings that have been written to standard error.
	Told []string

	plan    Plan
	first   *bout
	outputs *outfile.Set
	// Nil when they were not asked for.
	tape  *battle.Tape
	trace *outfile.File
}

// Prepare finds the faults that need no window. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (g *Game, err error) {
	g = &Game{plan: plan, outputs: outputs}
	outputs.Inputs = device.ShaderFiles(plan.Shaders)
	switch {
	case plan.Shared != nil:
		g.Told, g.tape = slices.Clone(plan.Shared.Warnings), plan.Shared.Tape()
		g.first, err = sharedBout(plan.Shared)
		outputs.Inputs = append(outputs.Inputs, plan.Shared.Scenario().Files...)
	case plan.Setup != nil:
		err = g.readFirst()
	}
	if err == nil && g.first != nil {
		g.first.camera = plan.Camera
		if _, err := g.first.feed.Scenario().CameraNamed(plan.Camera); err != nil {
			return nil, misuse.Flag("--camera", plan.Camera, err)
		}
		g.warn(g.first.warnings...)
	}
	if err == nil && plan.Trace != "" {
		g.trace, err = outputs.Create("--trace", plan.Trace)
	}
	if err == nil && plan.Record != "" {
		g.tape, err = battle.NewTape(outputs, plan.Record)
	}
	return g, err
}

func (g *Game) readFirst() error {
	plan := g.plan
	origin, err := plan.Setup.Read()
	if err != nil {
		return err
	}
	g.outputs.StopFirst(origin.Close)
	g.outputs.Inputs = append(g.outputs.Inputs, origin.Files...)
	var side *menu.Side
	switch {
	case origin.Replay != nil && plan.Record != "":
		return misuse.Flag("--record", plan.Record, fmt.Errorf("%s is a replay already", plan.Setup.Replay))
	case origin.Replay != nil && plan.Nation != "":
		return misuse.Flag("--nation", plan.Nation, errors.New("a replay can only be watched; a save of one of its ticks can be played"))
	case plan.Nation != "":
		side, err = sideOf(origin.Scenario, plan.Nation)
	case plan.Watch:
		side = &menu.Side{}
	}
	if err == nil {
		g.first, err = localBout(origin, side)
	}
	return err
}

// sideOf finds the nation of --nation, in any letter case.
func sideOf(s *scenario.Scenario, name string) (*menu.Side, error) {
	if side := menu.SideNamed(s, name); side.Playing {
		return &side, nil
	}
	var names []string
	for id, nation := range standing.Nations(s) {
		if names = append(names, nation.Name); strings.EqualFold(nation.Name, strings.TrimSpace(name)) {
			return &menu.Side{Nation: scenario.NationID(id), Playing: true}, nil
		}
	}
	if names == nil {
		return nil, misuse.Flag("--nation", name, fmt.Errorf("%q has none to play", s.Name))
	}
	return nil, misuse.Flag("--nation", name, fmt.Errorf("there is no such nation; %s", misuse.Hint(name, names)))
}

// warn tells those that are new.
func (g *Game) warn(warnings ...string) {
	fresh := console.Untold(warnings, g.Told)
	console.Warn(fresh...)
	g.Told = append(g.Told, fresh...)
}

// Play keeps the window open until the player quits or ctx ends, and commits its files. It returns the
// last battle's outcome, or nil if there was none. Only main's goroutine may call it.
func (g *Game) Play(ctx context.Context) (*battle.Outcome, error) {
	ctx, quit := context.WithCancel(ctx)
	defer quit()
	options, warning := prefs.Open()
	s := newShell(g, options, slots.Open(), quit)
	if s.speaker = speaker.Open(); warning != nil {
		g.warn(warning.Error())
		s.misread = warning
	}
	settings := window.Settings{
		Title: "Myriad", Size: g.plan.Size, FullScreen: g.plan.FullScreen,
		Instead: "'myriad run' fights a battle with no window, and takes pictures with --shot and --video",
	}
	if g.plan.Shared != nil {
		settings.Instead = "With --headless the game needs no window"
	}
	if g.first != nil {
		settings.Title = titleOf(g.first.feed.Scenario(), "loading")
	}
	if err := window.Run(settings, s.listen, func(w *window.Window) error { return g.show(ctx, s, w) }); err != nil {
		return nil, err
	}
	return s.outcome, g.outputs.Commit()
}

func (g *Game) show(ctx context.Context, s *shell, w *window.Window) error {
	d, err := device.OpenWindow(w, g.plan.Shaders)
	if err != nil {
		return err
	}
	defer d.Close()
	w.Show(true)
	// The window goes at once, though the result must wait for whatever the device is doing.
	defer context.AfterFunc(ctx, func() { w.Show(false) })()
	return s.run(ctx, d, desktopPane{w})
}

// options lets the flags override a quality.
func (p Plan) options(quality prefs.Quality, software bool) (options render.Options) {
	if options.Samples, options.VertexBudget = quality.Detail(software); p.Samples > 0 {
		options.Samples = p.Samples
	}
	if p.VertexBudget != nil {
		options.VertexBudget = *p.VertexBudget
	}
	return options
}
