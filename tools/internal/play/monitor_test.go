package play

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMonitorCountsLateFollowsASingleStepAndThenRests(t *testing.T) {
	t.Setenv("MYRIAD_CACHE", t.TempDir())
	s, err := scenario.Load("../../myriad/testdata/duel.toml")
	must(t, err)
	d, err := gpu.Open(gpu.Options{Backend: gpu.GL})
	must(t, err)
	defer d.Close()
	world, err := sim.Open(d, s)
	must(t, err)
	renderer, err := render.Open(world, render.Options{Size: image.Pt(64, 64), Samples: 1})
	must(t, err)
	m, now := monitor{world: world, renderer: renderer}, time.Now()
	draw := func() {
		must(t, m.frame(func() error {
			must(t, renderer.Draw(render.Frame{Camera: render.Above(navmesh.Rect{Max: s.Map.Size}, image.Pt(64, 64))}))
			return d.Finish()
		}))
	}
	refresh := func(resting bool) bool {
		now = now.Add(time.Second)
		fresh, err := m.refresh(now, resting)
		must(t, err)
		return fresh
	}
	if draw(); refresh(false) || m.recorder != nil || m.timers.Timing != "" {
		t.Fatal("it measures while it is hidden")
	}
	must(t, m.toggle())
	if draw(); refresh(false) {
		t.Error("it read a count that the device may still be making")
	}
	if draw(); !refresh(false) || m.reading().counts.phases.Alive() != 8 {
		t.Fatalf("got %+v", m.reading())
	}
	must(t, m.tick(func() (bool, error) { return true, world.Step() }))
	for range 2 { // the tick's figures outlast later frames
		draw()
		refresh(true)
		if !refresh(true) || m.reading().lastTick != 1 || m.reading().ticks.Frames != 1 || len(m.reading().ticks.Passes()) < 4 {
			t.Errorf("after one step it reads %+v", m.reading())
		}
	}
	if refresh(true) || !m.wake().IsZero() || len(m.reading().bars) != 4 {
		t.Errorf("at rest it wakes at %v, with %d bars", m.wake(), len(m.reading().bars))
	}
	if must(t, m.toggle()); m.recorder != nil || m.reading() != nil {
		t.Error("it measures after it was hidden")
	}
}

func TestProfilerFitsAnyWindowAndKeepsClicksFromTheWorld(t *testing.T) {
	shown := &reading{bars: make([]bar, graphBars), counts: &counts{drawn: render.Counts{Meshes: make([]int, 4)}}}
	for _, size := range []image.Point{{3840, 2160}, {1280, 720}, {640, 360}, {320, 240}, {200, 600}} {
		var p profilerPanel
		u := ui.New()
		lay := func() { p.lay(u, shown, 40, u.Screen.H-160) }
		u.Resize(size, 1)
		if u.Lay(time.Now(), lay); len(p.panels) != 1 {
			t.Fatalf("%v has no panel", size)
		}
		first := p.panels[0]
		if area := first.Picture.Rect.Add(first.At); !area.In(image.Rectangle{Max: size}) {
			t.Errorf("in %v it covers %v", size, area)
		}
		if u.Hear(window.Event{Kind: window.Pressed, Key: window.LeftButton, X: float64(first.At.X + 5), Y: float64(first.At.Y + 5)}, lay) {
			t.Errorf("in %v a click goes through it", size)
		}
		if p.panels[0].Picture != first.Picture {
			t.Errorf("in %v it was remade for the same reading", size)
		}
	}
}

func TestGraphsScaleSuitsTheFramesAndIgnoresOneSpike(t *testing.T) {
	for ms, want := range map[int]float64{1: 960, 16: 60, 40: 60, 200: 10} {
		bars := append(slices.Repeat([]bar{{drawing: time.Duration(ms) * time.Millisecond}}, 40), bar{cpu: time.Minute})
		if lower, upper := rulesFor(bars); lower != want || upper != want/2 {
			t.Errorf("frames of %d ms have lines at %v and %v", ms, lower, upper)
		}
	}
}

func TestWatcherTellsOfAFaultAndThenOfItsMending(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "paint.frag")
	must(t, os.WriteFile(file, []byte(`#include "absent.glsl"`), 0o666))
	revisions := watchFolder(t.Context(), folder, func() {})
	broken := <-revisions
	must(t, os.WriteFile(file, []byte("void main() {}"), 0o666))
	mended := <-revisions
	if broken.err == nil || mended.err != nil || !slices.Equal(mended.stamps.since(broken.stamps), []string{file}) {
		t.Errorf("got %+v and then %+v", broken, mended)
	}
}
