package play

import (
	"context"
	"errors"
	"image"
	"image/color"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// canvas is the target of a screen that has no battle. The zero value has none yet.
type canvas struct {
	target *gpu.Target
	size   image.Point
}

func (c *canvas) close() {
	if c.target != nil {
		c.target.Close()
	}
}

// drawable returns a size that has a pixel, though the window may have none.
func drawable(size image.Point) image.Point { return image.Pt(max(size.X, 1), max(size.Y, 1)) }

// fit keeps the size that it has where the device has no room for another.
func (c *canvas) fit(d *gpu.Device, size image.Point) error {
	if size = drawable(size); size == c.size {
		return nil
	}
	target, err := d.NewTarget("screen", size.X, size.Y, 1)
	if err == nil {
		c.close()
		c.target, c.size = target, size
	} else if errors.Is(err, gpu.ErrNoRoom) && c.target != nil {
		return nil
	}
	return err
}

func (s *shell) paint(c *canvas, lay func()) error {
	if err := c.fit(s.device, s.window.Shape().Size); err != nil {
		return err
	}
	s.u.Resize(c.size, s.options.Scale)
	s.u.Lay(time.Now(), lay)
	c.target.Clear(color.RGBA(menu.Night))
	if err := s.painter.Paint(s.u, c.target, c.size); err != nil {
		return err
	}
	s.window.Present(c.target)
	s.window.Swap()
	return s.throttle.queued()
}

// flash shows one frame, which stays while the device is busy.
func (s *shell) flash(lay func()) error {
	var c canvas
	defer c.close()
	return s.paint(&c, lay)
}

// showScreen shows a screen that has no battle until another is to come, and draws only when something has happened.
func (s *shell) showScreen(ctx context.Context, dialogs *menu.Stack, scope prefs.Scope, screen func()) error {
	var c canvas
	defer c.close()
	shoot := false
	lay := func() {
		screen()
		if s.pressed(prefs.Help) && len(*dialogs) == 0 {
			dialogs.Open(menu.Help(s.options, scope))
		}
		shoot = s.layWindowKeys() || shoot
	}
	s.alertMisread(dialogs)
	for ctx.Err() == nil && !s.leaving() {
		shape, began := s.window.Shape(), time.Now()
		if !shape.Hidden {
			if err := s.paint(&c, lay); err != nil {
				return err
			}
		}
		if s.guard(false); shoot && c.target != nil {
			picture, err := c.target.Image()
			if err != nil {
				return err
			}
			shoot = false
			tellKept(s.keepShot(picture, "screen", 0))
		}
		tellKept(s.album.collect(mostPending))
		if s.leaving() {
			break
		}
		rest(shape, began)
		s.sleep(ctx, shape)
		for e := range s.inbox.take() {
			if s.hearOnScreen(e, lay); s.leaving() {
				break
			}
		}
	}
	return nil
}

// sleep waits for an event or, unless the window is hidden, until the interface wants a frame.
func (s *shell) sleep(ctx context.Context, shape window.Shape) {
	var wake time.Time
	if !shape.Hidden {
		wake = s.u.Wake()
	}
	s.inbox.wait(ctx, wake)
}

// hearOnScreen takes an event on a screen that has no battle, and reports whether the interface has left it.
func (s *shell) hearOnScreen(e window.Event, lay func()) (left bool) {
	if e.Kind == window.Closed {
		s.asked = true
		s.leave()
	}
	return s.u.Hear(e, lay)
}

// rest waits out a frame, since swapping does not wait for every screen. It is a little faster than one, so as not to miss its beat.
func rest(shape window.Shape, began time.Time) {
	time.Sleep(time.Until(began.Add(time.Second * 9 / 10 / time.Duration(shape.Refresh))))
}

// alertMisread tells, once, that the options could not be read.
func (s *shell) alertMisread(dialogs *menu.Stack) {
	if s.misread != nil {
		dialogs.Open(menu.Alert("Your options could not be read", s.misread))
		s.misread = nil
	}
}

// pressed takes this pass's event if it is the first press of an action's key.
func (s *shell) pressed(a prefs.Action) bool { return s.options.Pressed(s.u, a) }

// layWindowKeys hears those that work on every screen and over any dialog. It reports whether a screenshot is wanted.
func (s *shell) layWindowKeys() (shoot bool) {
	if s.pressed(prefs.FullScreen) {
		s.window.SetFullScreen(!s.window.FullScreen())
	}
	return s.pressed(prefs.Screenshot)
}
