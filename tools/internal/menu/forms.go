package menu

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/lockstep"
	"github.com/myriad-sim/myriad/tools/internal/netplay"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// Hosting is the game that a player asks to host.
type Hosting struct {
	battle.Setup
	Address netplay.Address
	Nation  string // "" for any
	Watch   bool
	Speed   float64
}

// Joining is the game that a player asks to join.
type Joining struct {
	Address netplay.Address
	Code    lockstep.Code
}

// labelled cuts a form's row off, and returns the room after its label.
func labelled(u *ui.Context, room *ui.Rect, label string) ui.Rect {
	row := room.Top(ui.RowHeight + 2)
	u.Text(row.Left(90), label, ui.Style{Color: ui.Quiet})
	return row
}

// hostForm keeps what was entered, for the next game.
type hostForm struct {
	port          ui.Field
	open, limited bool
}

// dialog stays open, in case the hosting fails.
func (f *hostForm) dialog(h Hosting, limit scenario.Tick, host func(Hosting)) Dialog {
	fault := ""
	return func(u *ui.Context) bool {
		room, closed := u.Dialog(500, 272, "Host a game")
		foot := room.Bottom(buttonHeight)
		closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed
		accepted := primary(u, foot.Right(buttonWidth+20), "Open the lobby", "")
		u.Check(labelled(u, &room, "Guests"), "Let other machines join, if they have the code", &f.open)
		row := labelled(u, &room, "Port")
		accepted = u.Field(row.Left(150), &f.port, netplay.UsualPort) || accepted
		row = labelled(u, &room, "Speed")
		stepSpeed(u, row.Left(150), &h.Speed)
		if limit < scenario.MaxTicks {
			u.Check(labelled(u, &room, "Time"), "Stop at the scenario's limit, "+clock(limit), &f.limited)
		}
		u.Paragraph(&room, "Nobody can pause a network game, or change its speed.", ui.Style{Size: ui.Small, Color: ui.Quiet})
		if u.Text(room.Top(ui.RowHeight), fault, ui.Style{Color: ui.Bad}); accepted {
			fault = f.submit(h, host)
		}
		return closed
	}
}

func (f *hostForm) submit(h Hosting, host func(Hosting)) (fault string) {
	text := cmp.Or(strings.TrimSpace(f.port.Text), netplay.UsualPort)
	if _, err := strconv.ParseUint(text, 10, 16); err != nil {
		return "The port must be a number up to 65535."
	}
	if f.open {
		text = ":" + text
	}
	if h.Address, _ = netplay.ParseAddress(text); !f.limited { // any port is an address
		h.Ticks = new(scenario.Tick(scenario.MaxTicks))
	}
	host(h)
	return ""
}

// stepSpeed reports whether it changed one.
func stepSpeed(u *ui.Context, r ui.Rect, speed *float64) bool {
	steps := u.Stepper(r, "speed", Times(*speed))
	if steps > 0 {
		*speed = prefs.Faster(*speed)
	} else if steps < 0 {
		*speed = prefs.Slower(*speed)
	}
	return steps != 0
}

// joinForm keeps what was entered, for another try.
type joinForm struct{ address, code ui.Field }

// dialog stays open, in case the call fails.
func (f *joinForm) dialog(join func(Joining)) Dialog {
	fault, focused := "", false
	return func(u *ui.Context) bool {
		room, closed := u.Dialog(500, 250, "Join a game")
		foot := room.Bottom(buttonHeight)
		closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed
		accepted := primary(u, foot.Right(buttonWidth), "Join", "")
		if !focused {
			u.Focus(&f.address)
		}
		focused = true
		u.TabThrough(&f.address, &f.code)
		accepted = u.Field(labelled(u, &room, "Address"), &f.address, "Such as 192.168.1.5; empty for this machine") || accepted
		accepted = u.Field(labelled(u, &room, "Join code"), &f.code, "Not needed on the host's own machine") || accepted
		f.split()
		u.Paragraph(&room, "The host's lobby shows both. Ctrl+V pastes, and a whole invitation fills in both.", ui.Style{Size: ui.Small, Color: ui.Quiet})
		if u.Within(room, func() { u.Paragraph(&room, fault, ui.Style{Color: ui.Bad}) }); accepted {
			if address, err := netplay.ParseAddress(f.address.Text); err != nil {
				fault = fmt.Sprintf("The address %v.", err)
			} else {
				fault = ""
				join(Joining{address, lockstep.Code(strings.TrimSpace(f.code.Text))})
			}
		}
		return closed
	}
}

// split takes apart an invitation that has been pasted into either field.
func (f *joinForm) split() {
	for _, field := range []*ui.Field{&f.address, &f.code} {
		_, rest, _ := strings.Cut(field.Text, "myriad join ")
		if address, code, found := strings.Cut(rest, " --code "); found && code != "" {
			f.address.Text, f.code.Text = address, code
		}
	}
}
