package ui

import "github.com/myriad-sim/myriad/tools/internal/window"

// Touch is what the cursor is doing to an area.
type Touch struct {
	Hovered bool
	// Held says that the left button went down in it, and has not come up before this pass. The cursor may have left.
	Held bool
	// Clicked and RightClicked say that a button has just come up where it went down.
	Clicked, RightClicked bool
}

// Sense takes the presses of an area, which must lie on a panel or a Cover.
func (u *Context) Sense(r Rect) Touch {
	r = r.Overlap(u.clip)
	e, g := u.event, u.grip
	gripped := g.down && r.Has(g.at) && g.layer > 0 && g.layer <= u.layer()
	t := Touch{Hovered: u.hovers(r) && (gripped || !g.down), Held: gripped && g.button == window.LeftButton}
	if gripped && u.fresh && e.Kind == window.Released && e.Key == g.button {
		t.Clicked, t.RightClicked = t.Hovered && e.Key == window.LeftButton, t.Hovered && e.Key == window.RightButton
		u.Take()
	}
	return t
}

func (u *Context) hovers(r Rect) bool {
	return u.Inside && r.Overlap(u.clip).Has(u.Cursor) && u.layerAt(u.Cursor) <= u.layer()
}

// Wheel takes the notches by which the wheel has just turned over an area.
func (u *Context) Wheel(r Rect) float64 {
	if !u.fresh || u.event.Kind != window.Scrolled || !u.hovers(r) {
		return 0
	}
	u.Take()
	return u.event.Notches
}

// Hold is Touch.Held for any button. It returns that button, and where it went down.
func (u *Context) Hold(r Rect) (button window.Key, from Point, held bool) {
	g := u.grip
	return g.button, g.at, g.down && r.Overlap(u.clip).Has(g.at) && g.layer == u.layer() && g.layer > 0
}
