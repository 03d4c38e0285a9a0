package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/formula"
)

// profile is what a battle needs of a type, at one level and under some technologies.
type profile struct {
	label    string // such as "hero at level 3 with veteran"
	unit     UnitType
	triggers []firing
	// values has the fields that triggers read. asVictim is the same for any two that are worth the same.
	values   map[string]formula.Milli
	asVictim string
	work     int // that its triggers took
}

// firing is a trigger with the amounts that do not depend on a victim.
type firing struct {
	index   int
	amounts [amountCount]milli
}

// profileOf works out a type's triggers.
func (b *rulebook) profileOf(index int, r resolved, j judge) *profile {
	p := &profile{label: r.label, unit: b.types.types[index].unitType(r.stats), values: map[string]formula.Milli{}}
	for _, field := range b.triggerFields {
		if last := r.Last(field); last >= 0 && r.Steps[last].Names == nil {
			p.values[field] = r.Steps[last].Number
		}
	}
	for _, field := range b.victimFields {
		p.asVictim += fmt.Sprint(p.values[field], " ")
	}
	listed := r.Steps[r.Last(abilitiesKey)].Names
	for k, t := range b.triggers.list {
		if !slices.Contains(listed, t.name) {
			continue
		}
		f := firing{index: k}
		f.amounts[chanceAmount] = one
		for i, amount := range t.amounts {
			if amount != nil && !readsVictim(amount) {
				f.amounts[i] = p.amountOf(amount, amountRules[i], nil, j)
				p.work += workOf(amount)
			}
		}
		p.triggers = append(p.triggers, f)
	}
	return p
}

// amountOf works one out. A victim that lacks a field has 0 for it.
func (p *profile) amountOf(amount *effect, rule amountRule, victim *profile, j judge) milli {
	value, err := amount.Formula.Value(func(r formula.Reference) (formula.Milli, error) {
		if field, ofVictim := strings.CutPrefix(r.Field, victimPrefix); ofVictim {
			return victim.values[field], nil
		}
		value, found := p.values[r.Field]
		if !found {
			return 0, fmt.Errorf("the type has no number %s; declare it there, such as %[1]s = 0", r.Field)
		}
		return value, nil
	})
	if err == nil && !rule.admits(milli(value)) {
		err = fmt.Errorf("%s comes to %v, and must be %s", rule.key, milli(value), rule.bounds())
	}
	if err == nil {
		return milli(value)
	}
	who := p.label
	if victim != nil {
		who += ", against " + victim.label
	}
	j.blame(amount, fmt.Sprintf("for %s: %v", who, err))
	return 0
}
