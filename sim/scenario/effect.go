package scenario

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/myriad-sim/myriad/sim/internal/formula"
	"github.com/myriad-sim/myriad/sim/internal/layers"
)

// effect is a field of a type, or a line of a technology.
type effect struct {
	layers.Effect
	text  string // such as "health *= 1.5"
	layer string // such as "unit knight" or "technology veteran"
	at    Source
}

// workOf is what effects count for in the limits: each is one, or as many as it has operations. A nil one is none.
func workOf(effects ...*effect) (work int) {
	for _, e := range effects {
		if e != nil && e.Formula != nil {
			work += max(e.Formula.Operations(), 1)
		} else if e != nil {
			work++
		}
	}
	return work
}

// readFields returns the fields that a type's table sets, in the file's order.
func readFields(table setting, layer string) (effects []*effect) {
	for _, item := range table.node.items {
		value, field := table.child(item), fold(item.key)
		if field == baseKey || slices.Contains(lookKeys, field) {
			continue
		}
		if item.kind != unstable.Table || isEngineField(field) {
			effects = append(effects, readField(value, field, layer))
			continue
		}
		for _, member := range item.items {
			effects = append(effects, readField(value.child(member), field+"."+fold(member.key), layer))
		}
	}
	return effects
}

func readField(value setting, field, layer string) *effect {
	e := &effect{Effect: layers.Effect{Field: field}, text: field + " = " + value.node.written(), layer: layer, at: value.source()}
	known, stat := unitFieldNamed(field)
	switch {
	case !value.readable():
	case !formula.IsName(field):
		value.fail("a field's name has only letters, digits and underscores, and does not start with a digit")
	case fieldWords[field] != nil:
		if word, ok := value.choice(field, fieldWords[field]); ok {
			e.Formula = formula.Constant(formula.Milli(word))
		}
	case isListField(field) || value.node.kind == unstable.Array && !stat:
		e.Names = readNames(value)
	case value.node.kind == unstable.String:
		e.text = field + " = " + strings.TrimSpace(value.node.text)
		e.Formula = parseFormula(value.node.text, value)
	case stat:
		if number, ok := known.read(value); ok {
			e.Formula = formula.Constant(formula.Milli(number))
		}
	case value.node.kind == unstable.Integer || value.node.kind == unstable.Float:
		if number, ok := value.number(-formula.Largest*one, formula.Largest*one, ""); ok {
			e.Formula = formula.Constant(formula.Milli(number))
		}
	default:
		value.fail("must be a number, an expression in quotes, or a list of names")
	}
	return e
}

func parseFormula(text string, at setting) *formula.Formula {
	f, err := formula.Parse(fold(text))
	if err != nil {
		at.fail("%v", err)
		return nil
	}
	for _, r := range f.References() {
		if fieldWords[r.Field] != nil {
			at.fail("%s is a word, and not a number", r.Field)
			return nil
		}
	}
	return f
}

// readNames returns nil only for a list that could not be read.
func readNames(value setting) []string {
	const form = `a list of names, such as ["cavalry"]`
	if !value.is(unstable.Array, form) {
		return nil
	}
	names := []string{}
	for _, item := range atMost(value.list(form), maxListNames, "names in a list") {
		name, ok := item.text()
		if !ok || !checkName(fold(name), item) {
			return nil
		}
		names = append(names, fold(name))
	}
	return names
}

var effectPattern = regexp.MustCompile(`(?s)^([^\s=+\-*/]+)\s*([+\-*/]?)=\s*(.*)$`)

// readEffect reads a line of a technology, and returns nil for one that names no field.
func readEffect(value setting, layer string) *effect {
	text, ok := value.text()
	if !ok {
		return nil
	}
	parts := effectPattern.FindStringSubmatch(fold(text))
	if parts == nil || !formula.IsName(parts[1]) {
		value.fail(`must be a field, one of = += -= *= /=, and a value, such as "health *= 1.5"`)
		return nil
	}
	field, operator, operand := parts[1], rune((parts[2] + "\x00")[0]), parts[3]
	e := &effect{Effect: layers.Effect{Field: field}, text: strings.TrimSpace(text), layer: layer, at: value.source()}
	_, stat := unitFieldNamed(field)
	switch list := strings.HasPrefix(operand, "["); {
	case field == baseKey || slices.Contains(lookKeys, field):
		value.fail("a technology changes fields, and %s is not one", field)
	case field == trainsKey:
		value.fail("what a building trains cannot change; list the type there, and name it in this technology's unlocks")
	case fieldWords[field] != nil:
		if word := slices.Index(fieldWords[field], strings.Trim(operand, `"'`)); word >= 0 && operator == 0 {
			e.Formula = formula.Constant(formula.Milli(word))
		} else {
			value.fail("%s can only be set, with =, to one of %s", field, strings.Join(fieldWords[field], ", "))
		}
	case list && stat:
		value.fail("%s is a number, and not a list", field)
	case list || isListField(field):
		e.Names, e.Operator = parseNames(operand, operator, value), operator
	default:
		if e.Formula = parseFormula(operand, value); e.Formula != nil && operator != 0 {
			e.Formula = e.Formula.Changing(field, operator)
		}
	}
	return e
}

// parseNames reads "[a, b]", in which quotes are optional.
func parseNames(text string, operator rune, at setting) []string {
	if !strings.HasPrefix(text, "[") || !strings.HasSuffix(text, "]") || operator == '*' || operator == '/' {
		at.fail(`a list is changed with =, += or -= and names in square brackets, such as "tags += [veteran]"`)
		return nil
	}
	names := []string{}
	for name := range strings.SplitSeq(text[1:len(text)-1], ",") {
		if name = strings.Trim(strings.TrimSpace(name), `"'`); name == "" {
			continue
		}
		if len(names) == maxListNames {
			at.fail("a list may have at most %d names", maxListNames)
			return nil
		}
		if strings.ContainsAny(name, "[]") {
			at.fail("has more than one list; put all the names in one pair of square brackets")
			return nil
		}
		if !checkName(name, at) {
			return nil
		}
		names = append(names, name)
	}
	return names
}
