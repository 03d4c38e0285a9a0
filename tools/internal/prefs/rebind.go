package prefs

import (
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/tools/internal/window"
)

// bindings yields all of the manual's.
func bindings() iter.Seq[Binding] {
	return func(yield func(Binding) bool) {
		for _, chapter := range Manual {
			for _, b := range chapter.Bindings {
				if !yield(b) {
					return
				}
			}
		}
	}
}

// meets reports whether actions of two scopes can ever be used at once.
func (s Scope) meets(other Scope) bool {
	return s == other || s == Always || other == Always ||
		s == WithoutThem && other != WithTroops || other == WithoutThem && s != WithTroops
}

// worksIn reports whether the sandbox or the workshop hears an action. Of a battle's, those are the camera's and the window's, and
// in the workshop those that pause and mute its stage.
func (b Binding) worksIn(screen Scope) bool {
	return b.Scope == screen || slices.Contains([]Action{Help, Screenshot, FullScreen}, b.Action) ||
		screen == InWorkshop && slices.Contains([]Action{Pause, Step, Mute}, b.Action) ||
		slices.ContainsFunc(viewing.Bindings, func(v Binding) bool { return v.Action == b.Action })
}

func (b Binding) meets(other Binding) bool {
	for _, screen := range []Scope{InSandbox, InWorkshop} {
		if b.Scope == screen || other.Scope == screen {
			return b.worksIn(screen) && other.worksIn(screen)
		}
	}
	return b.Scope.meets(other.Scope)
}

// rivals returns the other actions that a key would do along with one.
func (p *Prefs) rivals(b Binding, chord Chord) (found []Binding) {
	for other := range bindings() {
		if other.Action != b.Action && other.meets(b) && slices.Contains(p.KeysOf(other.Action), chord) {
			found = append(found, other)
		}
	}
	return found
}

// Bind puts a key in one of an action's places, or after them, and returns the actions that have lost it.
func (p *Prefs) Bind(b Binding, place int, chord Chord) (losers []Binding, err error) {
	if err := chord.check(b.Scope); err != nil {
		return nil, err
	}
	if !slices.Contains(b.Keys, chord) {
		losers = p.rivals(b, chord)
	} else { // two that have a key by default know how to share it
		losers = slices.DeleteFunc(p.rivals(b, chord), func(other Binding) bool { return slices.Contains(other.Keys, chord) })
	}
	for _, loser := range losers {
		p.Unbind(loser, slices.Index(p.KeysOf(loser.Action), chord))
	}
	keys := slices.Clone(p.KeysOf(b.Action))
	switch had := slices.Index(keys, chord); {
	case had >= 0 && place < len(keys):
		keys[had], keys[place] = keys[place], chord
	case place < len(keys):
		keys[place] = chord
	case had < 0:
		keys = append(keys, chord)
	}
	p.set(b, keys)
	return losers, nil
}

// Unbind takes away the key in one of an action's places, if there is one.
func (p *Prefs) Unbind(b Binding, place int) {
	if keys := p.KeysOf(b.Action); place < len(keys) {
		p.set(b, slices.Delete(slices.Clone(keys), place, place+1))
	}
}

func (p *Prefs) set(b Binding, keys []Chord) {
	if p.Keys == nil {
		p.Keys = map[Action][]Chord{}
	}
	if p.Keys[b.Action] = keys; slices.Equal(keys, b.Keys) {
		delete(p.Keys, b.Action)
	}
}

var (
	namedKeys = []window.Key{
		window.Space, window.Enter, window.Home, window.End, window.Backspace, window.PageUp, window.PageDown, window.Tab,
		window.Delete, window.Insert, window.Pause, window.Left, window.Right, window.Up, window.Down,
	}
	plainKey = regexp.MustCompile(`^([A-Z0-9]|F[1-9]|F1[0-2])$`)
)

// check tells why it cannot be that of an action of a scope.
func (c Chord) check(scope Scope) error {
	switch key := c.Key(); {
	case key == window.Escape:
		return errors.New("the Esc key always cancels, or opens the menu")
	case len(key) == 1 && key >= "0" && key <= "9" && scope != InSandbox:
		return errors.New("the digits are kept for control groups")
	case isSign(string(c)) || slices.Contains(namedKeys, key) || plainKey.MatchString(string(key)):
		return nil
	}
	return fmt.Errorf(`%q is no key; keys are written as "G", "F2", "Page Up", "Ctrl+Shift+G" or ";"`, string(c))
}

// tidied returns it in the usual case and order.
func (c Chord) tidied() Chord {
	if isSign(string(c)) {
		return c
	}
	parts := strings.Split(string(c), "+")
	key, held, prefix := strings.ToUpper(strings.TrimSpace(parts[len(parts)-1])), parts[:len(parts)-1], ""
	for _, named := range append([]window.Key{window.Escape}, namedKeys...) {
		if strings.EqualFold(string(named), key) {
			key = string(named)
		}
	}
	for _, modifier := range modifiers {
		if i := slices.IndexFunc(held, func(part string) bool { return strings.EqualFold(strings.TrimSpace(part)+"+", modifier) }); i >= 0 {
			prefix, held = prefix+modifier, slices.Delete(held, i, i+1)
		}
	}
	if len(held) > 0 {
		return c
	}
	return Chord(prefix + key)
}
