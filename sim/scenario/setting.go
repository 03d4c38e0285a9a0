package scenario

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// setting is a key of a scenario, which may be absent. Its methods read it as one type or
// another. They return false for a value that is absent or wrong, having logged a wrong one.
type setting struct {
	log  *faultLog
	file string
	path string // such as army.count
	node *node  // nil when absent
}

func (s setting) given() bool { return s.node != nil }

// readable tells whether there is a value that has not been reported already.
func (s setting) readable() bool { return s.given() && s.node.kind != unstable.Invalid }

func (s setting) source() Source {
	if s.node.change != nil {
		return s.node.change.source(s.file)
	}
	return Source{File: s.file, Line: s.node.line, Key: s.path, Value: s.node.written()}
}

func (s setting) fail(format string, args ...any) { s.log.add(s.source(), format, args...) }

// is tells whether the value is of the kind wanted, and otherwise says what it must be.
func (s setting) is(kind unstable.Kind, wanted string) bool {
	if s.readable() && s.node.kind != kind {
		s.fail("must be %s", wanted)
	}
	return s.given() && s.node.kind == kind
}

func (s setting) text() (string, bool) {
	if !s.is(unstable.String, "text in quotes") {
		return "", false
	}
	return s.node.text, true
}

func (s setting) isTrue() bool { return s.is(unstable.Bool, "true or false") && s.node.text == "true" }

// isWord tells whether the value is text, other than a number in quotes.
func (s setting) isWord() bool {
	if !s.readable() || s.node.kind != unstable.String {
		return false
	}
	_, numeric := parseDecimal([]byte(s.node.text))
	return !numeric
}

// choice returns the index of the value among names. A noun says what they are names of.
func (s setting) choice(noun string, names []string) (int, bool) {
	word, ok := s.text()
	if !ok {
		return 0, false
	}
	index := slices.Index(names, fold(word))
	if index < 0 {
		s.unknown(noun, word, names)
		return 0, false
	}
	return index, true
}

func (s setting) unknown(noun, word string, names []string) {
	advice := ""
	if !s.log.flooded() {
		advice = hint(word, names)
	}
	s.fail("unknown %s%s", noun, advice)
}

// decimal reads a finite number, or returns why the value is none.
func (n *node) decimal() (number decimal, cause string) {
	if n.kind == unstable.String {
		if _, numeric := parseDecimal([]byte(n.text)); numeric {
			return decimal{}, "must be a number, without quotes"
		}
	}
	if n.kind != unstable.Integer && n.kind != unstable.Float {
		return decimal{}, "must be a number"
	}
	digits := strings.ReplaceAll(n.text, "_", "")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil { // also hexadecimal, octal and binary
		digits = strconv.FormatInt(value, 10)
	}
	number, ok := parseDecimal([]byte(digits))
	if !ok {
		return decimal{}, "must be a finite number"
	}
	return number, ""
}

func (s setting) decimal() (decimal, bool) {
	if !s.readable() {
		return decimal{}, false
	}
	number, cause := s.node.decimal()
	if cause != "" {
		s.fail("%s", cause)
	}
	return number, cause == ""
}

// number reads a quantity in the given unit, which may be "".
func (s setting) number(least, most milli, unit string) (milli, bool) {
	number, ok := s.decimal()
	if ok && (number.value < least || number.value > most) {
		s.fail("must be from %v to %s", least, strings.TrimSpace(most.String()+" "+unit))
		return 0, false
	}
	return number.value, ok
}

// float reads a quantity that only drawing uses, and so is not rounded to thousandths. It leaves
// into alone unless there is a sound value.
func (s setting) float(into *float64, least, most float64, unit string) bool {
	number, ok := s.decimal()
	if !ok {
		return false
	}
	value := float64(number.value) / float64(one)
	if s.node.kind == unstable.Float {
		value, _ = strconv.ParseFloat(strings.ReplaceAll(s.node.text, "_", ""), 64) // an overflow is out of range too
	}
	if value < least || value > most {
		s.fail("must be from %s to %s %s", strconv.FormatFloat(least, 'f', -1, 64), strconv.FormatFloat(most, 'f', -1, 64), unit)
		return false
	}
	*into = value
	return true
}

func (s setting) whole(least, most int) (int, bool) {
	number, ok := s.decimal()
	if ok && (number.rounded || number.value%one != 0 || number.value < milli(least)*one || number.value > milli(most)*one) {
		s.fail("must be a whole number from %d to %d", least, most)
		return 0, false
	}
	return int(number.value / one), ok
}

// tick reads a tick, or returns fallback.
func (s setting) tick(fallback Tick) (Tick, bool) {
	if tick, ok := s.whole(0, MaxTicks); ok {
		return Tick(tick), true
	}
	return fallback, !s.given()
}

func readEnum[Enum ~uint8](value setting, into *Enum, noun string, names []string) {
	if index, ok := value.choice(noun, names); ok {
		*into = Enum(index)
	}
}
