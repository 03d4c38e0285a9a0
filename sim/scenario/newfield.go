package scenario

import (
	"slices"
	"strings"
)

// vetNewFields looks at the fields that a scenario declares and no expression reads. One near a known
// key is a slip, and a fault. Any other does nothing in a battle, and it returns a warning of those.
func (b *rulebook) vetNewFields(j judge) (warnings []string) {
	all, read := b.writtenEffects(), slices.Clone(b.triggerFields)
	known, settled := slices.Concat(b.builtins.fields, b.resources.goodsFields(), []string{baseKey}, lookKeys), map[string]bool{}
	for _, field := range read {
		settled[field] = true
	}
	for _, e := range all {
		if e.Formula != nil {
			for _, r := range e.Formula.References() {
				if r.Field != e.Field && !settled[r.Field] {
					settled[r.Field], read = true, append(read, r.Field)
				}
			}
		}
	}
	for _, e := range all {
		if settled[e.Field] || slices.Contains(known, e.Field) || j.log.flooded() || e.Formula == nil && e.Names == nil {
			continue
		}
		if meant := likeliestField(e.Field, known); meant != "" {
			j.blame(e, "unknown key"+didYouMean(meant)+" A new field so like it is kept only if an expression reads it")
		} else if slices.Contains(runKeys, e.Field) {
			j.blame(e, misplacedKey)
		} else if slices.Contains([]string{"name", "nation", "unit", "count", "roster", "army"}, e.Field) {
			j.blame(e, "unknown key here; a type is named by its [unit.NAME], and an [[army]] needs a header of its own")
		} else {
			if settled[e.Field] = true; len(warnings) < maxFaultsPerFile {
				cause := "no rule or expression reads " + e.Field + ", so it has no effect on a battle"
				if meant := likeliestField(e.Field, read); meant != "" {
					cause += didYouMean(meant)
				} else if _, resource, _ := strings.Cut(e.Field, "."); isGoodsField(e.Field) {
					cause += "; declare the resource with [resource." + resource + "]"
				}
				warnings = append(warnings, Fault{e.at, cause}.Error())
			}
			continue
		}
		e.Formula, e.Names = nil, nil
	}
	return warnings
}

// likeliestField compares a table's name and its member's apart, or cost.wood would pass for cost.gold.
func likeliestField(field string, known []string) string {
	group, member, grouped := strings.Cut(field, ".")
	var heads, members []string
	for _, name := range known {
		head, tail, _ := strings.Cut(name, ".")
		if heads = append(heads, head); head == group && tail != "" {
			members = append(members, tail)
		}
	}
	switch {
	case !slices.Contains(heads, group):
		return likeliest(group, heads)
	case grouped:
		return likeliest(member, members)
	}
	return ""
}
