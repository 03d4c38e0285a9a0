package scenario

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/layers"
)

// resolved is a type under some technologies.
type resolved struct {
	*layers.Sheet
	effects []*effect
	stats   stats
	label   string // such as "hero at level 3 with veteran"
}

func resolveEffects(effects []*effect) resolved {
	plain := make([]*layers.Effect, len(effects))
	for i, e := range effects {
		plain[i] = &e.Effect
	}
	return resolved{Sheet: layers.Resolve(plain), effects: effects, stats: make(stats, len(effects))}
}

// check fills the stats with those of the engine's fields that are sound.
func (r resolved) check(j judge, blame func(effect int, cause string)) {
	for _, field := range r.Fields {
		last := r.Last(field)
		step, value := r.Steps[last], milli(r.Steps[last].Number)
		known, stat := unitFieldNamed(field)
		group, _, grouped := strings.Cut(field, ".")
		if fault, ok := errors.AsType[*layers.Fault](step.Err); ok && !j.awaited[fault.Unknown] {
			cause := fault.Cause
			if j.heeds(r.written(fault.Effect)) {
				cause += r.hint(fault)
			}
			blame(fault.Effect, cause)
		}
		switch {
		case step.Err != nil:
		case grouped && r.Last(group) >= 0 && r.Steps[r.Last(group)].Err == nil:
			blame(max(last, r.Last(group)), fmt.Sprintf("%s is a table, with %s in it, and cannot also have a value", group, field))
		case isGoodsField(field) && (step.Names != nil || value < 0):
			blame(last, field+" must come to a number, and not below 0")
		case stat && !known.admits(value):
			blame(last, fmt.Sprintf("%s comes to %v, and must be %s", field, value, known.bounds()))
		case field == abilitiesKey && lacking(step.Names) != 0:
			r.stats[field] = lacking(step.Names)
		case stat || isGoodsField(field):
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

// written returns the effect to blame for a fault of this one. For one that is in no file, that is the
// last in a file to set its field, or else to set any.
func (r resolved) written(i int) *effect {
	blamed := r.effects[i]
	if blamed.at.File != "" {
		return blamed
	}
	for _, e := range slices.Backward(r.effects) { // the layer of an attribute is named after it
		if e.at.File != "" && e.Field == blamed.layer {
			return e
		}
	}
	for _, e := range r.effects {
		if e.at.File != "" && (e.Field == r.effects[i].Field || blamed.at.File == "" || blamed.Field != r.effects[i].Field) {
			blamed = e
		}
	}
	return blamed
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
