package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/internal/formula"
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
