package ui

import (
	"slices"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const mostLetters = 4096

// Field is a line of text that the player can edit.
type Field struct {
	Text  string
	after int // letters between the caret and the end
}

// Focus gives a field the keyboard, for as long as it is laid out.
func (u *Context) Focus(f *Field) { u.focus, u.now.focused, f.after = f, true, 0 }

// Field shows one, or a prompt while it is empty. It reports whether Enter was pressed in it.
func (u *Context) Field(r Rect, f *Field, prompt string) (entered bool) {
	room, rim := r.Pad(Margin-2, 0), Rim
	switch e := u.event; {
	case u.Sense(r).Held:
		u.Focus(f)
	case u.focus != f || !u.fresh:
	case e.IsPointer() && e.Kind == window.Pressed:
		u.focus = nil
	case e.Kind == window.Pressed && (e.Key == window.Enter || e.Key == window.Escape):
		u.focus, entered = nil, e.Key == window.Enter
		u.Take()
	case !e.IsPointer():
		f.edit(e)
	}
	if u.focus == f {
		u.now.focused, rim = true, Gold
	}
	u.Fill(r, rounding, Well)
	if u.Outline(r, rounding, 1, rim); f.Text == "" {
		u.Text(room, prompt, Style{Color: Faint})
	}
	if u.focus != f {
		u.Text(room, f.Text, Style{})
		return entered
	}
	letters := []rune(f.Text)
	caret := u.Width(string(letters[:max(len(letters)-f.after, 0)]), 0)
	line := Rect{room.X - max(caret-room.W, 0), room.Y, u.Width(f.Text, 0) + 1, room.H}
	u.Within(room.Pad(-1, 0), func() {
		u.Text(line, f.Text, Style{})
		u.Fill(Rect{line.X + caret, r.Y + Gap, 1, r.H - 2*Gap}, 0, Gold)
	})
	return entered
}

func (f *Field) edit(e window.Event) {
	letters := []rune(f.Text)
	caret := max(len(letters)-f.after, 0)
	switch {
	case e.Kind == window.Typed || e.Kind == window.Pasted:
		typed := []rune(lettering.Legible(strings.TrimFunc(string(e.Key), unicode.IsControl)))
		typed = typed[:min(len(typed), max(mostLetters-len(letters), 0))]
		letters, caret = slices.Insert(letters, caret, typed...), caret+len(typed)
	case e.Kind != window.Pressed:
	case e.Key == window.Backspace && e.Chord:
		letters, caret = letters[caret:], 0
	case e.Key == window.Backspace && caret > 0:
		letters, caret = slices.Delete(letters, caret-1, caret), caret-1
	case e.Key == window.Delete && caret < len(letters):
		letters = slices.Delete(letters, caret, caret+1)
	case e.Key == window.Left:
		caret = max(caret-1, 0)
	case e.Key == window.Right:
		caret = min(caret+1, len(letters))
	case e.Key == window.Home:
		caret = 0
	case e.Key == window.End:
		caret = len(letters)
	}
	f.Text, f.after = string(letters), len(letters)-caret
}
