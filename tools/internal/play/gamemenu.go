package play

import (
	"path/filepath"

	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

func (s *session) openMenu() {
	title := "Paused"
	if s.state.shared || s.match.outcome != nil {
		title = "Menu"
	}
	s.dialogs.Open(menu.Menu(title, s.menuItems, func() bool { return s.pressed(prefs.Menu) }))
}

func (s *session) resume() { s.dialogs = nil }

func (s *session) menuItems() (items []menu.Item) {
	add := func(label, locked string, act func()) {
		items = append(items, menu.Item{Button: ui.Button{Label: label, Locked: locked}, Act: act})
	}
	if s.match.canPlayOn() {
		add("Play on", "", s.playOn)
	} else {
		add("Resume", "", s.resume)
	}
	add("Save…", s.whyNotSave(), s.openSave)
	if !s.state.shared {
		add("Load…", "", s.openLoad)
	}
	add("Options", "", func() { s.dialogs.Open(menu.Options(s.options, false)) })
	add("Keys and mouse", "", s.openHelp)
	switch {
	case s.state.shared:
		add("Players", "", func() { s.dialogs.Open(s.lobby.Lay) })
	case s.seeker == nil:
		add("Change nation…", s.whyNotChangeSides(), s.chooseSide)
		add("Restart", "", func() { s.unlessAtRisk("Restart", s.restart) })
	}
	if s.bout.painted {
		add("Back to the sandbox", "", s.goToSandbox)
	}
	add("Start screen", "", func() { s.unlessAtRisk("Leave", s.goToStart) })
	add("Quit", "", func() { s.unlessAtRisk("Quit", s.leave) })
	return items
}

func (s *session) goToStart() { s.next = stop{screen: startScreen} }

// goToSandbox asks only if the player has given orders, since the battle can be run again.
func (s *session) goToSandbox() {
	leave := func() { s.next = stop{screen: sandboxScreen} }
	if s.ordered {
		s.unlessAtRisk("Leave", leave)
	} else {
		leave()
	}
}

func (s *session) playOn() {
	s.match.playOn()
	s.dialogs, s.dismissed, s.pace.paused = nil, false, false
}

func (s *session) restart() {
	side := s.state.side
	s.fight(&bout{feed: &local{origin: battle.Afresh(s.local.Scenario()), wanted: &side}, painted: s.bout.painted})
}

// whyNotChangeSides returns "" if the player can.
func (s *session) whyNotChangeSides() string {
	switch {
	case s.local == nil || s.seeker != nil:
		return "Not in a replay or a network game"
	case s.match.outcome != nil:
		return "The battle is over"
	case len(standing.Nations(s.local.Scenario())) == 0:
		return "The scenario has no nation to command"
	}
	return ""
}

func (s *session) chooseSide() {
	s.dialogs.Open(menu.ChooseSide(s.local.Scenario(), s.state.side, func(side menu.Side) {
		if s.resume(); s.whyNotChangeSides() == "" {
			s.later(func() error { return s.local.take(side) })
		}
	}))
}

func (s *session) openSave() {
	s.report(s.album.collect(0))
	s.dialogs.Open(menu.Save(s.shelf, slots.Suggest(s.hud.Scenario().Name, s.match.tick()), func(name string) {
		s.resume()
		s.later(func() error { return s.save(name) })
	}))
}

func (s *session) openLoad() {
	s.report(s.album.collect(0))
	s.dialogs.Open(menu.Load(s.shelf, func(path string) {
		s.unlessAtRisk("Load", func() { s.later(func() error { return s.load(path) }) })
	}))
}

// quickLoad asks first only if the quick save is of another game.
func (s *session) quickLoad() error {
	s.report(s.album.collect(0))
	switch slot, exists := s.shelf.Find(slots.Quick); {
	case s.state.shared:
		s.hud.Refuse("A network game cannot be loaded; its host can start another from a save")
	case !exists:
		s.hud.Refuse("There is no quick save yet")
	case s.bout.quick:
		return s.load(slot.Path)
	default:
		s.unlessAtRisk("Load", func() { s.later(func() error { return s.load(slot.Path) }) })
	}
	return nil
}

// load has a file's battle come next. If that cannot be read, this one goes on.
func (s *session) load(path string) error {
	if err := s.flash(func() { menu.Loading(s.u, filepath.Base(path)) }); err != nil {
		return err
	}
	b, err := readBout(battle.Setup{Scenario: path}.Recognised(), nil)
	if err != nil {
		s.dialogs.Open(menu.Alert("It cannot be loaded", err))
		s.u.Lay(s.u.Now, s.lay)
		return nil
	}
	quick, _ := s.shelf.Find(slots.Quick)
	b.pace, b.quick = new(s.pace), path == quick.Path
	b.painted = s.bout.painted && s.bout.quick && b.quick
	s.fight(b)
	return nil
}
