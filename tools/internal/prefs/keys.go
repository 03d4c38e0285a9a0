package prefs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

// Action is something that a key does. Its value is its name in the file.
type Action string

// Chord is a key with any of "Ctrl+", "Alt+" and "Shift+" before it, in that order. A sign goes by what
// is typed, and any other key by its place on a US keyboard, so that it lies under the same finger in any layout.
type Chord string

// Scope is when an action can be used. Two may share a key if they never can at once.
type Scope int

// The scopes.
const (
	Always      Scope = iota
	WithTroops        // units of the player's are selected
	WithoutThem       // none are
	WithTown          // buildings of the player's are selected, and no units
	InReplay
	InSandbox
	InWorkshop
)

// Binding describes an action, and gives its default keys.
type Binding struct {
	Action Action
	Title  string
	Scope  Scope
	Keys   []Chord
}

// Chapter is the bindings under one heading.
type Chapter struct {
	Title    string
	Bindings []Binding
	// Gestures are what the mouse does, and the keys that cannot be changed: the aim, and then how.
	Gestures [][2]string
}

// Manual has every action.
var Manual = []Chapter{selecting, ordering, casting, governing, viewing, watching, running, replaying, painting, crafting}

var defaults = func() map[Action][]Chord {
	keys := map[Action][]Chord{}
	for _, chapter := range Manual {
		for _, b := range chapter.Bindings {
			keys[b.Action] = b.Keys
		}
	}
	return keys
}()

// KeysOf returns those that an action has now.
func (p *Prefs) KeysOf(a Action) []Chord {
	if keys, changed := p.Keys[a]; changed {
		return keys
	}
	return defaults[a]
}

// Label returns an action's first key as this keyboard shows it, or "".
func (p *Prefs) Label(a Action) string {
	if keys := p.KeysOf(a); len(keys) > 0 {
		return keys[0].Label()
	}
	return ""
}

// WithKey returns a text and then, in brackets, an action's first key if it has one.
func (p *Prefs) WithKey(text string, a Action) string {
	if key := p.Label(a); key != "" {
		return text + " (" + key + ")"
	}
	return text
}

// Keyboard has the event of an interface's present pass, as a ui.Context does.
type Keyboard interface {
	Key() (window.Event, bool)
	Take()
}

// Struck takes a keyboard's event if it is the press, or the repeat, of one of an action's keys.
func (p *Prefs) Struck(k Keyboard, a Action) (struck, repeat bool) {
	e, ok := k.Key()
	if !ok || !p.Is(e, a) {
		return false, false
	}
	k.Take()
	return true, e.Repeat
}

// Pressed is Struck for an action that a held key does only once. It takes the repeats too.
func (p *Prefs) Pressed(k Keyboard, a Action) bool {
	struck, repeat := p.Struck(k, a)
	return struck && !repeat
}

// Is reports whether an event is the press, or the repeat, of one of an action's keys. Shift matters only if the chord has it.
func (p *Prefs) Is(e window.Event, a Action) bool {
	chord := ChordOf(e)
	e.Shift = false
	return chord != "" && (slices.Contains(p.KeysOf(a), chord) || slices.Contains(p.KeysOf(a), ChordOf(e)))
}

// ChordOf returns "" for an event that is no such press.
func ChordOf(e window.Event) Chord {
	if e.Kind == window.Typed && isSign(string(e.Key)) {
		return Chord(e.Key)
	}
	if e.Kind != window.Pressed || e.IsPointer() || e.Key == window.Shift {
		return ""
	}
	prefix := ""
	for i, held := range []bool{e.Chord, e.Alt, e.Shift} {
		if held {
			prefix += modifiers[i]
		}
	}
	return Chord(prefix + string(e.Key))
}

var modifiers = []string{"Ctrl+", "Alt+", "Shift+"}

func isSign(text string) bool {
	letters := []rune(text)
	return len(letters) == 1 && (unicode.IsPunct(letters[0]) || unicode.IsSymbol(letters[0]))
}

// Key returns it without its modifiers.
func (c Chord) Key() window.Key {
	key := string(c)
	for _, modifier := range modifiers {
		key = strings.TrimPrefix(key, modifier)
	}
	return window.Key(key)
}

// Label returns it as this keyboard shows it.
func (c Chord) Label() string {
	return strings.TrimSuffix(string(c), string(c.Key())) + c.Key().Label()
}
