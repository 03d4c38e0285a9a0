package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const mostLetters = 4096

// Field is a line of text that the player can edit.
type Field struct {
	Text  string
	after int  // letters between the caret and the end
	whole bool // all of it is selected, while it has the keyboard
}

// Focus gives a field the keyboard, for as long as it is laid out.
func (u *Context) Focus(f *Field) { u.focus, u.now.focused, f.after, f.whole = f, true, 0, false }

// SelectAll is Focus with all of the text selected, so that typing replaces it.
func (u *Context) SelectAll(f *Field) {
	u.Focus(f)
	f.whole = true
}

// Field shows one, or a prompt while it is empty. It reports whether Enter was pressed in it.
func (u *Context) Field(r Rect, f *Field, prompt string) (entered bool) {
	room, rim := r.Pad(Margin-2, 0), Rim
	switch e, t := u.event, u.Sense(r); {
	case t.Clicked && u.Doubled():
		u.SelectAll(f)
	case t.Held:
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
		if f.whole {
			u.Fill(Rect{line.X, r.Y + Gap, caret, r.H - 2*Gap}, 0, Faded(Gold, 0.35))
		}
		u.Text(line, f.Text, Style{})
		u.Fill(Rect{line.X + caret, r.Y + Gap, 1, r.H - 2*Gap}, 0, Gold)
	})
	return entered
}

// editSelection acts on a text that is all selected. The event then goes on to what is left.
func (f *Field) editSelection(e window.Event) {
	switch pressed := e.Kind == window.Pressed; {
	case e.Kind == window.Typed || e.Kind == window.Pasted || pressed && (e.Key == window.Backspace || e.Key == window.Delete):
		f.Text, f.whole = "", false
	case pressed && e.Key == window.Left:
		f.after, f.whole = utf8.RuneCountInString(f.Text), false
	case pressed && (e.Key == window.Right || e.Key == window.Home || e.Key == window.End):
		f.whole = false
	}
}

func (f *Field) edit(e window.Event) {
	if f.whole {
		f.editSelection(e)
	}
	letters := []rune(f.Text)
	caret := max(len(letters)-f.after, 0)
	switch {
	case e.Kind == window.Typed || e.Kind == window.Pasted:
		typed := []rune(lettering.Legible(strings.TrimFunc(string(e.Key), unicode.IsControl)))
		typed = typed[:min(len(typed), max(mostLetters-len(letters), 0))]
		letters, caret = slices.Insert(letters, caret, typed...), caret+len(typed)
	case e.Kind != window.Pressed:
	case e.Chord && e.Key.Label() == "A": // by its letter, as Ctrl+V is
		f.whole, caret = true, len(letters)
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

// Focused reports whether a field has the keyboard.
func (u *Context) Focused(f *Field) bool { return u.focus == f }

// TabThrough lets Tab give the keyboard to the next of a form's fields. It comes before they are laid out.
func (u *Context) TabThrough(fields ...*Field) {
	if e := u.event; u.fresh && e.Kind == window.Pressed && e.Key == window.Tab && u.layer() >= u.last.modal {
		u.SelectAll(fields[(slices.Index(fields, u.focus)+1)%len(fields)])
		u.Take()
	}
}
