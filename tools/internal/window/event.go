// Package window opens the command's one window, and passes on what the player does in it.
// The headless build tag leaves out the window system.
package window

import (
	"image"
	"sync"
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
	Moved                // it moved while none was
	Gone                 // it left the window, or the window lost the keyboard
	Pasted               // Key is the text of the clipboard
	Scrolled             // the wheel turned by Notches
	Exposed              // the window must be drawn again, perhaps in another Shape
	Closed               // the player asked the desktop to close the window
)

// Key is a key, a mouse button or a typed character. A letter's key is its capital, at its place on a US keyboard.
type Key string

// The mouse's buttons, and the keys but for letters, digits and "F1" to "F12".
const (
	Space        Key = "Space"
	Enter        Key = "Enter"
	Escape       Key = "Esc"
	Home         Key = "Home"
	Backspace    Key = "Backspace"
	PageUp       Key = "Page Up"
	PageDown     Key = "Page Down"
	Tab          Key = "Tab"
	Delete       Key = "Del"
	Insert       Key = "Insert"
	End          Key = "End"
	Pause        Key = "Pause"
	Shift        Key = "Shift"
	Left         Key = "Left"
	Right        Key = "Right"
	Up           Key = "Up"
	Down         Key = "Down"
	LeftButton   Key = "left button"
	RightButton  Key = "right button"
	MiddleButton Key = "middle button"
)

// labels has the letters that the keyboard's layout shows on its keys, where those are others.
var labels sync.Map

// Label returns what the keyboard has printed on a key.
func (k Key) Label() string {
	if label, ok := labels.Load(k); ok {
		return label.(string)
	}
	return string(k)
}

// Event is one thing that happened to the window.
type Event struct {
	Kind    Kind
	At      time.Time
	Key     Key
	Repeat  bool    // the key was down already
	Shift   bool    // Shift was down
	Alt     bool    // Alt was down
	Chord   bool    // Ctrl or Super was down
	X, Y    float64 // the cursor, in pixels from the top left
	Notches float64 // away from the player
}

// IsPointer reports whether it comes from the mouse.
func (e Event) IsPointer() bool {
	button := e.Key == LeftButton || e.Key == RightButton || e.Key == MiddleButton
	return e.Kind == Dragged || e.Kind == Moved || e.Kind == Scrolled || button && (e.Kind == Pressed || e.Kind == Released)
}
