//go:build !headless

package window

import (
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var keys = map[glfw.Key]Key{
	glfw.KeySpace: Space, glfw.KeyEnter: Enter, glfw.KeyKPEnter: Enter, glfw.KeyEscape: Escape,
	glfw.KeyHome: Home, glfw.KeyBackspace: Backspace, glfw.KeyPageUp: PageUp, glfw.KeyPageDown: PageDown,
	glfw.KeyLeft: Left, glfw.KeyRight: Right, glfw.KeyUp: Up, glfw.KeyDown: Down,
	glfw.KeyF1: F1, glfw.KeyF3: F3, glfw.KeyF5: F5, glfw.KeyF11: F11, glfw.KeyF12: F12,
}

var buttons = map[glfw.MouseButton]Key{
	glfw.MouseButtonLeft: LeftButton, glfw.MouseButtonRight: RightButton, glfw.MouseButtonMiddle: MiddleButton,
}

// input turns GLFW's callbacks into events.
type input struct {
	window  *Window
	listen  func(Event)
	size    image.Point // the window's, in the cursor's units
	x, y    float64     // the cursor, likewise
	down    map[Key]bool
	last    Event // of a key: what a character that follows was typed with
	exposed bool
}

func watch(w *Window, listen func(Event)) *input {
	in := &input{window: w, listen: listen, size: image.Pt(w.handle.GetSize()), down: map[Key]bool{}}
	in.x, in.y = w.handle.GetCursorPos()
	w.handle.SetKeyCallback(in.key)
	w.handle.SetCharCallback(in.character)
	w.handle.SetMouseButtonCallback(in.button)
	w.handle.SetCursorPosCallback(in.cursor)
	w.handle.SetScrollCallback(func(_ *glfw.Window, _, notches float64) { in.send(Event{Kind: Scrolled, Notches: notches}) })
	w.handle.SetCloseCallback(func(*glfw.Window) { in.send(Event{Kind: Closed}) })
	w.handle.SetRefreshCallback(func(*glfw.Window) { in.exposed = true })
	w.handle.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { in.exposed = true })
	w.handle.SetContentScaleCallback(func(*glfw.Window, float32, float32) { in.exposed = true })
	w.handle.SetIconifyCallback(func(*glfw.Window, bool) { in.exposed = true })
	return in
}

// flush sends one event for all the changes of shape since the last.
func (in *input) flush() {
	if in.exposed {
		in.exposed, in.size = false, image.Pt(in.window.handle.GetSize())
		in.window.measure()
		in.send(Event{Kind: Exposed})
	}
}

func (in *input) send(e Event) {
	e.At = time.Now()
	e.X, e.Y = toPixels(in.x, in.y, in.size, in.window.Shape().Size)
	in.listen(e)
}

func eventOf(key Key, action glfw.Action, with glfw.ModifierKey) Event {
	e := Event{Kind: Pressed, Key: key, Repeat: action == glfw.Repeat, Alt: with&glfw.ModAlt != 0, Chord: with&(glfw.ModControl|glfw.ModSuper) != 0}
	if action == glfw.Release {
		e.Kind = Released
	}
	return e
}

func (in *input) key(_ *glfw.Window, code glfw.Key, _ int, action glfw.Action, with glfw.ModifierKey) {
	key := keys[code]
	if code >= glfw.KeyA && code <= glfw.KeyZ {
		key = Key(rune('A' + code - glfw.KeyA))
	}
	if in.last = eventOf(key, action, with); key != "" {
		in.send(in.last)
	}
}

func (in *input) character(_ *glfw.Window, typed rune) {
	in.send(Event{Kind: Typed, Key: Key(typed), Repeat: in.last.Repeat})
}

func (in *input) button(_ *glfw.Window, code glfw.MouseButton, action glfw.Action, with glfw.ModifierKey) {
	if button, ok := buttons[code]; ok {
		in.down[button] = action == glfw.Press
		in.send(eventOf(button, action, with))
	}
}

func (in *input) cursor(_ *glfw.Window, x, y float64) {
	if in.x, in.y = x, y; in.down[LeftButton] || in.down[RightButton] || in.down[MiddleButton] {
		in.send(Event{Kind: Dragged})
	}
}
