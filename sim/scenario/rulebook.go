package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/formula"
)

// rulebook is a scenario's types, technologies and triggers.
type rulebook struct {
	builtins     *catalogues
	types        *catalogue
	resources    *resources
	technologies *technologies
	triggers     *triggers
	skills       *skillbook
	// The fields that triggers read, and those of them that they read of a victim.
	triggerFields, victimFields []string
	warnings                    []string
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

// heeds reports whether a fault of an effect may yet be shown, and so merits a costly hint.
func (j judge) heeds(e *effect) bool { return !j.blamed[e] && !j.log.flooded() }

// readRulebook also tries every type by itself, at each level, and under each technology.
func readRulebook(top section, builtins *catalogues, j judge) *rulebook {
	b := &rulebook{builtins: builtins, types: readCatalogue(top.get("unit"), builtins.types), skills: readSkillbook(top, builtins)}
	b.resources = readResources(top.get("resource"), builtins.resources, b.types)
	b.technologies = readTechnologies(top.get("technology"), b.types, b.resources)
	b.triggers = readTriggers(top.get("trigger"), builtins.triggers, b.types, b.technologies)
	b.triggers.reads(func(_ *effect, field string, ofVictim bool) {
		if b.triggerFields = append(b.triggerFields, field); ofVictim {
			b.victimFields = append(b.victimFields, field)
		}
	})
	b.triggerFields = slices.Compact(slices.Sorted(slices.Values(b.triggerFields)))
	b.victimFields = slices.Compact(slices.Sorted(slices.Values(b.victimFields)))
	b.vetAmounts(j)
	b.vetNames(j, trainsKey, b.types.directory, "")
	b.vetNames(j, skillsKey, b.skills.directory, "; a skill is declared with [skill.NAME]")
	b.warnings = append(b.vetNewFields(j), b.vetAbilities(j)...)
	for i := range b.types.types {
		b.resolve(i, nil, j)
	}
	b.tryTechnologies(j)
	b.tryLevels(j)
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
			// One that names no types is seldom meant for buildings or animals, whose mass and radius are near their limits.
			stray := technology.applies == nil && len(t.own) == 0 && (slices.Contains(t.tags, "building") || slices.Contains(t.tags, "animal"))
			if technology.selects(t) && !stray {
				selected[k] = append(selected[k], i)
			}
		}
	}
	spent := 0
	for round := range b.types.types {
		for k := range selected {
			if round < len(selected[k]) && spent < maxTriedEffects && !j.log.flooded() {
				spent += workOf(b.resolve(selected[k][round], active[k], j).effects...)
			}
		}
	}
}

// vetNames refuses each list of a field that has a name which the directory lacks.
func (b *rulebook) vetNames(j judge, field string, known *directory, advice string) {
	for _, e := range b.writtenEffects() {
		if e.Field != field || known.partial {
			continue
		}
		for _, name := range e.Names {
			if !j.heeds(e) {
				break
			}
			if _, err := known.named(name); err != nil {
				j.blame(e, err.Error()+advice)
			}
		}
	}
}

// writtenEffects returns those of the scenario's types and technologies.
func (b *rulebook) writtenEffects() (all []*effect) {
	for _, t := range b.types.types {
		all = append(all, t.own...)
	}
	for _, t := range b.technologies.list {
		all = append(all, t.effects...)
	}
	return all
}

// stack is a type's effects in order, and the technologies that they come from.
type stack struct {
	effects      []*effect
	technologies []string
}

// layered stacks a type's own effects, the triggers that select it, the levels that it has gained, its technologies and its attributes.
func (b *rulebook) layered(index int, active []int, gained int) stack {
	t := b.types.types[index]
	if t.effects == nil {
		return stack{}
	}
	s := stack{effects: slices.Clip(t.effects)}
	for _, trigger := range b.triggers.list {
		if t.isAmong(trigger.applies) {
			s.effects = append(s.effects, trigger.grant)
		}
	}
	if gained > 0 {
		s.effects = append(s.effects, promotion(gained))
	}
	for _, k := range active {
		if technology := b.technologies.list[k]; technology.selects(t) && len(technology.effects) > 0 {
			s.effects, s.technologies = append(s.effects, technology.effects...), append(s.technologies, technology.name)
		}
	}
	s.effects = withAttributes(s.effects)
	return s
}

// resolve works out a type's fields under the technologies that are active, and checks them.
func (b *rulebook) resolve(index int, active []int, j judge) resolved {
	return b.resolveAt(index, active, 0, j)
}

// resolveAt is resolve for a unit that has gained some levels.
func (b *rulebook) resolveAt(index int, active []int, gained int, j judge) resolved {
	t, s := b.types.types[index], b.layered(index, active, gained)
	r := resolveEffects(s.effects)
	if r.label = t.name; gained > 0 {
		r.label += fmt.Sprint(" at level ", milli(r.Steps[r.Last(levelKey)].Number))
	}
	if len(s.technologies) > 0 {
		r.label += " with " + excerpt(strings.Join(s.technologies, ", "))
	}
	blame := func(i int, cause string) {
		// The place alone does not say which type it is, when that only inherits it or has other layers.
		if r.label != t.name || !slices.Contains(t.own, s.effects[i]) {
			cause = fmt.Sprintf("for %s: %s", r.label, cause)
		}
		j.blame(r.written(i), cause)
	}
	r.check(j, blame)
	b.noteSkills(r, blame)
	return r
}
