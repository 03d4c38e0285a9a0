package workshop

import (
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// entry is a field whose text counts once the player presses Enter or clicks elsewhere.
type entry struct {
	field ui.Field
	key   string // of the value that it has, while it is open
	was   string
}

func (e *entry) open(u *ui.Context, key, text string) {
	e.key, e.was, e.field.Text = key, text, text
	u.SelectAll(&e.field)
}

// lay returns a text once, when the typing has ended with a new one.
func (e *entry) lay(u *ui.Context, r ui.Rect) (text string, changed bool) {
	event, _ := u.World()
	if u.Field(r, &e.field, ""); u.Focused(&e.field) {
		return "", false
	}
	e.key, text = "", strings.TrimSpace(e.field.Text)
	return text, event.Key != window.Escape && text != e.was
}

// typeable shows a value, which a click turns into a field.
func (w *Workshop) typeable(r ui.Rect, key, value, shown string, style ui.Style) (text string, changed bool) {
	u := w.u
	if w.typed.key == key {
		return w.typed.lay(u, r)
	}
	touch := u.Sense(r)
	if u.Fill(r, ui.Gap, ui.Well); touch.Hovered {
		u.Outline(r, ui.Gap, 1, ui.Quiet)
	}
	u.Text(r.Pad(ui.Gap+2, 0), shown, style)
	if touch.Clicked {
		w.typed.open(u, key, value)
	}
	return "", false
}
