package ui

import "math"

// Point is a place on the screen, in points: pixels divided by the interface's scale.
type Point struct{ X, Y float64 }

// DistanceTo returns the points from one to another.
func (p Point) DistanceTo(q Point) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// Around returns the square that reaches so far to each side of it.
func (p Point) Around(reach float64) Rect { return Rect{X: p.X, Y: p.Y}.Centred(2*reach, 2*reach) }

// Rect is an area, in points. Panels are laid out by cutting strips off one.
type Rect struct{ X, Y, W, H float64 }

// Between returns the rectangle with those opposite corners.
func Between(a, b Point) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X) - min(a.X, b.X), max(a.Y, b.Y) - min(a.Y, b.Y)}
}

// Has reports whether a point lies in it.
func (r Rect) Has(p Point) bool { return p.X >= r.X && p.X < r.X+r.W && p.Y >= r.Y && p.Y < r.Y+r.H }

// Middle returns its centre.
func (r Rect) Middle() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Inset moves each side inwards.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad moves the left and right sides inwards by x, and the others by y.
func (r Rect) Pad(x, y float64) Rect { return r.Centred(max(r.W-2*x, 0), max(r.H-2*y, 0)) }

// Centred returns a rectangle of that size with the same middle.
func (r Rect) Centred(w, h float64) Rect { return Rect{r.X + (r.W-w)/2, r.Y + (r.H-h)/2, w, h} }

// Overlap returns what two have in common, which may have no size.
func (r Rect) Overlap(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.X+r.W, o.X+o.W)-x, 0), max(min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

// Top cuts a strip off, and a Gap after it, and returns the strip.
func (r *Rect) Top(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+Gap, r.H-h-Gap
	return strip
}

// Bottom is Top for that side.
func (r *Rect) Bottom(h float64) Rect {
	r.H -= h + Gap
	return Rect{r.X, r.Y + r.H + Gap, r.W, h}
}

// Left is Top for that side.
func (r *Rect) Left(w float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+Gap, r.W-w-Gap
	return strip
}

// Right is Top for that side.
func (r *Rect) Right(w float64) Rect {
	r.W -= w + Gap
	return Rect{r.X + r.W + Gap, r.Y, w, r.H}
}

// Cell returns one of a grid that fills it, with gaps, counting by rows.
func (r Rect) Cell(i, columns, rows int) Rect {
	w, h := (r.W+Gap)/float64(columns), (r.H+Gap)/float64(rows)
	return Rect{r.X + float64(i%columns)*w, r.Y + float64(i/columns)*h, w - Gap, h - Gap}
}
