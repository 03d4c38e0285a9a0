package play

import (
	"image/color"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// headline says how the battle has ended, for this player.
func (s *session) headline() (text, account string, c color.NRGBA) {
	o, status := s.match.outcome, s.status()
	if o == nil {
		return "Your nation has fallen", "It has no units or buildings left. The battle goes on without it.", ui.Bad
	}
	after := " after " + lettering.Clock(float64(o.Ticks)) + "."
	switch {
	case o.Winner != nil:
		winner := menu.SideNamed(status.scenario, *o.Winner).Nation
		if !s.hud.Playing() {
			return s.victors(winner), "The battle is decided" + after + reasonFor(o.Victory), ui.Gold
		}
		account = s.victors(winner) + after + reasonFor(o.Victory)
		if s.match.world.Relation(s.hud.Nation, winner) == scenario.Alliance {
			return "Victory", account, ui.Good
		}
		return "Defeat", account, ui.Bad
	case o.Ending == battle.Decided:
		return status.verdict(), "The battle is decided" + after, ui.Gold
	case o.Replay != nil:
		return "The replay is over", "Its bar goes back to any time.", ui.Gold
	case s.match.canPlayOn():
		return "Time is up", "The scenario stops undecided" + after + "\nYou can play on, with no limit.", ui.Gold
	case o.Ending == battle.OutOfTicks:
		return "Time is up", "The battle is undecided" + after, ui.Gold
	case o.Failure() != nil:
		return "The game is broken off", menu.Sentence(byTheClock(menu.Account(o.Failure()))) + ".", ui.Bad
	}
	return "The game is broken off", "The host has ended it" + after, ui.Gold
}

// victors says who wins: a result names one nation, which stands for its allies too.
func (s *session) victors(winner scenario.NationID) string {
	nations := standing.Nations(s.hud.Scenario())
	var allies []string
	for i, nation := range nations {
		if id := scenario.NationID(i); id != winner && s.match.world.Relation(winner, id) == scenario.Alliance {
			allies = append(allies, lettering.Name(nation.Name))
		}
	}
	name := lettering.Name(nations[winner].Name)
	switch len(allies) {
	case 0:
		return name + " wins"
	case 1:
		return name + " and " + allies[0] + " win as allies"
	}
	return name + " and its allies win"
}

// reasonFor returns a further line, since a side can lose while it still has units.
func reasonFor(v *battle.Victory) string {
	switch {
	case v == nil:
		return ""
	case v.Territory() != "":
		return "\nIt was won by " + lettering.Legible(v.Territory()) + "."
	case v.Zone != "":
		return "\nIt was won by holding " + lettering.Name(v.Zone) + "."
	case len(v.Destroyed) > 0:
		return "\nIt was won by destroying " + lettering.Name(strings.Join(v.Destroyed, ", ")) + "."
	case v.Seconds > 0:
		return "\nIt was won on time."
	}
	return "\nNo other side has a building, or a unit that is not fleeing."
}

// whatNext lists the banner's buttons.
func (s *session) whatNext() (items []menu.Item) {
	add := func(label string, act func()) {
		items = append(items, menu.Item{Button: ui.Button{Label: label, On: items == nil}, Act: act})
	}
	if s.match.canPlayOn() {
		add("Play on", s.playOn)
	}
	if s.whyNotChangeSides() == "" {
		add("Change nation…", s.chooseSide)
	}
	if s.bout.painted {
		add("Sandbox", s.goToSandbox)
	}
	switch {
	case s.seeker != nil:
		add("Watch again", func() { s.local.seek(0) })
	case s.local != nil:
		add("Restart", func() { s.unlessAtRisk("Restart", s.restart) })
	}
	add("Start screen", func() { s.unlessAtRisk("Leave", s.goToStart) })
	add("Look around", func() { s.dismissed = true })
	return items
}

func (s *session) layBanner(within ui.Rect) {
	u, items := s.u, s.whatNext()
	text, account, c := s.headline()
	width := min(max(480, float64(len(items))*136), within.W)
	style := ui.Style{Align: ui.Centre}
	lines := u.Wrap(account, width-4*ui.Margin, 0)
	within.Top(within.H / 12)
	strip := within.Top(118 + float64(len(lines))*style.LineHeight())
	room := u.Panel(strip.Centred(width, strip.H)).Inset(ui.Margin)
	headline := ui.Style{Size: ui.Huge, Color: c, Align: ui.Centre}
	if u.Width(text, ui.Huge) > room.W {
		headline.Size = ui.Large
	}
	u.Text(room.Top(40), text, headline)
	foot := room.Bottom(ui.RowHeight + ui.Gap)
	u.Paragraph(&room, strings.Join(lines, "\n"), style)
	for i, item := range items {
		if u.Button(foot.Cell(i, len(items), 1), item.Button).Clicked {
			item.Act()
			return
		}
	}
}
