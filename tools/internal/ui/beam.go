package ui

import "image/color"

// Beam paints a line with square ends, which is a rectangle at any slant.
func (u *Context) Beam(width float64, c color.NRGBA, from, to Point) {
	count := len(u.drawing.patches)
	if u.Stroke(width, c, from, to); len(u.drawing.patches) > count {
		p := &u.drawing.patches[count]
		p.Reach[0], p.Radius = p.Reach[0]-p.Reach[1], 0
	}
}
