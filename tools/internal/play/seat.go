package play

import (
	"errors"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/menu"
)

// greet says whom the player commands, once that is settled. A guest knows of no players until it has heard of the lobby.
func (s *session) greet() {
	if st := s.state; st.side != s.greeted && !st.inLobby() && (!st.shared || st.network.Players > 0) {
		if s.greeted = st.side; st.side.Playing {
			s.tell(hud.Answer, "You command "+lettering.Name(s.hud.Scenario().Nations[st.side.Nation].Name))
		}
	}
}

// seat gives the interface the feed's side, and reports whether that is a new one.
func (s *session) seat() (changed bool) {
	g, side := s.hud, s.state.side
	if g.Delay = s.state.network.Delay; side == (menu.Side{Nation: g.Nation, Playing: g.Playing()}) {
		return false
	}
	if g.Nation, g.Send = side.Nation, nil; side.Playing {
		g.Send = s.give
	}
	return true
}

func (s *session) give(order scenario.Order) error {
	if err := s.match.give(order); err != nil {
		return errors.New(menu.Sentence(err.Error()))
	}
	s.ordered = true
	return nil
}

// changeSides starts the interface afresh, since its selection and control groups were another nation's.
func (s *session) changeSides() error {
	g := s.hud
	g.CloseParts()
	g.Selection, g.Window, s.stale = hud.Selection{Version: g.Selection.Version + 1}, "", true
	clear(g.Bands[:])
	if err := g.Adopt(s.match.world, s.renderer, parts); err != nil || !g.Playing() {
		return err
	}
	return s.pilot.GoHome(s.match.world, g.Nation)
}
