package ui

import "image/color"

// Panel paints one, keeps the cursor from what lies under it, and returns the room within it.
func (u *Context) Panel(r Rect) Rect {
	u.Cover(r)
	u.plate(r, Backing)
	return r.Inset(Margin)
}

func (u *Context) plate(r Rect, c color.NRGBA) {
	u.Fill(r, rounding+2, c)
	u.Outline(r, rounding+2, 1, Rim)
}

// Pill sets a text on a rounded plate, no wider than the widest, in the middle of a row. It covers nothing.
func (u *Context) Pill(row Rect, widest float64, text string, s Style) {
	plate := row.Centred(min(u.Width(text, s.Size)+2*Margin+1, widest), row.H)
	u.Fill(plate, plate.H/2, Backing)
	s.Align = Centre
	u.Text(plate, text, s)
}

// Window is a panel with a title. It reports whether its cross was clicked, or Escape was pressed.
func (u *Context) Window(r Rect, title string) (room Rect, closed bool) {
	room = u.Panel(r).Pad(Gap, 0)
	bar := room.Top(RowHeight + 2)
	closed = u.Button(bar.Right(bar.H), Button{Icon: Cross, Name: "Close", Hint: []Line{{Text: "Close (Esc)"}}}).Clicked
	u.Text(bar, title, Style{Size: Large, Color: Gold})
	room.Top(0)
	return room, u.Escaped() || closed
}

// Dialog is a window in the middle of the screen, no larger than that, which keeps keys and the cursor from all before it.
func (u *Context) Dialog(w, h float64, title string) (room Rect, closed bool) {
	u.Cover(u.Screen)
	u.now.modal = u.layer()
	u.Fill(u.Screen, 0, veil)
	return u.Window(u.Screen.Centred(min(w, u.Screen.W-2*Margin), min(h, u.Screen.H-2*Margin)), title)
}

// Line is a paragraph of a hint.
type Line struct {
	Text  string
	Color color.NRGBA
}

// Explained returns a hint of a title and, more quietly, what that means.
func Explained(title, meaning string) []Line {
	return []Line{{Text: title}, {Text: meaning, Color: Quiet}}
}

// Hint shows some lines beside an area, over all else, while the cursor is in it. The first is its title.
func (u *Context) Hint(r Rect, lines ...Line) {
	if len(lines) > 0 && u.hovers(r) && !u.grip.down {
		u.hint, u.hinted = lines, r
		// It keeps clear of a panel at the foot of the screen, whose other buttons it would hide.
		if layer := u.layerAt(u.Cursor); layer > 0 && u.isAtFoot(u.last.covers[layer-1]) {
			u.hinted.Y = u.last.covers[layer-1].Y
		}
	}
}

// isAtFoot takes in a panel that stands on another, and leaves out a dialog in the middle.
func (u *Context) isAtFoot(panel Rect) bool {
	return panel.Y > u.Screen.H/3 && panel.Middle().Y > 0.55*u.Screen.H
}

func (u *Context) showHint() {
	const widest = 300
	lines, box := u.hint, Rect{}
	styleOf := func(i int) Style {
		if i == 0 {
			return Style{Color: lines[i].Color}
		}
		return Style{Size: Small, Color: lines[i].Color}
	}
	for i, line := range lines {
		for _, part := range u.Wrap(line.Text, widest, styleOf(i).Size) {
			box.W, box.H = max(box.W, u.Width(part, styleOf(i).Size)+1), box.H+styleOf(i).LineHeight()
		}
		box.H += Gap
	}
	if lines == nil {
		return
	}
	box.W, box.H = box.W+2*Margin, box.H+2*Margin-Gap
	box.X = max(min(u.hinted.Middle().X-box.W/2, u.Screen.W-box.W-Gap), Gap)
	if box.Y = u.hinted.Y - box.H - Gap; box.Y < Gap {
		box.Y = u.hinted.Y + u.hinted.H + Gap
	}
	u.plate(box, Well)
	room := box.Inset(Margin)
	for i, line := range lines {
		u.Paragraph(&room, line.Text, styleOf(i))
	}
}

// Scroll is how far down a list has been moved.
type Scroll struct{ Offset float64 }

// List shows part of some content of that height in an area, with a bar if it does not fit. It gives lay the whole content's area.
func (u *Context) List(r Rect, s *Scroll, height float64, lay func(Rect)) {
	const barWidth, notch = 8, 2 * RowHeight
	hidden := max(height-r.H, 0)
	if hidden > 0 {
		whole := r
		bar := r.Right(barWidth)
		thumb := Rect{bar.X, 0, bar.W, min(max(bar.H*bar.H/height, RowHeight), bar.H/1.01)}
		if u.Sense(bar.Pad(-Gap, 0)).Held {
			s.Offset = (u.Cursor.Y - bar.Y - thumb.H/2) / (bar.H - thumb.H) * hidden
		}
		s.Offset = min(max(s.Offset-notch*u.Wheel(whole), 0), hidden)
		thumb.Y = bar.Y + s.Offset/hidden*(bar.H-thumb.H)
		u.Fill(bar, barWidth, Well)
		u.Fill(thumb, barWidth, Faint)
	}
	s.Offset = min(s.Offset, hidden)
	u.Within(r, func() { lay(Rect{r.X, r.Y - s.Offset, r.W, height}) })
}

// Rows is List for so many rows of one height. It lays out only those in sight.
func (u *Context) Rows(r Rect, s *Scroll, count int, height float64, lay func(i int, row Rect)) {
	pitch := height + Gap
	u.List(r, s, float64(count)*pitch-Gap, func(all Rect) {
		for i := int(s.Offset / pitch); i < count && float64(i)*pitch < s.Offset+r.H; i++ {
			lay(i, Rect{all.X, all.Y + float64(i)*pitch, all.W, height})
		}
	})
}
