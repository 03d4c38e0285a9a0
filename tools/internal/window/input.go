//go:build !headless

package window

import (
	"image"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var keys = map[glfw.Key]Key{
	glfw.KeySpace: Space, glfw.KeyEnter: Enter, glfw.KeyKPEnter: Enter, glfw.KeyEscape: Escape,
	glfw.KeyHome: Home, glfw.KeyBackspace: Backspace, glfw.KeyPageUp: PageUp, glfw.KeyPageDown: PageDown,
	glfw.KeyLeft: Left, glfw.KeyRight: Right, glfw.KeyUp: Up, glfw.KeyDown: Down,
	glfw.KeyTab: Tab, glfw.KeyDelete: Delete, glfw.KeyInsert: Insert, glfw.KeyEnd: End, glfw.KeyPause: Pause,
	glfw.KeyLeftShift: Shift, glfw.KeyRightShift: Shift,
}

// keyOf returns "" for one that has no name, such as a sign's.
func keyOf(code glfw.Key) Key {
	switch {
	case code >= glfw.KeyA && code <= glfw.KeyZ, code >= glfw.Key0 && code <= glfw.Key9:
		return Key(rune(code)) // those codes are ASCII
	case code >= glfw.KeyF1 && code <= glfw.KeyF12:
		return Key("F" + strconv.Itoa(int(code-glfw.KeyF1)+1))
	}
	return keys[code]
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
	shift   bool
	exposed bool
}

func watch(w *Window, listen func(Event)) *input {
	in := &input{window: w, listen: listen, size: image.Pt(w.handle.GetSize()), down: map[Key]bool{}}
	in.x, in.y = w.handle.GetCursorPos()
	for code := glfw.KeyA; code <= glfw.KeyZ; code++ {
		if name := glfw.GetKeyName(code, 0); len(name) == 1 { // a keyboard for another script has Latin letters on it too
			labels.Store(keyOf(code), strings.ToUpper(name))
		}
	}
	w.handle.SetKeyCallback(in.key)
	w.handle.SetCharCallback(in.character)
	w.handle.SetMouseButtonCallback(in.button)
	w.handle.SetCursorPosCallback(in.cursor)
	w.handle.SetCursorEnterCallback(in.presence)
	w.handle.SetFocusCallback(in.presence)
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
	e.At, e.Shift = time.Now(), in.shift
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
	key := keyOf(code)
	if in.last, in.shift = eventOf(key, action, with), with&glfw.ModShift != 0; key == Shift {
		in.shift = action != glfw.Release // X11 gives the modifiers from before the event
	}
	if key != "" {
		in.send(in.last)
	}
	if in.last.Kind == Pressed && in.last.Chord && key.Label() == "V" {
		in.send(Event{Kind: Pasted, Key: Key(glfw.GetClipboardString())})
	}
}

func (in *input) character(_ *glfw.Window, typed rune) {
	in.send(Event{Kind: Typed, Key: Key(typed), Repeat: in.last.Repeat})
}

func (in *input) button(_ *glfw.Window, code glfw.MouseButton, action glfw.Action, with glfw.ModifierKey) {
	if button, ok := buttons[code]; ok {
		in.down[button], in.shift = action == glfw.Press, with&glfw.ModShift != 0
		in.send(eventOf(button, action, with))
	}
}

func (in *input) cursor(_ *glfw.Window, x, y float64) {
	kind := Moved
	if in.x, in.y = x, y; in.down[LeftButton] || in.down[RightButton] || in.down[MiddleButton] {
		kind = Dragged
	}
	in.send(Event{Kind: kind})
}

func (in *input) presence(_ *glfw.Window, present bool) {
	if !present {
		in.send(Event{Kind: Gone})
	}
}
