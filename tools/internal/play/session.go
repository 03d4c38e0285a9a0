package play

import (
	"cmp"
	"context"
	"errors"
	"image"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/pilot"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	// Under a vertex budget, detail comes back over several frames, so a picture that stops moving is drawn for a while.
	settlingFrames = 20
	// lobbyTime is how often a game that has yet to start listens to the network.
	lobbyTime = 40 * time.Millisecond
)

// session is a match in the window.
type session struct {
	*shell
	bout     *bout
	match    *match
	state    state  // the feed's, as last polled
	local    *local // the feed, unless it is shared
	renderer *render.Renderer
	cameras  *cameras
	pilot    *pilot.Pilot
	hud      *hud.Game
	seeker   *seeker
	tape     *battle.Tape
	pace     pace
	meter    meter
	monitor  monitor
	hearing  hearing
	traced   string // the name of its trace, if it has one

	dialogs   menu.Stack
	lobby     *menu.Lobby   // nil unless it is shared
	console   *menu.Console // nil while it is closed
	profiler  profilerPanel
	greeted   menu.Side // the last that the player was told of
	fate      fate
	dismissed bool           // the banner of that
	chores    []func() error // that a pass has asked for, and that cannot be done within one

	saved   scenario.Tick // when it was opened, or last saved
	ordered bool          // since then

	detail   render.Options // the renderer's, but for its size
	size     image.Point
	drawing  time.Duration // that the last frame took
	stale    bool          // the window does not show the present state
	settling int           // frames still to draw, though nothing moves
	drawn    view          // in the last frame
}

// newSession returns one that must be opened and closed.
func newSession(sh *shell, b *bout, m *match, tape *battle.Tape) *session {
	sh.noteOptions()
	s := &session{
		shell: sh, bout: b, match: m, tape: tape, pilot: pilot.New(m.world, sh.options.Prefs),
		pace:  pace{speed: cmp.Or(sh.plan.Speed, sh.options.Speed), paused: sh.plan.Paused, clock: time.Now},
		stale: true, saved: m.world.Tick(), detail: sh.renderOptions(),
	}
	if b.pace != nil {
		s.pace.speed, s.pace.paused = b.pace.speed, b.pace.paused
	}
	switch f := b.feed.(type) {
	case *local:
		s.local, s.seeker = f, newSeeker(f)
	case shared:
		s.lobby, s.pace.speed, s.pace.paused = &menu.Lobby{Party: f, Copy: sh.window.Copy}, f.Speed(), false
	}
	shape := sh.window.Shape()
	s.size = drawable(shape.Size)
	s.pilot.Shape = window.Shape{Size: s.size, Scale: shape.Scale}
	s.hud = &hud.Game{UI: sh.u, Prefs: sh.options.Prefs, Pilot: s.pilot, World: m.world, Size: s.size, Replaying: s.seeker != nil}
	return s
}

func (s *session) open() (err error) {
	var recorded *replay.Replay
	if s.seeker != nil {
		recorded = s.local.origin.Replay
	}
	if s.cameras, err = newCameras(s.match.world, recorded, s.bout.camera); err != nil {
		return err
	}
	s.state = s.match.feed.State()
	s.seat()
	if err := cmp.Or(s.reopen(), s.aim()); err != nil {
		return err
	}
	for _, warning := range s.bout.warnings {
		s.tell(hud.Warning, warning)
	}
	if s.misread != nil {
		s.tell(hud.Warning, s.misread.Error())
		s.misread = nil
	}
	if s.trace != nil {
		err = s.monitor.record(s.trace)
		s.traced, s.trace = s.plan.Trace, nil
	}
	if err == nil && s.plan.Profile {
		err = s.monitor.toggle()
	}
	if err == nil && s.bout.camera == "" {
		err = s.lookAsSaved()
	}
	s.greet()
	s.u.Resize(s.size, s.options.Scale)
	s.u.Lay(time.Now(), s.lay) // so that the events that came during loading meet this screen
	return err
}

// lookAsSaved puts the camera where a saved game had it, or else on the player's nation.
func (s *session) lookAsSaved() error {
	if view := s.bout.view; view != nil && isPossible(*view, s.hud.Scenario()) {
		s.pilot.Directed = render.Camera(*view)
		s.pilot.JumpTo(view.Target)
	} else if s.hud.Playing() {
		return s.pilot.GoHome(s.match.world, s.hud.Nation)
	}
	return nil
}

// reopen draws the match's world with a new renderer, and makes the parts anew.
func (s *session) reopen() (err error) {
	s.closeRenderer() // first, since there may not be room for two
	world := s.match.world
	s.detail.Size, s.stale = s.size, true
	if s.renderer, err = render.Open(world, s.detail); err != nil {
		return err
	}
	s.warn(s.renderer.Warnings()...)
	return cmp.Or(s.hud.Adopt(world, s.renderer, parts), s.monitor.adopt(world, s.renderer))
}

func (s *session) closeRenderer() {
	s.hearing.close()
	if s.hud.CloseParts(); s.renderer != nil {
		s.warn(s.renderer.Warnings()...)
		s.renderer.Close()
		s.renderer = nil
	}
}

// adopt draws the match's world from now on, if that is a new one.
func (s *session) adopt() error {
	if s.match.world == s.cameras.world {
		return nil
	}
	s.cameras.world, s.pace.lag, s.dismissed = s.match.world, 0, false
	if err := s.reopen(); err != nil {
		return err
	}
	return s.cameras.cut(0)
}

func (s *session) close() {
	tellKept(s.album.collect(0))
	if s.closeRenderer(); s.cameras != nil {
		s.cameras.close()
	}
}

// held reports whether a dialog or the lobby keeps the battle still.
func (s *session) held() bool { return len(s.dialogs) > 0 && !s.state.shared || s.state.inLobby() }

// running reports whether time alone will move the battle.
func (s *session) running() bool {
	return !s.pace.paused && !s.held() && (!s.match.finished() || s.pace.lag > 0) || s.match.owed() > 0
}

// run draws frames until ctx ends or the player leaves, and sleeps while they would all be the same or unseen.
func (s *session) run(ctx context.Context) error {
	defer s.speaker.SetVolume(0)
	var last time.Time // when the frame before began, if the battle has run since
	for {
		ending := ctx.Err() != nil // a screenshot just before the end is still taken
		if err := s.catchUp(); err != nil || ending || s.leaving() {
			return err
		}
		shape, now, running := s.window.Shape(), time.Now(), s.running()
		resting := shape.Hidden && (!running || !s.state.shared) || !s.stale && !running && s.pace.steps == 0 && s.settling == 0
		s.speaker.SetVolume(s.volume(shape))
		fresh, err := s.monitor.refresh(now, resting)
		if err == nil && fresh && resting && !shape.Hidden {
			err = s.draw() // it is not measured, or it would call for another reading
		}
		if err != nil {
			return err
		}
		if resting || !running {
			last = time.Time{}
		}
		if resting {
			s.meter = meter{}
			s.inbox.wait(ctx, s.wake(shape))
			continue
		}
		if err := s.frame(shape, now.Sub(cmp.Or(last, now))); err != nil {
			return err
		}
		if running {
			last = now
		}
		rest(shape, now)
	}
}

// wake returns when a resting window has work, or the zero time for never.
func (s *session) wake(shape window.Shape) time.Time {
	wake := s.monitor.wake()
	if !shape.Hidden {
		wake = sooner(wake, s.u.Wake())
	}
	if s.state.inLobby() {
		wake = sooner(wake, time.Now().Add(lobbyTime))
	}
	return wake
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
	for e := range s.inbox.take() {
		if err := s.hear(e); err != nil || s.leaving() {
			return err
		}
	}
	s.guard(s.ordered && s.atRisk())
	wake := s.u.Wake()
	s.stale = s.stale || s.pilot.Moving() || !wake.IsZero() && !time.Now().Before(wake)
	s.pilot.Advance(time.Now())
	s.report(s.album.collect(mostPending))
	s.reload()
	return s.poll()
}

func (s *session) hear(e window.Event) error {
	if s.stale = true; e.Kind == window.Closed {
		s.asked = true
		s.unlessAtRisk("Quit", s.leave)
	}
	if s.u.Hear(e, s.lay) {
		s.pilot.Hear(e)
	}
	for len(s.chores) > 0 {
		chore := s.chores[0]
		s.chores = s.chores[1:]
		if err := chore(); err != nil {
			return err
		}
	}
	return cmp.Or(s.hud.Err(), s.heedOptions(), s.takeState())
}

// later has something done once the pass is over.
func (s *session) later(chore func() error) { s.chores = append(s.chores, chore) }

// heedOptions acts on those that have just been changed.
func (s *session) heedOptions() error {
	before := s.noteOptions()
	if s.options.Speed != before.Speed && !s.state.shared {
		s.setSpeed(s.options.Speed)
	}
	if s.options.Quality == before.Quality {
		return nil
	}
	detail := s.detail
	s.detail = s.renderOptions()
	err := s.reopen()
	if err != nil && s.renderer == nil && s.device.Err() == nil {
		s.dialogs.Open(menu.Alert("The quality stays as it was", err))
		s.detail, s.options.Quality, s.noted.Quality = detail, before.Quality, before.Quality
		s.keepOptions()
		return s.reopen()
	}
	return err
}

func (s *session) setSpeed(speed float64) {
	s.pace.speed = speed
	s.meter.changeSpeed()
}

// poll hears the feed's news.
func (s *session) poll() error {
	notices, err := s.match.feed.Poll()
	for _, notice := range notices {
		console.Tell(notice)
		s.tell(hud.Answer, byTheClock(notice))
	}
	if over := s.match.outcome; err == nil {
		err = s.match.judge()
		s.stale = s.stale || s.match.outcome != over
	}
	if err == nil {
		err = s.adopt()
	}
	if err != nil {
		return err
	}
	return s.takeState()
}

func (s *session) takeState() error {
	before := s.state
	s.state = s.match.feed.State()
	s.stale = s.stale || s.state.network.Lobby != before.network.Lobby || s.state.network.Offline != before.network.Offline
	if s.greet(); s.seat() {
		return s.changeSides()
	}
	return nil
}

// follow hands the picture to the camera so many on from the present one.
func (s *session) follow(on int) error {
	s.pilot.Yield()
	if err := s.cameras.cut(on); errors.Is(err, gpu.ErrEditedShader) { // one that no earlier camera needed
		s.complain(err.Error())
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
