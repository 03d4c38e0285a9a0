package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/formula"
	"github.com/myriad-sim/myriad/sim/internal/layers"
)

// rulebook is a scenario's types and technologies.
type rulebook struct {
	types        *catalogue
	technologies *technologies
	warnings     []string
}

// judge logs the faults of fields. An effect is blamed once, however many types share it.
type judge struct {
	log    *faultLog
	blamed map[*effect]bool
	// Awaited are the fields that may be unknown, since a technology that is off would declare them.
	awaited map[string]bool
}

func newJudge(log *faultLog) judge { return judge{log: log, blamed: map[*effect]bool{}} }

func (j judge) blame(e *effect, cause string) {
	if !j.blamed[e] {
		j.blamed[e] = true
		j.log.add(e.at, "%s", cause)
	}
}

// readRulebook also tries every type by itself, and under each technology.
func readRulebook(top section, j judge) *rulebook {
	b := &rulebook{types: readCatalogue(top.get("unit"))}
	b.technologies = readTechnologies(top.get("technology"), b.types)
	b.warnings = b.vetNewFields(j)
	for i := range b.types.types {
		b.resolve(i, nil, j)
	}
	b.tryTechnologies(j)
	return b
}

// tryTechnologies finds the faults of those that no nation has. There can be too many pairs of a
// technology and a type to try, so it takes each one's first type, then each one's second, and so on.
func (b *rulebook) tryTechnologies(j judge) {
	selected, active := make([][]int, len(b.technologies.list)), make([][]int, len(b.technologies.list))
	j.awaited = map[string]bool{}
	for k, technology := range b.technologies.list {
		for _, e := range technology.effects {
			if e.Formula != nil && !slices.Contains(e.Formula.References(), formula.Reference{Field: e.Field}) {
				j.awaited[e.Field] = true
			}
		}
		active[k] = b.technologies.active([]int{k})
		for i, t := range b.types.types {
			if technology.selects(t) {
				selected[k] = append(selected[k], i)
			}
		}
	}
	spent := 0
	for round := range b.types.types {
		for k := range selected {
			if round < len(selected[k]) && spent < maxTriedEffects && !j.log.flooded() {
				spent += len(b.resolve(selected[k][round], active[k], j).effects)
			}
		}
	}
}

// resolved is a type under some technologies.
type resolved struct {
	*layers.Sheet
	effects []*effect
	stats   stats
}

func resolveEffects(effects []*effect) resolved {
	plain := make([]*layers.Effect, len(effects))
	for i, e := range effects {
		plain[i] = &e.Effect
	}
	return resolved{Sheet: layers.Resolve(plain), effects: effects, stats: stats{}}
}

// resolve works out a type's fields under the technologies that are active, and checks them.
func (b *rulebook) resolve(index int, active []int, j judge) resolved {
	t := b.types.types[index]
	effects, names := slices.Clip(t.effects), []string{}
	for _, k := range active {
		if technology := b.technologies.list[k]; technology.selects(t) && len(technology.effects) > 0 && t.effects != nil {
			effects, names = append(effects, technology.effects...), append(names, technology.name)
		}
	}
	r := resolveEffects(effects)
	r.check(j.awaited, func(i int, cause string) {
		// The place alone does not say which type it is, when that only inherits it or has a technology.
		if len(names) > 0 {
			cause = fmt.Sprintf("for %s with %s: %s", t.name, excerpt(strings.Join(names, ", ")), cause)
		} else if !slices.Contains(t.own, effects[i]) {
			cause = fmt.Sprintf("for %s: %s", t.name, cause)
		}
		j.blame(effects[i], cause)
	})
	return r
}

// check fills the stats with those of the engine's fields that are sound.
func (r resolved) check(awaited map[string]bool, blame func(effect int, cause string)) {
	for _, field := range r.Fields {
		last := r.Last(field)
		step, value := r.Steps[last], milli(r.Steps[last].Number)
		known, stat := unitFieldNamed(field)
		group, _, grouped := strings.Cut(field, ".")
		if fault, ok := errors.AsType[*layers.Fault](step.Err); ok && !awaited[fault.Unknown] {
			blame(fault.Effect, fault.Cause+r.hint(fault))
		}
		switch {
		case step.Err != nil:
		case grouped && r.Last(group) >= 0 && r.Steps[r.Last(group)].Err == nil:
			blame(max(last, r.Last(group)), fmt.Sprintf("%s is a table, with %s in it, and cannot also have a value", group, field))
		case group == costKey && grouped && (step.Names != nil || value < 0):
			blame(last, field+" must come to a number, and not below 0")
		case stat && !known.admits(value):
			blame(last, fmt.Sprintf("%s comes to %v, and must be %s", field, value, known.bounds()))
		case stat || field == moverKey:
			r.stats[field] = value
		}
	}
	for _, pair := range orderedFields {
		low, lowKnown := r.stats[pair[0]]
		high, highKnown := r.stats[pair[1]]
		if !lowKnown || !highKnown || low <= high {
			continue
		}
		if first, second := r.Last(pair[0]), r.Last(pair[1]); first > second || r.effects[first].layer == r.effects[second].layer {
			blame(first, fmt.Sprintf("must be at most %s, which is %v", pair[1], high))
		} else {
			blame(second, fmt.Sprintf("must be at least %s, which is %v", pair[0], low))
		}
	}
}

func (r resolved) hint(fault *layers.Fault) string {
	if fault.Unknown == "" {
		return ""
	}
	if i := slices.IndexFunc(r.Fields, func(field string) bool { return strings.HasPrefix(field, fault.Unknown+".") }); i >= 0 {
		return "; it is a table, so name one of its fields, such as " + r.Fields[i]
	}
	if slices.Contains(lookKeys, fault.Unknown) {
		return "; it is one of a type's looks, which no rule can read"
	}
	others := slices.DeleteFunc(slices.Clone(r.Fields), func(field string) bool { return field == fault.Unknown })
	if meant := likeliestField(fault.Unknown, others); meant != "" {
		return didYouMean(meant)
	}
	return "; declare it in the type, such as " + fault.Unknown + " = 0"
}
