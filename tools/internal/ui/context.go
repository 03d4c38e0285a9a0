// Package ui is a small immediate-mode interface. A function lays out all that is on the screen, and
// is run again for each event and each frame, so a widget is a call that returns what was done to it.
//
// Widgets have no names or ids: a click is a press and a release within one area. What little must
// last, such as a field's text, belongs to the caller.
package ui

import (
	"image"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Context is one window's interface.
type Context struct {
	Screen Rect
	Scale  float64   // pixels to a point
	Now    time.Time // of the event or the frame
	Cursor Point
	// Inside says that the cursor is in the window, and Shift that this key is down.
	Inside, Shift bool

	event window.Event
	fresh bool // nothing has taken the event

	grip    grip
	focus   *Field
	last    layout // of the pass before, by which a widget knows what will lie over it
	now     layout
	clip    Rect
	hint    []Line
	hinted  Rect
	wake    time.Time
	atlas   atlas
	drawing drawing
}

// grip is the press of the button that is down, or was last.
type grip struct {
	button window.Key
	at     Point
	down   bool
	layer  int // 0 for the world
	began  time.Time
	double bool
}

// layout is what a pass has put on the screen.
type layout struct {
	covers  []Rect // each begins a layer, from 1
	modal   int    // the lowest layer that keys reach
	escapes int
	focused bool
	texts   []Shown
}

// Shown is a text on the screen.
type Shown struct {
	Text string
	Area Rect
	Cut  bool // it did not fit
}

// New returns one that has no size yet.
func New() *Context { return &Context{Scale: 1} }

// Resize sets the scale so that a screen of 1280 by 720 points, divided by a zoom, just fits.
func (u *Context) Resize(pixels image.Point, zoom float64) {
	const width, height, least = 1280, 720, 0.5
	scale := max(zoom*min(float64(pixels.X)/width, float64(pixels.Y)/height), least)
	u.Cursor = Point{u.Cursor.X * u.Scale / scale, u.Cursor.Y * u.Scale / scale}
	u.Scale, u.Screen = scale, Rect{0, 0, float64(pixels.X) / scale, float64(pixels.Y) / scale}
}

// PointOf returns the point at a pixel.
func (u *Context) PointOf(x, y float64) Point { return Point{x / u.Scale, y / u.Scale} }

// PixelOf returns the pixel at a point.
func (u *Context) PixelOf(p Point) (x, y float64) { return p.X * u.Scale, p.Y * u.Scale }

// Hear runs lay for an event, and reports whether that is left for the world. Each has a pass of its
// own, so a quick hand loses nothing on a slow device.
func (u *Context) Hear(e window.Event, lay func()) (left bool) {
	u.track(e)
	u.event, u.fresh = e, true
	u.pass(lay)
	_, left = u.World()
	if u.fresh = false; e.Kind == window.Released && e.Key == u.grip.button {
		u.grip.down = false
	}
	u.pass(lay) // so that the next event meets what this one has opened
	return left
}

// Lay runs lay for a frame, which a Painter can then draw.
func (u *Context) Lay(now time.Time, lay func()) {
	u.Now = now
	for u.pass(lay); u.atlas.overflowed(); {
		u.pass(lay)
	}
}

func (u *Context) track(e window.Event) {
	const doubleTime, doubleReach = 400 * time.Millisecond, 5
	u.Now, u.Cursor, u.Shift = e.At, u.PointOf(e.X, e.Y), e.Shift
	if e.Kind == window.Gone || e.IsPointer() {
		u.Inside = e.Kind != window.Gone
	}
	if e.Kind == window.Pressed && e.IsPointer() {
		g := u.grip
		double := !g.double && g.button == e.Key && e.At.Sub(g.began) < doubleTime && g.at.Around(doubleReach).Has(u.Cursor)
		u.grip = grip{button: e.Key, at: u.Cursor, down: true, layer: u.layerAt(u.Cursor), began: e.At, double: double}
	}
}

func (u *Context) pass(lay func()) {
	u.now = layout{covers: u.now.covers[:0], texts: u.now.texts[:0]}
	u.clip, u.hint, u.wake = u.Screen, nil, time.Time{}
	u.drawing.clear()
	lay()
	u.showHint()
	if u.last, u.now = u.now, u.last; !u.last.focused {
		u.focus = nil
	}
}

func (u *Context) layer() int { return len(u.now.covers) }

func (u *Context) layerAt(p Point) int {
	for i := len(u.last.covers); i > 0; i-- {
		if u.last.covers[i-1].Has(p) {
			return i
		}
	}
	return 0
}

// Cover keeps the cursor from all that has been laid out in an area so far, and from the world.
func (u *Context) Cover(r Rect) { u.now.covers = append(u.now.covers, r.Overlap(u.clip)) }

// OverWorld reports whether the cursor is on no panel.
func (u *Context) OverWorld() bool { return u.Inside && u.layerAt(u.Cursor) == 0 }

// World returns this pass's event, unless it has been taken or is meant for a panel, a dialog or a field.
// A drag and its release go where the press went.
func (u *Context) World() (e window.Event, ok bool) {
	switch e = u.event; {
	case !u.fresh:
	case e.Kind == window.Scrolled || e.Kind == window.Moved:
		ok = u.OverWorld()
	case e.IsPointer():
		ok = u.grip.layer == 0
	default:
		ok = e.Kind == window.Released || u.last.modal == 0 && u.focus == nil
	}
	return e, ok
}

// Key returns this pass's event if it is a key or a character that reaches the present layer.
func (u *Context) Key() (e window.Event, ok bool) {
	e = u.event
	return e, u.fresh && !e.IsPointer() && (e.Kind == window.Pressed || e.Kind == window.Typed) && u.focus == nil && u.layer() >= u.last.modal
}

// Take keeps this pass's event from all that comes later.
func (u *Context) Take() { u.fresh = false }

// Escaped reports whether Escape was pressed. Of all who ask in a pass, only the last hears it.
func (u *Context) Escaped() bool {
	u.now.escapes++
	e := u.event
	if !u.fresh || e.Kind != window.Pressed || e.Key != window.Escape || e.Repeat || u.focus != nil || u.now.escapes < u.last.escapes {
		return false
	}
	u.Take()
	return true
}

// Doubled reports whether the last press was the second of a double click.
func (u *Context) Doubled() bool { return u.grip.double }

// Busy reports whether a dialog is open or a field has the keyboard.
func (u *Context) Busy() bool { return u.last.modal > 0 || u.focus != nil }

// WakeAt asks for a frame by then, for what moves or fades by itself.
func (u *Context) WakeAt(t time.Time) {
	if u.wake.IsZero() || t.Before(u.wake) {
		u.wake = t
	}
}

// Wake returns the soonest time that the last pass asked for, or the zero time.
func (u *Context) Wake() time.Time { return u.wake }

// Texts returns those of the last pass, in the order in which they were laid out.
func (u *Context) Texts() []Shown { return u.last.texts }

// Within runs lay with all that it draws or senses cut to an area.
func (u *Context) Within(r Rect, lay func()) {
	outer := u.clip
	u.clip = r.Overlap(outer)
	lay()
	u.clip = outer
}
