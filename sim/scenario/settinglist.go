package scenario

import (
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// list returns the items of a list, each under the list's own key.
func (s setting) list(wanted string) []setting {
	if !s.is(unstable.Array, wanted) {
		return nil
	}
	items := make([]setting, len(s.node.items))
	for i, item := range s.node.items {
		items[i] = setting{s.log, s.file, s.path, item}
	}
	return items
}

// atMost cuts items down to a limit, with a fault at the first one beyond it.
func atMost(items []setting, limit int, plural string) []setting {
	if len(items) > limit {
		items[limit].fail("a scenario may have at most %d %s, and this one has %d", limit, plural, len(items))
		return items[:limit]
	}
	return items
}

// filledList is list for one that must not be empty.
func filledList(value setting, form string) []setting {
	items := value.list(form)
	if items != nil && len(items) == 0 {
		value.fail("is empty; it must be %s", form)
	}
	return items
}

// nestedList is filledList for a list of lists. One list without the outer brackets is one fault.
func nestedList(value setting, form string) []setting {
	items := filledList(value, form)
	if len(items) > 0 && items[0].node.raw != "" {
		value.fail("must be %s", form)
		return nil
	}
	return items
}

func isListOfLists(value setting) bool {
	return value.readable() && value.node.kind == unstable.Array && len(value.node.items) > 0 && value.node.items[0].kind == unstable.Array
}

// numbers reads a list with one number for each of parts, such as x and y.
func (s setting) numbers(parts ...string) ([]milli, bool) {
	form := "[" + strings.Join(parts, ", ") + "]"
	if !s.is(unstable.Array, form) {
		return nil, false
	}
	if len(s.node.items) != len(parts) {
		s.fail("must be %s, not a list of %d", form, len(s.node.items))
		return nil, false
	}
	values := make([]milli, len(parts))
	for i, item := range s.node.items {
		number, cause := item.decimal()
		if cause != "" {
			s.fail("%s %s", parts[i], cause)
			return nil, false
		}
		values[i] = number.value
	}
	return values, true
}

// bounds reads a number, or a least and a most.
func (s setting) bounds(least, most milli, unit string) [2]milli {
	if !s.readable() || s.node.kind != unstable.Array {
		number, _ := s.number(least, most, unit)
		return [2]milli{max(number, least), max(number, least)}
	}
	switch pair, ok := s.numbers("least", "most"); {
	case !ok:
	case pair[0] > pair[1]:
		s.fail("its least, %v, is above its most, %v", pair[0], pair[1])
	case pair[0] < least || pair[1] > most:
		s.fail("must be from %v to %s", least, strings.TrimSpace(most.String()+" "+unit))
	default:
		return [2]milli(pair)
	}
	return [2]milli{least, least}
}

// wholeBounds is bounds for whole numbers.
func (s setting) wholeBounds(least, most int) [2]int32 {
	pair := s.bounds(milli(least)*one, milli(most)*one, "")
	if pair[0]%one != 0 || pair[1]%one != 0 {
		s.fail("must be a whole number, or two")
	}
	return [2]int32{int32(pair[0] / one), int32(pair[1] / one)}
}

// words returns the items of a list, or else the one word that stands for a list.
func (s setting) words() []setting {
	if s.readable() && s.node.kind == unstable.String {
		return []setting{s}
	}
	return atMost(s.list("a word in quotes, or a list of them"), maxListNames, "words in a list")
}

// bits returns one for each of some names that a list has.
func (s setting) bits(noun string, names []string) (bits uint64) {
	for _, item := range s.words() {
		if index, ok := item.choice(noun, names); ok {
			bits |= 1 << index
		}
	}
	return bits
}
