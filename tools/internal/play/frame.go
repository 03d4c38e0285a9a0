package play

import (
	"cmp"
	"errors"
	"image"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// frame moves the battle on by the time since the frame before, and shows it.
func (s *session) frame(shape window.Shape, elapsed time.Duration) error {
	if shape.Hidden {
		return s.advance(elapsed)
	}
	if err := cmp.Or(s.fit(shape), s.advance(elapsed)); err != nil {
		return err
	}
	began := time.Now()
	err := s.monitor.frame(func() error { return cmp.Or(s.draw(), s.playSounds(began)) })
	s.drawing, s.stale = time.Since(began), false
	s.settle(view{s.pilot.Camera(), s.size, s.match.world.Tick()})
	return err
}

func (s *session) draw() error {
	if err := s.aim(); err != nil {
		return err
	}
	g := s.hud
	g.Size, g.Lag = s.size, s.pace.lag
	g.UI.Resize(s.size, g.Prefs.Scale)
	g.UI.Lay(time.Now(), s.lay)
	if err := s.renderer.Draw(render.Frame{Camera: s.pilot.Camera(), Lag: s.pace.lag, Panels: s.profiler.panels, Hurried: true}); err != nil {
		return err
	}
	if s.renderer.Behind() {
		g.UI.WakeAt(g.UI.Now) // a paused game has no frames of its own
	}
	g.PaintParts()
	if err := cmp.Or(g.Err(), s.painter.Paint(g.UI, s.renderer.Target(), s.size)); err != nil {
		return err
	}
	s.tape.Look(s.pilot.Camera(), s.pace.lag)
	s.window.Present(s.renderer.Target())
	s.monitor.recorder.Wait("swap", s.window.Swap)
	s.window.SetTitle(s.status().title())
	return s.throttle.queued()
}

// view is what decides the detail of a frame.
type view struct {
	camera render.Camera
	size   image.Point
	tick   scenario.Tick
}

func (s *session) settle(drawn view) {
	if s.settling = max(s.settling-1, 0); s.detail.VertexBudget > 0 && drawn != s.drawn && s.drawn != (view{}) {
		s.settling = settlingFrames
	}
	s.drawn = drawn
}

// fit follows the window's size. Where the device has no room for that, the picture keeps the size that it had.
func (s *session) fit(shape window.Shape) error {
	changed := shape.Size != s.pilot.Shape.Size
	if s.pilot.Shape = shape; !changed {
		return nil
	}
	err := s.renderer.Resize(shape.Size)
	if errors.Is(err, gpu.ErrNoRoom) {
		s.complain(err.Error())
		return nil
	}
	s.size = shape.Size
	return err
}

func (s *session) advance(elapsed time.Duration) (err error) {
	shown := func() float64 { return float64(s.match.world.Tick()) - s.pace.lag }
	before, began := shown(), time.Now()
	tick := func() (ran bool) {
		if err == nil && !s.match.finished() {
			ran, err = s.tick()
		}
		return ran && err == nil
	}
	hurried := s.match.owed() > 0
	if hurried {
		s.pace.hurry(s.drawing, func() bool { return s.match.owed() > 0 && tick() })
	} else {
		s.pace.advance(elapsed, s.drawing, tick)
	}
	if s.pace.paused || s.held() {
		s.match.played += time.Since(began)
	} else if s.match.played += elapsed; elapsed > 0 && !hurried {
		s.meter.count(elapsed, shown()-before)
	}
	return err
}

func (s *session) tick() (ran bool, err error) {
	err = s.monitor.tick(func() (_ bool, err error) {
		ran, err = s.match.step()
		return ran, cmp.Or(err, s.throttle.queued())
	})
	if err != nil {
		return false, err
	}
	return ran, s.adopt()
}
