// Package bout runs a piece of work once on a device: to time it, or to hash and count it.
package bout

import (
	"cmp"
	"context"
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/bench/internal/thumbnail"
	"github.com/myriad-sim/myriad/bench/internal/work"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// stage is a world, and what draws it.
type stage struct {
	work *work.Loaded
	battle
	renderer *render.Renderer // nil if nothing is drawn
	director *render.Director // nil too with a replay's own camera
	swap     func()           // nil without a window
	frame    int              // the last that has run
	before   int64            // bytes on the device
	memory   int64            // the most that it has held
}

func openStage(d *gpu.Device, w *work.Loaded, swap func()) (*stage, error) {
	s := &stage{work: w, swap: swap, frame: int(w.Lead) * w.Pace, before: d.Allocated()}
	var err error
	if s.battle, err = openBattle(d, w); err != nil {
		return nil, err
	}
	if w.Drawn {
		if err := s.openView(); err != nil {
			s.close()
			return nil, err
		}
	}
	return s, nil
}

func (s *stage) openView() (err error) {
	s.closeView()
	if s.renderer, err = render.Open(s.world, s.work.Picture); err == nil && !s.work.AsWatched() {
		s.director, err = render.NewDirector(s.world, s.work.Camera)
	}
	return err
}

func (s *stage) closeView() {
	if s.director != nil {
		s.director.Close()
	}
	if s.renderer != nil {
		s.renderer.Close()
	}
	s.renderer, s.director = nil, nil
}

func (s *stage) close() {
	s.closeView()
	s.world.Close()
}

// step outlives a panic, since a faulty device can report what no battle could hold.
func (s *stage) step() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the device's report makes no sense: %v", cause)
		}
		if err != nil {
			err = fmt.Errorf("tick %d: %w", s.world.Tick()+1, err)
		}
	}()
	err = s.tick()
	s.memory = max(s.memory, s.world.Device().Allocated()-s.before)
	return err
}

func (s *stage) stepTo(ctx context.Context, tick scenario.Tick) error {
	for s.world.Tick() < tick {
		if err := cmp.Or(ctx.Err(), s.step()); err != nil {
			return err
		}
	}
	return nil
}

// tickDue reports whether the next frame begins with a tick.
func (s *stage) tickDue() bool { return s.world.Tick() < s.work.TickOf(s.frame+1) }

// draw ends the next frame, all but the window's swap.
func (s *stage) draw() error {
	if s.frame++; s.renderer == nil {
		return nil
	}
	if err := s.drawAt(s.work.LagOf(s.frame)); err != nil {
		return err
	}
	if s.shown() {
		s.renderer.Present()
	}
	return nil
}

func (s *stage) drawAt(lag float64) error {
	camera, err := s.camera(lag)
	if err != nil {
		return err
	}
	return s.renderer.Draw(render.Frame{Camera: camera, Lag: lag})
}

func (s *stage) camera(lag float64) (render.Camera, error) {
	if s.director == nil {
		return render.Camera(s.work.Replay.Camera(float64(s.world.Tick()) - lag)), nil
	}
	return s.director.Camera(lag, s.work.Picture.Size)
}

func (s *stage) shown() bool { return s.swap != nil && s.renderer != nil }

func (s *stage) hash() (string, error) {
	hash, err := s.world.Hash()
	return fmt.Sprintf("%016x", hash), err
}

// picture returns the thumbnail of the last frame, or nil if nothing is drawn.
func (s *stage) picture() (*image.RGBA, error) {
	if s.renderer == nil {
		return nil, nil
	}
	frame, err := s.renderer.Picture()
	return thumbnail.Shrink(frame), err
}

// still draws the present tick with a new renderer. That remembers no earlier frame, so a reference
// can be made for it without drawing those.
func (s *stage) still() (*image.RGBA, error) {
	if !s.work.Drawn {
		return nil, nil
	}
	if err := s.openView(); err != nil {
		return nil, err
	}
	if err := s.drawAt(0); err != nil {
		return nil, err
	}
	return s.picture()
}
