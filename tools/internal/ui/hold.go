package ui

import "github.com/myriad-sim/myriad/tools/internal/window"

// Hold is Touch.Held for any button. It returns that button, and where it went down.
func (u *Context) Hold(r Rect) (button window.Key, from Point, held bool) {
	g := u.grip
	return g.button, g.at, g.down && r.Overlap(u.clip).Has(g.at) && g.layer == u.layer() && g.layer > 0
}
