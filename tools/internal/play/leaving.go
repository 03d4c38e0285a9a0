package play

import "github.com/myriad-sim/myriad/tools/internal/menu"

func (s *shell) unsavedPainting() bool { return s.editor != nil && s.editor.Unsaved() }

func (s *shell) unsavedSkill() bool { return s.workshop != nil && s.workshop.Unsaved() }

// leave quits, once the workshop and the sandbox have asked about any work that is not saved.
func (s *shell) leave() {
	if s.unsavedSkill() {
		if s.workshop.Settle(s.leave); s.at.screen != workshopScreen {
			s.next = stop{screen: workshopScreen}
		}
		return
	}
	if !s.unsavedPainting() {
		s.quit()
		return
	}
	if s.editor.Settle(s.quit); s.at.screen != sandboxScreen {
		s.next = stop{screen: sandboxScreen}
	}
}

// guard keeps the window from closing at once while work would be lost. A second request while a question is open closes it.
func (s *shell) guard(unsaved bool) {
	s.asked = s.asked && s.u.Busy()
	s.guarded.Store(!s.asked && (unsaved || s.unsavedPainting() || s.unsavedSkill()))
}

// atRisk reports whether leaving would lose something.
func (s *session) atRisk() bool {
	if s.seeker != nil || s.match.final {
		return false
	}
	return s.state.shared || s.ordered || s.match.world.Tick() != s.saved
}

// loss says what leaving costs.
func (s *session) loss() string {
	switch {
	case s.lobby == nil:
		return "What has happened since the game was last saved will be lost."
	case s.lobby.Party.Hosting():
		return "You are the host, so the game ends for every player."
	case s.state.inLobby():
		return "Your nation will be free for another player."
	}
	return "The others play on, and a computer leader takes your nation."
}

// unlessAtRisk acts at once, or else asks first.
func (s *session) unlessAtRisk(verb string, act func()) {
	if s.report(s.album.collect(0)); s.atRisk() { // a save that is on its way may yet fail
		s.dialogs.Open(menu.Confirm(verb+"?", s.loss(), verb, act))
	} else {
		act()
	}
}
