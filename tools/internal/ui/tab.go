package ui

import (
	"slices"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

// TabThrough lets Tab give the keyboard to the next of a form's fields. It comes before they are laid out.
func (u *Context) TabThrough(fields ...*Field) {
	if e := u.event; u.fresh && e.Kind == window.Pressed && e.Key == window.Tab && u.layer() >= u.last.modal {
		u.SelectAll(fields[(slices.Index(fields, u.focus)+1)%len(fields)])
		u.Take()
	}
}
