// Package uitest works an interface as a player's hand would, for tests.
package uitest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Hand sends events to a context.
type Hand struct {
	Shift, Ctrl, Alt bool // held down

	t     testing.TB
	u     *ui.Context
	lay   func()
	world func(window.Event)
	at    ui.Point
	ahead time.Duration // of the clock, so that only clicks that are meant to be are double
}

// New returns one that passes on to world what the interface leaves.
func New(t testing.TB, u *ui.Context, lay func(), world func(window.Event)) *Hand {
	return &Hand{t: t, u: u, lay: lay, world: world}
}

// Do sends an event, with the time, the cursor and the modifiers filled in.
func (h *Hand) Do(e window.Event) {
	e.X, e.Y = h.u.PixelOf(h.at)
	e.At, e.Shift, e.Chord, e.Alt = time.Now().Add(h.ahead), h.Shift, h.Ctrl, h.Alt
	if h.u.Hear(e, h.lay) {
		h.world(e)
	}
}

// Move puts the cursor at a point.
func (h *Hand) Move(to ui.Point) {
	h.at = to
	h.Do(window.Event{Kind: window.Moved})
}

// Down presses a button at a point, a second after whatever came before.
func (h *Hand) Down(button window.Key, at ui.Point) {
	h.ahead += time.Second
	h.Move(at)
	h.Do(window.Event{Kind: window.Pressed, Key: button})
}

// Pull moves the cursor while a button is down.
func (h *Hand) Pull(to ui.Point) {
	h.at = to
	h.Do(window.Event{Kind: window.Dragged})
}

// Up releases a button.
func (h *Hand) Up(button window.Key) { h.Do(window.Event{Kind: window.Released, Key: button}) }

// Drag presses a button at one point, and releases it at another.
func (h *Hand) Drag(button window.Key, from, to ui.Point) {
	if h.Down(button, from); to != from {
		h.Pull(to)
	}
	h.Up(button)
}

// Click clicks the left button.
func (h *Hand) Click(at ui.Point) { h.Drag(window.LeftButton, at, at) }

// RightClick clicks the other.
func (h *Hand) RightClick(at ui.Point) { h.Drag(window.RightButton, at, at) }

// DoubleClick clicks the left twice.
func (h *Hand) DoubleClick(at ui.Point) {
	h.Click(at)
	h.ahead -= time.Since(h.u.Now.Add(-h.ahead)) // however long the first took
	h.Tap(window.LeftButton)
}

// Tap presses and releases a key.
func (h *Hand) Tap(key window.Key) {
	h.Do(window.Event{Kind: window.Pressed, Key: key})
	h.Up(key)
}

// Type types some characters.
func (h *Hand) Type(text string) {
	for _, letter := range text {
		h.Do(window.Event{Kind: window.Typed, Key: window.Key(letter)})
	}
}

// Find returns the middle of the topmost text or named button that is exactly so, or else that contains it.
func (h *Hand) Find(text string) ui.Point {
	h.t.Helper()
	for _, matches := range []func(string) bool{func(s string) bool { return s == text }, func(s string) bool { return strings.Contains(s, text) }} {
		for _, shown := range slices.Backward(h.u.Texts()) {
			if matches(shown.Text) {
				return shown.Area.Middle()
			}
		}
	}
	h.t.Fatalf("the screen has no %q, but %s", text, h.Screen())
	return ui.Point{}
}

// Press clicks on such a text.
func (h *Hand) Press(text string) {
	h.t.Helper()
	h.Click(h.Find(text))
}

// Screen returns all the texts, with bars between.
func (h *Hand) Screen() string {
	var texts []string
	for _, shown := range h.u.Texts() {
		texts = append(texts, shown.Text)
	}
	return strings.Join(texts, " | ")
}

// WantWhole fails for each text that is cut short, or off the screen.
func (h *Hand) WantWhole() {
	h.t.Helper()
	for _, shown := range h.u.Texts() {
		if shown.Cut || shown.Area.Overlap(h.u.Screen).W < shown.Area.W-1 || shown.Area.Overlap(h.u.Screen).H == 0 {
			h.t.Errorf("%q does not fit, at %+v of %+v", shown.Text, shown.Area, h.u.Screen)
		}
	}
}
