package menu

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/standing"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Party is what a lobby needs of a netplay.Game.
type Party interface {
	Scenario() *scenario.Scenario
	Standing() lockstep.Standing
	Invitation() netplay.Invitation
	Hosting() bool
	Choose(nation scenario.NationID, watch bool) error
	Start()
}

// Lobby shows who has which nation and how to join. Until the battle starts, players choose their nations in it.
type Lobby struct {
	Party Party
	Copy  func(text string) // to the clipboard

	scroll ui.Scroll
	note   ui.Line
}

// Lay reports whether the player has closed it, which before the battle asks to leave.
func (l *Lobby) Lay(u *ui.Context) (closed bool) {
	s, state := l.Party.Scenario(), l.Party.Standing()
	nations, title := standing.Nations(s), "Players: "
	if state.Lobby.Open {
		title = "Lobby: "
	}
	room, closed := u.Dialog(600, frameHeight+240+float64(len(nations))*(buttonHeight+ui.Gap), title+lettering.Name(s.Name))
	terms := "There is no time limit."
	if s.Ticks < scenario.MaxTicks {
		terms = "The battle stops at " + clock(s.Ticks) + ", if it is undecided."
	}
	l.layInvitation(u, &room)
	closed = l.layFoot(u, room.Bottom(buttonHeight), state) || closed
	u.Text(room.Bottom(16), terms+" Nobody can pause it.", ui.Style{Size: ui.Small, Color: ui.Quiet})
	remark(u, &room, l.note.Text, ui.Style{Color: l.note.Color})
	if watch := state.Watching; state.Lobby.Open && u.Check(room.Bottom(ui.RowHeight), "Only watch, and leave my nation any computer leader that it has", &watch) {
		l.choose(state.Nation, watch)
	}
	u.Rows(well(u, room), &l.scroll, len(nations), buttonHeight, func(i int, row ui.Rect) { l.laySeat(u, row, scenario.NationID(i), state) })
	return closed
}

func (l *Lobby) layInvitation(u *ui.Context, room *ui.Rect) {
	invitation := l.Party.Invitation()
	row := labelled(u, room, "Address")
	if !l.Party.Hosting() {
		u.Text(row, invitation.Addresses[0], ui.Style{})
		return
	}
	if u.Button(row.Right(buttonWidth+10), ui.Button{Label: "Copy invitation", Hint: []ui.Line{{Text: invitation.Command()}}}).Clicked {
		l.Copy(invitation.Command())
		l.note = ui.Line{Text: "Copied. A guest can paste it into “Join a game”, or into a terminal.", Color: ui.Good}
	}
	addresses := strings.Join(invitation.Addresses, "  or  ")
	if invitation.Local {
		addresses += "  (only from this machine)"
	}
	u.Text(row, addresses, ui.Style{})
	if row = labelled(u, room, "Join code"); invitation.Code == "" {
		u.Text(row, "The one that you gave", ui.Style{})
	} else {
		u.Text(row, string(invitation.Code), ui.Style{Size: ui.Large, Color: ui.Gold})
	}
}

func (l *Lobby) layFoot(u *ui.Context, foot ui.Rect, state lockstep.Standing) (closed bool) {
	if !state.Lobby.Open {
		return primary(u, foot.Right(buttonWidth), "Done", "")
	}
	closed = u.Click(foot.Right(buttonWidth), "Leave")
	news := "The host starts the battle."
	if l.Party.Hosting() {
		if news = "Others can still join once it has started."; primary(u, foot.Right(buttonWidth), "Start", "") {
			l.Party.Start()
		}
	}
	switch {
	case state.Offline:
		news = "Calling the host again…"
	case state.Awaited > 0:
		news = fmt.Sprintf("It starts with %s.", console.Counted(state.Awaited, "more player", "more players"))
	}
	u.Text(foot, news, ui.Style{Color: ui.Gold})
	return closed
}

func (l *Lobby) laySeat(u *ui.Context, row ui.Rect, id scenario.NationID, state lockstep.Standing) {
	nation, lobby := l.Party.Scenario().Nations[id], state.Lobby
	if id == state.Nation {
		listed(u, row, true)
	}
	take := ui.Button{Label: "Take", Name: "Take " + nation.Name}
	if cell := row.Right(70).Inset(2); lobby.Open && !lobby.Seated.Has(id) && u.Button(cell, take).Clicked {
		l.choose(id, state.Watching)
	}
	who, style := "Free", ui.Style{}
	switch {
	case id == state.Nation:
		who = "You"
	case lobby.Host.Has(id):
		who = "The host"
	case lobby.Ready.Has(id):
		who = "A guest"
	case lobby.Seated.Has(id):
		who = "A guest, loading…"
	case nation.Led:
		who, style.Color = "Free; the computer leads it", ui.Quiet
	default:
		style.Color = ui.Quiet
	}
	if lobby.Watching.Has(id) {
		who += " (watching)"
	}
	u.Text(row.Right(row.W*0.45), who, style)
	name(u, row.Pad(ui.Gap, 0), nation)
}

func (l *Lobby) choose(nation scenario.NationID, watch bool) {
	l.note = ui.Line{}
	if err := l.Party.Choose(nation, watch); err != nil {
		l.note = ui.Line{Text: Sentence(err.Error()), Color: ui.Bad}
	}
}
