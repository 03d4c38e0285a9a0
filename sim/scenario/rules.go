package scenario

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/myriad-sim/myriad/sim/internal/layers"
)

// Rules is a type's fields under some technologies.
type Rules struct {
	Unit         string
	Technologies []string // those that are on, whether or not they select it
	Fields       []Field  // in the order in which they are first set
	Triggers     []TriggerRules
}

// TriggerRules is one of a type's triggers. Its keys are given as fields. One that depends on the
// victim has its expression as its word.
type TriggerRules struct {
	Name string
	Keys []Field
}

// Field is one field, and how it came by its value.
type Field struct {
	Name  string // with a dot if it is in a table, as in cost.iron
	Value FieldValue
	Steps []FieldStep
}

// FieldValue is a number, a word or a list.
type FieldValue struct {
	Number float64 // a whole number of thousandths
	Word   string
	Names  []string // nil unless it is a list
}

// FieldStep is one effect on a field.
type FieldStep struct {
	Layer  string // such as "unit knight" or "technology veteran"
	Effect string // such as "health *= 1.5"
	Source Source // with no file, for a built-in type's
	// Value is the field's after it. It is nil if there is none, and a later step replaces it unread.
	Value *FieldValue
}

// UnitNames returns the names of all the types that a scenario could use.
func (s *Scenario) UnitNames() []string { return slices.Clone(s.rulebook().types.names) }

// TechnologyNames returns those of its technologies, in the file's order.
func (s *Scenario) TechnologyNames() []string { return slices.Clone(s.rulebook().technologies.names) }

// TriggerNames returns those of the built-in triggers, and then of its own.
func (s *Scenario) TriggerNames() []string { return slices.Clone(s.rulebook().triggers.names) }

// rulebook gives a scenario that was not read from a file the built-in types.
func (s *Scenario) rulebook() *rulebook {
	if s.rules != nil {
		return s.rules
	}
	return shippedRulebook()
}

var shippedRulebook = sync.OnceValue(func() *rulebook {
	log := &faultLog{}
	return readRulebook(section{setting{log: log, node: &node{}}}, shipped(), newJudge(log))
})

// Rules returns a type's fields with some technologies switched on. Where those do not work
// together, the error is of type Faults.
func (s *Scenario) Rules(unit string, technologies ...string) (Rules, error) {
	return s.RulesAfter(0, unit, technologies...)
}

// RulesAfter is Rules for a unit that has gained some levels, which must be no more than its type's promotions.
func (s *Scenario) RulesAfter(promotions int, unit string, technologies ...string) (Rules, error) {
	b := s.rulebook()
	index, err := b.types.named(unit)
	chosen := make([]int, len(technologies))
	for i, name := range technologies {
		var unknown error
		chosen[i], unknown = b.technologies.named(name)
		err = errors.Join(err, unknown)
	}
	if err != nil {
		return Rules{}, err
	}
	var log faultLog
	active := b.technologies.active(chosen)
	j := newJudge(&log)
	r := b.resolve(index, active, j)
	if most := int(r.stats[promotionsKey] / one); log.total == 0 && (promotions < 0 || promotions > most) {
		return Rules{}, fmt.Errorf("%s can gain from 0 to %d levels, and not %d", r.label, most, promotions)
	}
	var firings []firing
	if r = b.resolveAt(index, active, promotions, j); log.total == 0 {
		firings = b.profileOf(index, r, j).triggers
	}
	if err := log.err(); err != nil {
		return Rules{}, err
	}
	rules := Rules{Unit: b.types.types[index].name}
	for _, k := range active {
		rules.Technologies = append(rules.Technologies, b.technologies.list[k].name)
	}
	for _, name := range r.Fields {
		field := Field{Name: name, Value: *valueOf(name, r.Steps[r.Last(name)])}
		for _, i := range r.Setters[name] {
			e := r.effects[i]
			field.Steps = append(field.Steps, FieldStep{e.layer, e.text, e.at, valueOf(name, r.Steps[i])})
		}
		rules.Fields = append(rules.Fields, field)
	}
	for _, f := range firings {
		rules.Triggers = append(rules.Triggers, b.describe(f))
	}
	return rules, nil
}

func (b *rulebook) describe(f firing) TriggerRules {
	t := b.triggers.list[f.index]
	rules := TriggerRules{Name: t.name}
	add := func(key, text string, value FieldValue, at Source) {
		rules.Keys = append(rules.Keys, Field{key, value, []FieldStep{{"trigger " + t.name, key + " = " + text, at, &value}}})
	}
	addWord := func(key, word string, at Source) { add(key, word, FieldValue{Word: word}, at) }
	addWord("on", eventNames[t.event], t.at)
	for i, amount := range t.amounts {
		if readsVictim(amount) {
			addWord(amount.Field, amount.text, amount.at)
		} else if amount != nil {
			add(amount.Field, amount.text, FieldValue{Number: float64(f.amounts[i]) / float64(one)}, amount.at)
		}
	}
	if t.gives != noTechnology {
		addWord("gives", b.technologies.list[t.gives].name, t.at)
	}
	if t.inflicts != noTechnology {
		addWord("inflicts", b.technologies.list[t.inflicts].name, t.at)
	}
	return rules
}

func valueOf(field string, step layers.Step) *FieldValue {
	switch {
	case step.Err != nil:
		return nil
	case fieldWords[field] != nil:
		return &FieldValue{Word: fieldWords[field][step.Number]}
	}
	return &FieldValue{Number: float64(step.Number) / float64(one), Names: step.Names}
}
