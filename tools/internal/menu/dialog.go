// Package menu has the screens round a battle that need no device: the start screen, the lobby, the
// game's menu and their dialogs.
package menu

import (
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const (
	buttonHeight = ui.RowHeight + 4
	buttonWidth  = 120
	// frameHeight is what a dialog needs for its margins and its title.
	frameHeight = 2*ui.Margin + ui.RowHeight + 2 + 2*ui.Gap
	// frameWidth is what it needs at its sides.
	frameWidth = 2 * (ui.Margin + ui.Gap)
)

// Dialog lays one out, and reports whether it is finished with.
type Dialog func(*ui.Context) (done bool)

// Stack is dialogs that have opened one another. Only the last shows.
type Stack []Dialog

// Open puts one on top.
func (s *Stack) Open(d Dialog) { *s = append(*s, d) }

// Lay lays out the top one, which may open another or empty the stack.
func (s *Stack) Lay(u *ui.Context) {
	if top := len(*s) - 1; top >= 0 && (*s)[top](u) && top < len(*s) {
		*s = slices.Delete(*s, top, top+1)
	}
}

// Confirm asks before something that cannot be undone. Enter says yes.
func Confirm(title, text, verb string, act func()) Dialog {
	return func(u *ui.Context) bool {
		foot, closed := statement(u, title, text, ui.Style{})
		closed = u.Click(foot.Right(buttonWidth), "Cancel") || closed
		if primary(u, foot.Right(max(buttonWidth, u.Width(verb, 0)+4*ui.Margin)), verb, "") {
			act()
			return true
		}
		return closed
	}
}

// Alert tells why something has failed.
func Alert(title string, err error) Dialog {
	text := Statement(Account(err))
	return func(u *ui.Context) bool {
		foot, closed := statement(u, title, text, ui.Style{Color: ui.Bad})
		return primary(u, foot.Right(buttonWidth), "OK", "") || closed
	}
}

// statement is a dialog of one text. It returns the room for its buttons.
func statement(u *ui.Context, title, text string, style ui.Style) (foot ui.Rect, closed bool) {
	const width = 480
	lines := u.Wrap(text, min(width, u.Screen.W-2*ui.Margin)-frameWidth, 0)
	room, closed := u.Dialog(width, frameHeight+float64(len(lines))*style.LineHeight()+2*ui.Margin+buttonHeight, title)
	foot = room.Bottom(buttonHeight)
	u.Within(room, func() { u.Paragraph(&room, text, style) })
	return foot, closed
}

// primary is the button that Enter presses too.
func primary(u *ui.Context, r ui.Rect, label, locked string) bool {
	return u.Button(r, ui.Button{Label: label, On: true, Locked: locked}).Clicked || locked == "" && struck(u, window.Enter)
}

// struck takes the press of a key with no modifier. Only the arrows repeat.
func struck(u *ui.Context, key window.Key) bool {
	e, ok := u.Key()
	if ok = ok && e.Kind == window.Pressed && e.Key == key && !e.Alt && !e.Chord; ok {
		u.Take()
	}
	return ok && (!e.Repeat || key == window.Up || key == window.Down)
}

// arrows returns -1 for the up arrow, 1 for the down arrow, and else 0.
func arrows(u *ui.Context) int {
	switch {
	case struck(u, window.Up):
		return -1
	case struck(u, window.Down):
		return 1
	}
	return 0
}

// listed paints the face of a list's row.
func listed(u *ui.Context, r ui.Rect, chosen bool) ui.Touch {
	t := u.Sense(r)
	if chosen {
		u.Fill(r, ui.Gap, ui.Faded(ui.Gold, 0.16))
		u.Outline(r, ui.Gap, 1, ui.Gold)
	} else if t.Hovered {
		u.Fill(r, ui.Gap, ui.Faded(ui.Ink, 0.08))
	}
	return t
}

// well paints the hollow that a list lies in, and returns the room in it.
func well(u *ui.Context, r ui.Rect) ui.Rect {
	u.Fill(r, ui.Gap, ui.Well)
	return r.Inset(ui.Gap)
}

// remark sets a paragraph at the foot of an area, and cuts that off it. An empty one takes no room.
func remark(u *ui.Context, room *ui.Rect, text string, style ui.Style) {
	if text != "" {
		block := room.Bottom(min(float64(len(u.Wrap(text, room.W, style.Size)))*style.LineHeight(), room.H/2))
		u.Within(block, func() { u.Paragraph(&block, text, style) })
	}
}

// vacant says why a list is empty.
func vacant(u *ui.Context, r ui.Rect, text string) {
	r = r.Centred(r.W-4*ui.Margin, 2*ui.RowHeight)
	u.Paragraph(&r, text, ui.Style{Color: ui.Quiet, Align: ui.Centre})
}
