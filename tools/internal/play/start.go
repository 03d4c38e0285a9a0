package play

import (
	"context"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/sandbox"
)

func (s *shell) newStart(ctx context.Context) *menu.Start {
	start := &menu.Start{Options: s.options, Shelf: s.shelf, Quit: s.leave, Sandbox: func() { s.next = stop{screen: sandboxScreen} }}
	start.Workshop = func() { s.next = stop{screen: workshopScreen} }
	start.Play = func(setup battle.Setup, side menu.Side) {
		if b, err := readBout(setup, &side); err != nil {
			start.Dialogs.Open(menu.Alert("It cannot be played", err))
		} else {
			s.fight(b)
		}
	}
	start.Host = func(h menu.Hosting) {
		const checks = scenario.TicksPerSecond
		terms := lockstep.Terms{Players: 1, Attended: true, Nation: h.Nation, Watch: h.Watch, Speed: h.Speed, Checks: checks}
		s.connect(ctx, "Opening the lobby…", "The game cannot be hosted", func(context.Context) (*netplay.Game, error) {
			return netplay.Host(h.Setup, h.Address, terms, netplay.Files{}, &outfile.Set{})
		})
	}
	start.Join = func(j menu.Joining) {
		call := lockstep.Call{Address: j.Address.String(), Code: j.Code}
		s.connect(ctx, "Calling "+call.Address+", and fetching the battle…", "The game cannot be joined", func(ctx context.Context) (*netplay.Game, error) {
			return netplay.Join(ctx, call, netplay.Files{}, &outfile.Set{})
		})
	}
	return start
}

// connect starts a network game on another goroutine, so that the player can give up meanwhile.
func (s *shell) connect(ctx context.Context, doing, failed string, start func(context.Context) (*netplay.Game, error)) {
	type answer struct {
		bout *bout
		err  error
	}
	ctx, cancel := context.WithCancel(ctx)
	answers := make(chan answer, 1)
	go func() {
		var a answer
		var game *netplay.Game
		if game, a.err = start(ctx); a.err == nil {
			a.bout, a.err = sharedBout(game)
		}
		answers <- a
		s.inbox.ring()
	}()
	finished := func() bool {
		if len(answers) == 0 {
			return false
		}
		cancel()
		if a := <-answers; a.err != nil {
			s.start.Dialogs.Open(menu.Alert(failed, a.err))
		} else {
			s.start.Dialogs = nil
			s.fight(a.bout)
		}
		return true
	}
	s.start.Dialogs.Open(menu.Waiting("One moment", doing, finished, func() {
		cancel()
		go func() {
			if a := <-answers; a.err == nil {
				a.bout.feed.Close()
			}
		}()
	}))
}

func (s *shell) showStart(ctx context.Context) error {
	s.window.SetTitle("Myriad")
	s.start.Refresh()
	return s.showScreen(ctx, &s.start.Dialogs, prefs.Always, func() { s.start.Lay(s.u) })
}

func (s *shell) showSandbox(ctx context.Context) error {
	if s.window.SetTitle("Myriad: the sandbox"); s.editor == nil {
		s.editor = sandbox.New(s.u, s.options.Prefs, s.device)
		s.editor.Leave = func() { s.next = stop{screen: startScreen} }
		s.editor.Run = func(painted *scenario.Scenario) {
			if b, err := localBout(battle.Afresh(painted), &menu.Side{}); err != nil {
				s.editor.Fail(err)
			} else {
				b.painted = true
				s.fight(b)
			}
		}
	}
	var dialogs menu.Stack
	return s.showScreen(ctx, &dialogs, prefs.InSandbox, func() {
		s.editor.Lay()
		dialogs.Lay(s.u)
	})
}
