// Package layers works out a type's fields from a list of effects: its own, and then its technologies'.
// It keeps no state, so leaving a layer out gives exactly what there was without it.
package layers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/formula"
)

// Value is a number, or a list of names.
type Value struct {
	Number formula.Milli
	Names  []string // nil for a number
}

// Effect gives a field a new value. With neither a Formula nor Names it could not be read, and
// whatever depends on it is unknown.
type Effect struct {
	Field   string
	Formula *formula.Formula
	Names   []string
	// Operator is '+' to add the Names to the list, '-' to remove them, or 0 to replace it.
	Operator rune
}

// Fault is why an effect has no value.
type Fault struct {
	Effect  int // its index
	Cause   string
	Unknown string // a field that no other effect has set, if that is the cause
}

func (f *Fault) Error() string { return f.Cause }

// Step is what an effect made of its field. An effect that depends on one at fault has that one's error.
type Step struct {
	Value
	Err error // a *Fault, or ErrUnread
}

// ErrUnread is the error of an effect that could not be read.
var ErrUnread = errors.New("it could not be read")

// Sheet is the outcome of a list of effects.
type Sheet struct {
	Fields  []string         // in the order in which they are first set
	Setters map[string][]int // the effects on each, in order
	Steps   []Step           // by effect

	effects []*Effect
	done    []bool
	waiting []int // the effects being worked out, each of which needs the next
}

// Resolve works out every effect.
func Resolve(effects []*Effect) *Sheet {
	count := len(effects)
	s := &Sheet{Fields: make([]string, 0, count), Setters: make(map[string][]int, count), Steps: make([]Step, count), effects: effects, done: make([]bool, count)}
	firsts := make([]int, count) // most fields are set once, and so need no list of their own
	for i, e := range effects {
		setters := s.Setters[e.Field]
		if setters == nil {
			s.Fields, setters = append(s.Fields, e.Field), firsts[i:i:i+1]
		}
		s.Setters[e.Field] = append(setters, i)
	}
	for i := range effects {
		s.step(i)
	}
	return s
}

// Last returns the effect that gives a field its final value, or -1.
func (s *Sheet) Last(field string) int { return s.before(field, len(s.effects)) }

func (s *Sheet) before(field string, effect int) int {
	setters := s.Setters[field]
	if earlier, _ := slices.BinarySearch(setters, effect); earlier > 0 {
		return setters[earlier-1]
	}
	return -1
}

func (s *Sheet) step(i int) Step {
	if s.done[i] {
		return s.Steps[i]
	}
	if start := slices.Index(s.waiting, i); start >= 0 {
		return Step{Err: s.cycle(s.waiting[start:])}
	}
	s.waiting = append(s.waiting, i)
	value, err := s.work(i)
	s.waiting = s.waiting[:len(s.waiting)-1]
	if err != nil && !errors.Is(err, ErrUnread) && !errors.As(err, new(*Fault)) {
		err = &Fault{Effect: i, Cause: err.Error()}
	}
	s.Steps[i], s.done[i] = Step{value, err}, true
	return s.Steps[i]
}

// cycle blames the latest effect of a ring, which is the one that closed it.
func (s *Sheet) cycle(ring []int) *Fault {
	latest := slices.Index(ring, slices.Max(ring))
	var chain []string
	for k := range ring {
		chain = append(chain, s.effects[ring[(latest+k)%len(ring)]].Field)
	}
	if chain = slices.Compact(append(chain, chain[0])); len(chain) == 1 {
		chain = append(chain, chain[0])
	}
	return &Fault{Effect: ring[latest], Cause: "the fields form a cycle, in which each needs the next: " + strings.Join(chain, " -> ")}
}

func (s *Sheet) work(i int) (Value, error) {
	e := s.effects[i]
	if e.Formula == nil && e.Names == nil {
		return Value{}, ErrUnread
	}
	if e.Names != nil {
		return s.list(i)
	}
	number, err := e.Formula.Value(func(r formula.Reference) (formula.Milli, error) {
		value, err := s.read(i, r)
		if err == nil && value.Names != nil {
			err = fmt.Errorf("%s is a list, and not a number", r.Field)
		}
		return value.Number, err
	})
	return Value{Number: number}, err
}

// read returns a field as an effect sees it.
func (s *Sheet) read(effect int, r formula.Reference) (Value, error) {
	setter := s.Last(r.Field)
	if setter < 0 || !r.Final && s.Setters[r.Field][0] == effect {
		return Value{}, &Fault{Effect: effect, Cause: fmt.Sprintf("unknown field %q", r.Field), Unknown: r.Field}
	}
	if !r.Final {
		setter = s.before(r.Field, effect)
	}
	if setter < 0 {
		return Value{}, fmt.Errorf("%s has no value yet; set it earlier, or write $%[1]s for its final value", r.Field)
	}
	step := s.step(setter)
	return step.Value, step.Err
}

// list takes one that has not been set for empty. A list holds each name once.
func (s *Sheet) list(i int) (Value, error) {
	e, names := s.effects[i], []string{}
	if earlier := s.before(e.Field, i); e.Operator != 0 && earlier >= 0 {
		step := s.step(earlier)
		if step.Err != nil {
			return Value{}, step.Err
		}
		if step.Names == nil {
			return Value{}, fmt.Errorf("%s is a number, and not a list", e.Field)
		}
		names = append(names, step.Names...)
	}
	for _, name := range e.Names {
		if at := slices.Index(names, name); at >= 0 && e.Operator == '-' {
			names = slices.Delete(names, at, at+1)
		} else if at < 0 && e.Operator != '-' {
			names = append(names, name)
		}
	}
	return Value{Names: names}, nil
}
