package play

import (
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/slots"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// lay lays out a battle's whole screen, from the lowest.
func (s *session) lay() {
	u, g := s.u, s.hud
	s.noteFate()
	// Whatever else can be cancelled asks later, and so hears Escape in place of this.
	if u.Escaped() || s.pressed(prefs.Menu) {
		s.openMenu()
	}
	s.layPaceKeys()
	s.layKeys()
	places := g.Places()
	s.layBar(places)
	s.profiler.lay(u, s.monitor.reading(), s.layStatus(places.Status).Y, places.Card.Y-ui.Gap)
	if s.seeker != nil {
		s.seeker.layKeys(g)
		s.seeker.lay(g)
	}
	g.Lay()
	if s.fate.stage != fighting && !s.dismissed && g.Window == "" {
		s.layBanner(places.Middle)
	}
	s.layConsole(places)
	if s.state.inLobby() && len(s.dialogs) == 0 && s.lobby.Lay(u) {
		s.dialogs.Open(menu.Confirm("Leave the lobby?", s.loss(), "Leave", s.goToStart))
	}
	if s.dialogs.Lay(u); s.layWindowKeys() {
		s.later(s.shoot)
	}
}

// whyNotPace returns "" if the player can pause, and change the speed.
func (s *session) whyNotPace() string {
	if s.state.shared {
		return "A network game cannot be paused, or change its speed"
	}
	return ""
}

// togglePause brings back the banner of a battle that is over, since that says how to go on.
func (s *session) togglePause() {
	if s.dismissed && s.match.finished() {
		s.dismissed = false
		return
	}
	s.pace.togglePause()
	s.meter = meter{}
}

func (s *session) layPaceKeys() {
	stepped, repeat := s.options.Struck(s.u, prefs.Step)
	paused, faster, slower := s.pressed(prefs.Pause), s.pressed(prefs.SpeedUp), s.pressed(prefs.SlowDown)
	switch why := s.whyNotPace(); {
	case why != "" && (stepped || paused || faster || slower):
		s.hud.Refuse(why)
	case stepped:
		s.pace.step(repeat)
	case paused:
		s.togglePause()
	case faster:
		s.setSpeed(prefs.Faster(s.pace.speed))
	case slower:
		s.setSpeed(prefs.Slower(s.pace.speed))
	}
}

func (s *session) layKeys() {
	switch {
	case s.pressed(prefs.BackToCamera):
		s.later(s.goBack)
	case s.pressed(prefs.NextCamera):
		s.later(func() error { return s.follow(1) })
	case s.pressed(prefs.Help):
		s.openHelp()
	case s.pressed(prefs.Profiler):
		s.later(s.toggleProfiler)
	case s.pressed(prefs.Mute):
		s.toggleMute()
	case s.pressed(prefs.QuickSave):
		s.later(func() error { return s.save(slots.Quick) })
	case s.pressed(prefs.QuickLoad):
		s.later(s.quickLoad)
	}
}

// goBack takes a player home, and one who watches back to the camera.
func (s *session) goBack() error {
	if s.hud.Playing() {
		return s.pilot.GoHome(s.match.world, s.hud.Nation)
	}
	return s.follow(0)
}

func (s *session) toggleProfiler() error {
	if err := s.monitor.toggle(); err != nil { // a failure of the device ends the next frame
		s.complain(err.Error())
	}
	return nil
}

func (s *session) openHelp() {
	scope := prefs.Always
	if s.seeker != nil {
		scope = prefs.InReplay
	}
	s.helped = true
	s.dialogs.Open(menu.Help(s.options, scope))
}

func (s *session) layConsole(places hud.Places) {
	toggled := s.pressed(prefs.Console)
	if s.console == nil {
		if toggled {
			s.console = &menu.Console{}
		}
		return
	}
	room := places.Middle
	room = room.Top(min(room.H, 300))
	entry, closed := s.console.Lay(s.u, room.Left(min(room.W, 760)), s.hud.Log)
	if entry != nil {
		s.pilot.LookAt(*entry.At)
	}
	if closed || toggled {
		s.console = nil
	}
}
