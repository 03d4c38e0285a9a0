// Package hudtest plays a battle's interface with no window, for tests.
package hudtest

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/ui/uitest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Player has the first nation of a battle, at 1280 by 720.
type Player struct {
	*hud.Game
	*uitest.Hand
	Given []scenario.Order // all that the world has accepted

	t       testing.TB
	painter *ui.Painter
}

// Open takes a scenario's text, or the name of a built-in one. It looks straight down on the whole map.
func Open(t testing.TB, text string, makers ...hud.Maker) *Player {
	t.Helper()
	s, err := scenario.Parse("test.toml", []byte(text))
	if !strings.Contains(text, "\n") {
		s, err = scenario.Load(text)
	}
	check(t, err)
	_, timed := t.(*testing.B)
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: !timed})
	check(t, err)
	t.Cleanup(device.Close)
	world, err := sim.Open(device, s)
	check(t, err)
	size := image.Pt(1280, 720)
	renderer, err := render.Open(world, render.Options{Size: size, Samples: 1, VertexBudget: 200_000})
	check(t, err)
	options := prefs.Default()
	p := &Player{Game: &hud.Game{UI: ui.New(), Prefs: options, Pilot: pilot.New(world, options)}, t: t}
	p.Send, p.Hand = p.submit, uitest.New(t, p.UI, p.Lay, p.Pilot.Hear)
	p.painter, err = ui.NewPainter(device)
	check(t, err)
	p.Pilot.Directed = render.Above(navmesh.Rect{Max: s.Map.Size}, size)
	check(t, p.Adopt(world, renderer, makers))
	p.Resize(size)
	return p
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (p *Player) submit(order scenario.Order) error {
	order.Tick, order.Signed, order.Nation = p.World.Tick()+p.Delay, true, p.Nation
	err := p.World.Submit(order)
	if err == nil {
		p.Given = append(p.Given, order)
	}
	return err
}

// Resize changes the picture's size, and draws a frame.
func (p *Player) Resize(size image.Point) {
	p.t.Helper()
	check(p.t, p.Renderer.Resize(size))
	p.Size, p.Pilot.Shape = size, window.Shape{Size: size, Scale: 1}
	p.UI.Resize(size, p.Prefs.Scale)
	p.Frame()
}

// Frame draws one.
func (p *Player) Frame() {
	p.t.Helper()
	p.UI.Lay(time.Now(), p.Lay)
	check(p.t, p.Renderer.Draw(render.Frame{Camera: p.Pilot.Camera()}))
	p.PaintParts()
	check(p.t, p.painter.Paint(p.UI, p.Renderer.Target(), p.Size))
	check(p.t, p.Err())
}

// Run runs some ticks, and then draws a frame.
func (p *Player) Run(ticks int) {
	p.t.Helper()
	for range ticks {
		check(p.t, p.World.Step())
	}
	p.Frame()
}

// At returns where some metres of the ground show.
func (p *Player) At(x, y float64) ui.Point {
	at, _ := p.ScreenAt(navmesh.Point{X: navmesh.Length(x * float64(navmesh.Metre)), Y: navmesh.Length(y * float64(navmesh.Metre))})
	return at
}

// Picture draws a frame, and returns it. If MYRIAD_SHOTS names a folder, it is also written there under a name.
func (p *Player) Picture(name string) *image.RGBA {
	p.t.Helper()
	p.Frame()
	picture, err := p.Renderer.Picture()
	check(p.t, err)
	if folder := os.Getenv("MYRIAD_SHOTS"); folder != "" {
		file, err := os.Create(filepath.Join(folder, name+".png"))
		check(p.t, err)
		check(p.t, png.Encode(file, picture))
		check(p.t, file.Close())
	}
	return picture
}
