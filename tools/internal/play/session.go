package play

import (
	"cmp"
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	noticeTime = 4 * time.Second
	// Under a vertex budget, detail comes back over several frames, so a picture that stops moving is drawn for a while.
	settlingFrames = 20
)

// session is a match in a window. It belongs to the goroutine of the device.
type session struct {
	match    *match
	window   *window.Window
	inbox    *inbox
	renderer *render.Renderer
	cameras  *cameras
	throttle *throttle
	album    *album
	pilot    *pilot.Pilot
	hud      *hud.Game
	painter  *ui.Painter
	seeker   *seeker
	tape     *battle.Tape
	pace     pace
	meter    meter
	overlay  overlay
	monitor  monitor
	reloader reloader

	options  render.Options // the renderer's, but for its size
	size     image.Point
	drawing  time.Duration // that the last frame took
	stale    bool          // the window does not show the present state
	settling int           // frames still to draw, though nothing moves
	drawn    view          // in the last frame
	help     bool
	nations  bool     // their table stands in for the caption
	told     []string // of the renderer's warnings
	notice   lines
	noticeTo time.Time
}

func newSession(plan Plan, m *match, w *window.Window, events *inbox) (s *session, err error) {
	d, options := m.world.Device(), prefs.Default()
	s = &session{
		match: m, window: w, inbox: events, album: newAlbum(events.ring), pilot: pilot.New(m.world, options),
		pace: pace{speed: cmp.Or(plan.Speed, 1), paused: plan.Paused, clock: time.Now}, stale: true,
		nations: m.world.Scenario().Economy != nil, seeker: newSeeker(m.feed), tape: plan.Tape,
	}
	shape := w.Shape()
	s.size = image.Pt(max(shape.Size.X, 1), max(shape.Size.Y, 1))
	s.pilot.Shape = window.Shape{Size: s.size, Scale: shape.Scale}
	if s.throttle, err = newThrottle(d); err != nil {
		return nil, err
	}
	s.options = plan.options(s.size, d.Info().Software)
	if s.renderer, err = render.Open(m.world, s.options); err != nil {
		return nil, err
	}
	s.tellWarnings()
	var recorded *replay.Replay
	if s.seeker != nil {
		recorded = s.seeker.feed.origin.Replay
	}
	if s.cameras, err = newCameras(m.world, recorded, plan.Camera); err != nil {
		s.renderer.Close()
		return nil, err
	}
	s.monitor = monitor{world: m.world, renderer: s.renderer}
	s.hud = &hud.Game{UI: ui.New(), Prefs: options, Pilot: s.pilot}
	if s.painter, err = ui.NewPainter(d); err != nil {
		return nil, err
	}
	return s, s.hud.Adopt(m.world, s.renderer, parts)
}

// adopt draws the match's world from now on, if that is a new one.
func (s *session) adopt() error {
	world := s.match.world
	if world == s.cameras.world {
		return nil
	}
	s.tellWarnings()
	s.hud.CloseParts()
	s.renderer.Close() // first, since there may not be room for two
	s.options.Size, s.cameras.world, s.pace.lag, s.stale = s.size, world, 0, true
	var err error
	if s.renderer, err = render.Open(world, s.options); err != nil {
		return err
	}
	if err := cmp.Or(s.cameras.cut(0), s.hud.Adopt(world, s.renderer, parts)); err != nil {
		return err
	}
	return s.monitor.adopt(world, s.renderer)
}

// tellWarnings gives those of the renderer that are new.
func (s *session) tellWarnings() {
	for _, warning := range s.renderer.Warnings() {
		if !slices.Contains(s.match.warnings, warning) && !slices.Contains(s.told, warning) {
			console.Tell("warning: " + warning)
			s.told = append(s.told, warning)
		}
	}
}

func (s *session) close() {
	s.report(s.album.collect(0))
	s.hud.CloseParts()
	if s.cameras.close(); s.renderer != nil {
		s.tellWarnings()
		s.renderer.Close()
	}
}

// running reports whether time alone will move the battle.
func (s *session) running() bool {
	return !s.pace.paused && (!s.match.finished() || s.pace.lag > 0) || s.match.owed() > 0
}

// runsUnseen reports whether the battle goes on while the window is minimised.
func (s *session) runsUnseen() bool { return s.running() && s.match.feed.State().Shared }

// run draws frames until ctx ends, and sleeps while they would all be the same or unseen.
func (s *session) run(ctx context.Context) error {
	// The events that came during loading need a camera to act on.
	if err := s.aim(); err != nil {
		return err
	}
	var last time.Time // when the frame before began, if the battle has run since
	for {
		leaving := ctx.Err() != nil // a screenshot just before the end is still taken
		if err := s.catchUp(); err != nil || leaving {
			return err
		}
		shape, now := s.window.Shape(), time.Now()
		resting := shape.Hidden && !s.runsUnseen() || !s.stale && !s.running() && s.pace.steps == 0 && s.settling == 0
		fresh, err := s.monitor.refresh(now, resting)
		if err == nil && fresh && resting && !shape.Hidden {
			err = s.redraw(shape)
		}
		if err != nil {
			return err
		}
		if resting {
			last, s.meter = time.Time{}, meter{}
			s.inbox.wait(ctx, sooner(sooner(s.noticeTo, s.monitor.wake()), s.hud.UI.Wake()))
			continue
		}
		if err := s.frame(shape, now.Sub(cmp.Or(last, now))); err != nil {
			return err
		}
		if last = now; !s.running() {
			last = time.Time{}
		}
		// Swapping does not wait for every screen. This is a little faster than one, so as not to miss its beat.
		time.Sleep(time.Until(now.Add(time.Second * 9 / 10 / time.Duration(shape.Refresh))))
	}
}

// sooner takes the zero time for never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// catchUp acts on all that has happened since the last frame.
func (s *session) catchUp() error {
	for _, e := range s.inbox.take() {
		if s.stale = true; !s.hud.UI.Hear(e, s.hud.Lay) || s.seeker.hear(e, &s.overlay.timeline) {
			continue
		}
		s.pilot.Hear(e)
		if err := s.obey(e); err != nil {
			return err
		}
	}
	s.stale = s.stale || s.pilot.Moving()
	s.pilot.Advance(time.Now())
	if wake := s.hud.UI.Wake(); !wake.IsZero() && !time.Now().Before(wake) {
		s.stale = true
	}
	s.report(s.album.collect(mostPending))
	s.reload()
	if err := s.poll(); err != nil {
		return err
	}
	if !s.noticeTo.IsZero() && time.Now().After(s.noticeTo) {
		s.notice, s.noticeTo, s.stale = nil, time.Time{}, true
	}
	return nil
}

// poll hears the feed's news.
func (s *session) poll() error {
	notices, err := s.match.feed.Poll()
	for _, notice := range notices {
		s.announce(plain(console.Plain(notice)))
	}
	if over := s.match.outcome; err == nil {
		err = s.match.judge()
		s.stale = s.stale || s.match.outcome != over
	}
	if err != nil {
		return err
	}
	return s.adopt()
}

func (s *session) obey(e window.Event) error {
	c := commandOf(e)
	if c.setsPace() && s.match.feed.State().Shared {
		s.show(plain("A shared battle cannot be paused, or change its speed"))
		return nil
	}
	s.stale = s.stale || c != nothing || e.Kind == window.Exposed || e.Kind == window.Dragged
	switch c {
	case togglePause:
		s.pace.togglePause()
		s.meter = meter{}
	case singleStep:
		s.pace.step(e.Repeat)
	case faster:
		s.pace.faster()
		s.meter.changeSpeed()
	case slower:
		s.pace.slower()
		s.meter.changeSpeed()
	case followCamera:
		return s.follow(0)
	case nextCamera:
		return s.follow(1)
	case toggleHelp:
		s.help = !s.help
	case toggleNations:
		s.nations = !s.nations
	case toggleProfiler:
		if err := s.monitor.toggle(); err != nil { // a failure of the device ends the next frame
			s.warn(err)
		}
	case screenshot:
		return s.shoot()
	case saveBattle:
		return s.save()
	}
	return nil
}

// follow hands the picture to the camera so many on from the present one.
func (s *session) follow(on int) error {
	s.pilot.Yield()
	if err := s.cameras.cut(on); errors.Is(err, gpu.ErrEditedShader) { // one that no earlier camera needed
		s.warn(err)
	} else if err != nil {
		return err
	}
	return s.aim()
}

func (s *session) aim() (err error) {
	if !s.pilot.Free() {
		s.pilot.Directed, err = s.cameras.camera(s.pace.lag, s.size)
	}
	return err
}

func (s *session) warn(err error) {
	s.announce(lettering.Span{Text: "warning: " + err.Error(), Color: lettering.Amber})
}

// announce shows a notice for a while, and leaves it on standard error.
func (s *session) announce(text lettering.Span) {
	console.Tell(text.Text)
	s.show(text)
}

func (s *session) show(text lettering.Span) {
	s.notice, s.noticeTo, s.stale = lines{{text}}, time.Now().Add(noticeTime), true
}
