package ui

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

// Button describes one. With neither a label nor an icon it is a bare face, for the caller to draw on.
type Button struct {
	Label string
	Icon  Icon   // before the label, or over it in a tall button
	Name  string // by which Texts lists one that has no label
	Key   string // shown in a corner
	Hint  []Line
	On    bool
	// Locked is why it cannot be used, if so. That ends its hint.
	Locked string
}

// Button paints one, and returns what was done to it.
func (u *Context) Button(r Rect, b Button) Touch {
	t, fill, rim, ink := u.Sense(r), face, Rim, Ink
	switch {
	case b.Locked != "":
		t, fill, rim, ink = Touch{Hovered: t.Hovered}, unusable, face, Faint
		b.Hint = append(slices.Clip(b.Hint), Line{b.Locked, Bad})
	case t.Held && t.Hovered:
		fill = pushed
	case b.On:
		fill, rim = chosen, Gold
	case t.Hovered:
		fill, rim = hovered, Quiet
	}
	u.Fill(r, rounding, fill)
	u.Outline(r, rounding, 1, rim)
	u.Hint(r, b.Hint...)
	if b.Name != "" && r.Overlap(u.clip).H > 0 {
		u.now.texts = append(u.now.texts, Shown{Text: b.Name, Area: r})
	}
	u.caption(r, b, ink)
	return t
}

func (u *Context) caption(r Rect, b Button, ink color.NRGBA) {
	const tall, iconSide = 1.6 * RowHeight, 18
	room, style, key := r.Pad(Gap/2, Gap/2), Style{Color: ink, Align: Centre}, Style{Size: Small, Color: Faded(Gold, float64(ink.G)/float64(Ink.G))}
	if r.H >= tall {
		u.Text(Rect{r.X + Gap, r.Y + 1, r.W - 2*Gap, key.LineHeight()}, b.Key, key)
	} else if b.Key != "" {
		u.Text(room.Right(u.Width(b.Key, Small)+Gap), b.Key, key)
	}
	switch {
	case b.Icon == "":
	case b.Label == "":
		u.Icon(room.Inset(room.H/8), b.Icon, ink)
	case r.H >= tall:
		style.Size = Small
		picture := room.Top(room.H - style.LineHeight() - Gap)
		u.Icon(Rect{picture.X, picture.Y + 2, picture.W, picture.H}, b.Icon, ink)
	default:
		room = room.Centred(min(u.Width(b.Label, 0)+iconSide+Gap+1, room.W), room.H)
		u.Icon(room.Left(iconSide), b.Icon, ink)
	}
	u.Text(room, b.Label, style)
}

// Click is Button for a plain label.
func (u *Context) Click(r Rect, label string) bool { return u.Button(r, Button{Label: label}).Clicked }

// Check is a box with a label. It reports whether it changed the value.
func (u *Context) Check(r Rect, label string, value *bool) bool {
	const side = 18
	t, rim := u.Sense(r), Rim
	if t.Hovered {
		rim = Quiet
	}
	box := r.Left(side+2).Centred(side, side)
	u.Fill(box, rounding, Well)
	if u.Outline(box, rounding, 1, rim); *value {
		u.Icon(box.Inset(2), Tick, Gold)
	}
	u.Text(r, label, Style{})
	*value = *value != t.Clicked
	return t.Clicked
}

// Choice is a row of buttons, of which one is on. It reports whether it changed the index.
func (u *Context) Choice(r Rect, index *int, labels ...string) (changed bool) {
	for i, label := range labels {
		if u.Button(r.Cell(i, len(labels), 1), Button{Label: label, On: i == *index}).Clicked && i != *index {
			*index, changed = i, true
		}
	}
	return changed
}

// Stepper is a text between a minus and a plus. It returns -1 or 1 for those or for the wheel, and else 0.
func (u *Context) Stepper(r Rect, name, text string) int {
	steps := cmp.Compare(u.Wheel(r), 0)
	if u.Button(r.Left(r.H), Button{Icon: Minus, Name: "Less " + name}).Clicked {
		steps--
	}
	if u.Button(r.Right(r.H), Button{Icon: Plus, Name: "More " + name}).Clicked {
		steps++
	}
	u.Fill(r, rounding, Well)
	u.Text(r, text, Style{Align: Centre})
	return steps
}

// Slider sets a share from 0 to 1. It reports whether it is held.
func (u *Context) Slider(r Rect, share *float64) bool {
	const knob = 7
	t, groove := u.Sense(r), r.Centred(r.W-2*knob, 6)
	if t.Held {
		*share = min(max((u.Cursor.X-groove.X)/groove.W, 0), 1)
	}
	u.Bar(groove, *share, Gold)
	u.Disc(Point{groove.X + *share*groove.W, groove.Middle().Y}, knob, Ink)
	return t.Held
}

// Bar shows a share from 0 to 1.
func (u *Context) Bar(r Rect, share float64, c color.NRGBA) {
	radius := math.Min(r.H/2, rounding)
	u.Fill(r, radius, Well)
	r.W *= min(max(share, 0), 1)
	u.Fill(r, radius, c)
}

// Swatch is a square of a nation's colour in the middle of an area. Its rim lets even black show.
func (u *Context) Swatch(r Rect, c color.NRGBA) {
	const side = 12
	u.Fill(r.Centred(side, side), 2, c)
	u.Outline(r.Centred(side, side), 2, 1, Quiet)
}
