package play

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/sandbox"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/sound/speaker"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
	"github.com/myriad-sim/myriad/tools/internal/workshop"
)

// pane is what the shell needs of a window.
type pane interface {
	Shape() window.Shape
	Present(*gpu.Target)
	Swap()
	SetTitle(string)
	FullScreen() bool
	SetFullScreen(bool)
	Copy(string)
}

// desktopPane is a real one.
type desktopPane struct{ *window.Window }

func (desktopPane) Present(t *gpu.Target) { t.Present() }

// shell is all that outlasts a battle. But for listen, it belongs to the goroutine of the device.
type shell struct {
	*Game
	options *prefs.File
	noted   prefs.Prefs // the options, as they were last acted on
	misread error       // why they are the defaults, until the screen has said so
	shelf   slots.Shelf
	inbox   *inbox
	quit    func()
	// guarded says that closing the window would lose work, so the first request to do so only asks.
	guarded atomic.Bool
	asked   bool // that question is open

	window   pane
	device   *gpu.Device
	u        *ui.Context
	painter  *ui.Painter
	throttle *throttle
	album    *album
	speaker  speaker.Speaker
	reloader reloader
	helped   bool // the player has seen the keys
	start    *menu.Start
	editor   *sandbox.Editor    // nil until it is first opened
	workshop *workshop.Workshop // likewise

	at, next stop
	outcome  *battle.Outcome // of the last battle
	mishaps  error           // of the files of those before
}

// stop is a screen of the window's. The zero value is none.
type stop struct {
	screen screen
	bout   *bout
}

type screen int

const (
	startScreen screen = iota + 1
	sandboxScreen
	workshopScreen
	battleScreen
)

func newShell(g *Game, options *prefs.File, shelf slots.Shelf, quit func()) *shell {
	s := &shell{Game: g, options: options, noted: *options.Prefs, shelf: shelf, inbox: newInbox(), quit: quit, u: ui.New(), speaker: speaker.None{}, next: stop{screen: startScreen}}
	if s.album = newAlbum(s.inbox.ring); g.first != nil {
		s.fight(g.first)
	} else if g.plan.Workshop != nil {
		s.next = stop{screen: workshopScreen}
	}
	return s
}

// listen is the main thread's.
func (s *shell) listen(_ *window.Window, e window.Event) {
	if e.Kind == window.Closed && !s.guarded.Swap(false) {
		s.quit()
	} else {
		s.inbox.post(e)
	}
}

// fight has a battle come next.
func (s *shell) fight(b *bout) { s.next = stop{battleScreen, b} }

// leaving reports whether the present screen is to make way for another.
func (s *shell) leaving() bool { return s.next != stop{} }

// run shows one screen after another, until ctx ends. The command line's battle has a result even if it has ended already.
func (s *shell) run(ctx context.Context, d *gpu.Device, w pane) (err error) {
	s.device, s.window, s.reloader = d, w, newReloader(ctx, s.plan.Shaders, s.inbox.ring)
	if s.throttle, err = newThrottle(d); err != nil {
		return err
	}
	if s.painter, err = ui.NewPainter(d); err != nil {
		return err
	}
	defer s.painter.Close()
	for s.start = s.newStart(ctx); err == nil && (ctx.Err() == nil || s.next.bout != nil && s.next.bout == s.first); {
		s.u.Forget()
		switch s.at, s.next = s.next, (stop{}); s.at.screen {
		case startScreen:
			err = s.showStart(ctx)
		case sandboxScreen:
			err = s.showSandbox(ctx)
		case workshopScreen:
			err = s.showWorkshop(ctx)
		case battleScreen:
			err = s.recoverFrom(s.showBattle(ctx, s.at.bout))
		}
	}
	s.close()
	return err
}

// recoverFrom shows the failure of a battle that the player chose in the window. That of the command line's ends the command.
func (s *shell) recoverFrom(failure error) error {
	b := s.at.bout
	if s.at.bout = nil; failure == nil || b == s.first || s.device.Err() != nil {
		s.first = nil
		return failure
	}
	console.Warn(failure.Error())
	if s.next.bout != nil {
		s.next.bout.feed.Close()
	}
	if b.painted {
		s.next = stop{screen: sandboxScreen}
		s.editor.Fail(failure)
	} else {
		s.next = stop{screen: startScreen}
		s.start.Dialogs.Open(menu.Alert("The battle cannot go on", failure))
	}
	return nil
}

// close ends what no battle has used or ended.
func (s *shell) close() {
	if s.next.bout != nil {
		s.next.bout.feed.Close()
	}
	if s.editor != nil {
		s.editor.Close()
	}
	if s.trace != nil {
		s.trace.Withdraw()
	}
	tellKept(s.album.collect(0))
	s.keepOptions()
	var rest battle.Outcome
	if s.tape.End(&rest); s.outcome != nil {
		s.outcome.Fail(errors.Join(s.mishaps, rest.Failure()))
	}
}

// noteOptions returns them as they were at the last call. One that the player has changed overrides its flags from then on.
func (s *shell) noteOptions() (before prefs.Prefs) {
	if before, s.noted = s.noted, *s.options.Prefs; s.noted.Speed != before.Speed {
		s.plan.Speed = 0
	}
	if s.noted.Quality != before.Quality {
		s.plan.Samples, s.plan.VertexBudget = 0, nil
	}
	return before
}

// renderOptions returns those that the flags and the player's quality ask for, with no size.
func (s *shell) renderOptions() render.Options {
	return s.plan.options(s.options.Quality, s.device.Info().Software)
}

// keepOptions writes those that a panel has changed.
func (s *shell) keepOptions() {
	if aside, err := s.options.Write(); err != nil {
		s.warn("the options were not written: " + err.Error())
	} else if aside != "" {
		console.Tell("The damaged options are kept as " + aside)
	}
}

func (s *shell) showBattle(ctx context.Context, b *bout) error {
	defer b.feed.Close()
	s.warn(b.warnings...)
	s.window.SetTitle(titleOf(b.feed.Scenario(), "loading"))
	tape := s.lend(b)
	if err := s.flash(func() { menu.Loading(s.u, b.feed.Scenario().Name) }); err != nil {
		return err
	}
	if err := b.feed.Open(s.device); err != nil {
		return err
	}
	m := &match{feed: b.feed, warnings: b.warnings}
	if err := m.judge(); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return s.conclude(m)
	}
	session := newSession(s, b, m, tape)
	defer session.close()
	err := session.open()
	if err == nil {
		err = session.run(ctx)
	}
	if err = cmp.Or(err, session.monitor.close()); err != nil {
		return err
	}
	s.keepOptions()
	if l, ok := b.feed.(*local); ok && ctx.Err() == nil && s.next.bout != nil {
		if next, ok := s.next.bout.feed.(*local); ok && tape.Follows(next.origin) {
			l.handedOn, next.tape = true, tape
		}
	}
	if err := s.conclude(m); err != nil {
		return err
	}
	if s.outcome.Trace = session.traced; session.monitor.timers.Timing != "" {
		s.outcome.Timers = &session.monitor.timers
	}
	return nil
}

// lend gives the tape to the first battle that can be recorded, and returns the one that a battle has.
func (s *shell) lend(b *bout) *battle.Tape {
	switch f := b.feed.(type) {
	case *local:
		if s.tape.Fresh() && f.origin.Replay == nil {
			f.tape = s.tape
		}
		return f.tape
	case shared:
		if s.tape.Fresh() {
			f.Record(s.tape)
		}
		return f.Tape()
	}
	return nil
}

// conclude makes a match's outcome the last, and tells of the files of the one before, which will not be printed.
func (s *shell) conclude(m *match) error {
	outcome, err := m.result()
	if err != nil {
		return err
	}
	if before := s.outcome; before != nil {
		if before.Record != nil {
			console.Tell("Recorded " + before.Record.String())
		}
		if before.Network == nil { // the screen has told of a game that was lost sight of
			s.mishaps = errors.Join(s.mishaps, before.Failure())
		}
	}
	if f, ok := m.feed.(shared); ok {
		s.Told = append(s.Told, f.Told()...)
	}
	outcome.Shaders = s.reloader.edits
	s.outcome = &outcome
	return nil
}
