package play

import (
	"cmp"
	"context"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
	"github.com/myriad-sim/myriad/tools/internal/workshop"
)

// workshopSession is the workshop in the window. Its stage is no battle: it has no result, and is not recorded.
type workshopSession struct {
	*shell
	pace    pace
	hearing hearing
	bare    canvas        // for the frames that have no stage
	drawing time.Duration // that the last frame took
	shoot   bool
}

func (s *shell) showWorkshop(ctx context.Context) error {
	if s.window.SetTitle("Myriad: the workshop"); s.workshop == nil {
		s.workshop = workshop.New(s.u, s.options.Prefs, cmp.Or(s.plan.Workshop, workshop.BuiltIn()))
		s.workshop.Leave, s.workshop.Copy = func() { s.next = stop{screen: startScreen} }, s.window.Copy
	}
	w, r := s.workshop, &workshopSession{shell: s, pace: pace{speed: 1, clock: time.Now}}
	defer r.close()
	s.alertMisread(&w.Dialogs)
	var last time.Time // when the frame before began, if the stage has run since
	for ctx.Err() == nil && !s.leaving() {
		shape, began := s.window.Shape(), time.Now()
		if !shape.Hidden {
			if err := r.frame(shape, began.Sub(cmp.Or(last, began))); err != nil {
				return err
			}
		}
		s.guard(false)
		rest(shape, began)
		if last = began; shape.Hidden || !r.running() {
			last = time.Time{}
			r.speaker.SetVolume(0)
			r.sleep(ctx, shape)
		}
		if r.catchUp(); w.Due() && !shape.Hidden && !s.leaving() {
			detail := s.renderOptions()
			detail.Size, last = drawable(shape.Size), time.Time{}
			r.hearing.close()
			if err := w.SetStage(s.device, detail); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *workshopSession) close() {
	r.speaker.SetVolume(0)
	r.hearing.close()
	r.workshop.Close()
	r.bare.close()
}

func (r *workshopSession) running() bool {
	world, _ := r.workshop.Stage()
	return world != nil && !r.workshop.Paused
}

func (r *workshopSession) catchUp() {
	tellKept(r.album.collect(mostPending))
	for e := range r.inbox.take() {
		if r.hearOnScreen(e, r.lay) {
			r.workshop.Hear(e)
		}
		if r.leaving() {
			return
		}
	}
}

func (r *workshopSession) lay() {
	w := r.workshop
	if stepped, repeat := r.options.Struck(r.u, prefs.Step); stepped {
		r.pace.step(repeat)
		w.Paused = true
	}
	if r.pressed(prefs.Mute) {
		r.options.Mute = !r.options.Mute
		r.keepOptions()
	}
	if w.Lay(); r.pressed(prefs.Help) && len(w.Dialogs) == 0 {
		w.Dialogs.Open(menu.Help(r.options, prefs.InWorkshop))
	}
	r.shoot = r.layWindowKeys() || r.shoot
}

func (r *workshopSession) frame(shape window.Shape, elapsed time.Duration) (err error) {
	w := r.workshop
	if world, _ := w.Stage(); world == nil {
		return r.paint(&r.bare, r.lay)
	}
	r.pace.paused = w.Paused
	r.pace.advance(elapsed, r.drawing, func() bool {
		err = cmp.Or(err, w.Step(), r.throttle.queued())
		return err == nil
	})
	if err != nil {
		return err
	}
	began := time.Now()
	target, size, err := w.Draw(shape, r.pace.lag, r.lay)
	if err == nil {
		err = cmp.Or(r.photograph(target), r.painter.Paint(r.u, target, size))
	}
	if err != nil {
		return err
	}
	r.window.Present(target)
	r.window.Swap()
	err = cmp.Or(r.throttle.queued(), r.playSounds(began))
	r.drawing = time.Since(began)
	return err
}

// photograph keeps the stage without its panels, if that has been asked for.
func (r *workshopSession) photograph(target *gpu.Target) error {
	if !r.shoot {
		return nil
	}
	r.shoot = false
	picture, err := target.Image()
	if world, _ := r.workshop.Stage(); err == nil {
		tellKept(r.keepShot(picture, "workshop", world.Tick()))
	}
	return err
}

func (r *workshopSession) playSounds(now time.Time) error {
	if r.options.Mute || !r.running() {
		r.speaker.SetVolume(0)
	} else {
		r.speaker.SetVolume(r.options.Volume)
	}
	world, camera := r.workshop.Stage()
	return r.hearing.carry(world, camera, r.speaker, r.pace.speed, now, func(warning string) { r.warn(warning) })
}
