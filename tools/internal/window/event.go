// Package window opens the command's one window, and passes on what the player does in it.
// The headless build tag leaves out the window system.
package window

import (
	"image"
	"time"
)

// Settings are how a window opens.
type Settings struct {
	Title string
	// Size is in pixels, and is cut to the screen's. The zero size is 1280 by 720, times the screen's scale.
	Size       image.Point
	FullScreen bool
	Unsynced   bool   // Swap does not wait for the screen
	Instead    string // what to do when there can be no window
}

// Shape is the state of the window that drawing depends on.
type Shape struct {
	Size    image.Point // in pixels
	Scale   float64     // the pixels that the desktop wants for each of an ordinary screen's
	Refresh int         // frames a second of the fastest screen
	Hidden  bool        // it is minimised, or has no pixels
}

// Kind is what happened.
type Kind int

// The kinds of event.
const (
	Pressed  Kind = iota // Key went down
	Released             // Key came up, or the window lost the keyboard
	Typed                // the keyboard's layout made a character, which is Key
	Dragged              // the cursor moved while a button was down
	Scrolled             // the wheel turned by Notches
	Exposed              // the window must be drawn again, perhaps in another Shape
	Closed               // the player asked the desktop to close the window
)

// Key is a key, a mouse button or a typed character. A letter's key is its capital, at its place on a US keyboard.
type Key string

// The keys that are not letters, and the mouse's buttons.
const (
	Space        Key = "Space"
	Enter        Key = "Enter"
	Escape       Key = "Esc"
	Home         Key = "Home"
	Backspace    Key = "Backspace"
	PageUp       Key = "Page Up"
	PageDown     Key = "Page Down"
	Left         Key = "Left"
	Right        Key = "Right"
	Up           Key = "Up"
	Down         Key = "Down"
	F1           Key = "F1"
	F3           Key = "F3"
	F5           Key = "F5"
	F11          Key = "F11"
	F12          Key = "F12"
	LeftButton   Key = "left button"
	RightButton  Key = "right button"
	MiddleButton Key = "middle button"
)

// Event is one thing that happened to the window.
type Event struct {
	Kind    Kind
	At      time.Time
	Key     Key
	Repeat  bool    // the key was down already
	Alt     bool    // Alt was down
	Chord   bool    // Ctrl or Super was down
	X, Y    float64 // the cursor, in pixels from the top left
	Notches float64 // away from the player
}
