package scenario

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/myriad-sim/myriad/sim/internal/formula"
	"github.com/myriad-sim/myriad/sim/internal/layers"
)

// Talent is what a type has to do with skills. Its attributes are already counted in its other stats.
type Talent struct {
	Might, Agility, Intellect Points
	Mana                      Points
	ManaRegen                 Points // a second
	Skills                    []int  // indices into a Magic's Sets
	Halts                     bool   // to cast, and while it has a target within reach

	// What one point of an attribute adds.
	HealthPerMight, DefencePerMight     Points
	SpeedPerAgility, RatePerAgility     Fraction
	ManaPerIntellect, RegenPerIntellect Points
}

// Fights reports whether units of the type have blows, missiles or skills.
func (t *UnitType) Fights() bool { return t.Strength > 0 || t.Shoots() || len(t.Talent.Skills) > 0 }

// MaxSkillsEach is the most skills that a type may have.
const MaxSkillsEach = 4

const (
	skillsKey     = "skills"
	mostAttribute = 1000 * one
	// Stats hold a list of skills as a number, whose digits in this base are their indices plus 1.
	skillsRadix = MaxSkills + 1
)

func pointsField(key, unit string, least, most milli, into func(*Talent) *Points) unitField {
	return unitField{key, unit, least, most, false, func(t *UnitType, v milli) { *into(&t.Talent) = Points(v) }}
}

var talentFields = []unitField{
	pointsField("might", "points", -mostAttribute, mostAttribute, func(t *Talent) *Points { return &t.Might }),
	pointsField("agility", "points", -mostAttribute, mostAttribute, func(t *Talent) *Points { return &t.Agility }),
	pointsField("intellect", "points", -mostAttribute, mostAttribute, func(t *Talent) *Points { return &t.Intellect }),
	pointsField("mana", "points", 0, 500_000*one, func(t *Talent) *Points { return &t.Mana }),
	pointsField("mana_regen", "points/s", 0, 100_000*one, func(t *Talent) *Points { return &t.ManaRegen }),
	pointsField("per_might.health", "points", 0, 500*one, func(t *Talent) *Points { return &t.HealthPerMight }),
	pointsField("per_might.defence", "points", 0, 500*one, func(t *Talent) *Points { return &t.DefencePerMight }),
	{"per_agility.speed", "of its speed", 0, one, false, func(t *UnitType, v milli) { t.Talent.SpeedPerAgility = Fraction(v) }},
	{"per_agility.rate", "of its rate of blows", 0, one, false, func(t *UnitType, v milli) { t.Talent.RatePerAgility = Fraction(v) }},
	pointsField("per_intellect.mana", "points", 0, 500*one, func(t *Talent) *Points { return &t.ManaPerIntellect }),
	pointsField("per_intellect.mana_regen", "points/s", 0, 100*one, func(t *Talent) *Points { return &t.RegenPerIntellect }),
	{"halts_to_cast", "", 0, one, true, func(t *UnitType, v milli) { t.Talent.Halts = v != 0 }},
}

// attributeLayers are the last effects on a type that sets an attribute. skill/attributes.glsl does the same for a skill's changes.
var attributeLayers = sync.OnceValue(func() map[string][]*effect {
	const speed, rate = "min(max(1 + $agility * $per_agility.speed, 0.25), 4)", "min(max(1 + $agility * $per_agility.rate, 0.25), 4)"
	all := map[string][]*effect{}
	for _, line := range [][3]string{
		{"might", "health", "max(health + $might * $per_might.health, health / 4, 0.001)"},
		{"might", "defence", "max(defence + $might * $per_might.defence, 0)"},
		{"agility", "speed", "min(speed * " + speed + ", max(speed, 30))"},
		{"agility", "blow_wait", "max(blow_wait / " + rate + ", 0.05)"},
		{"agility", "blow_delay", "blow_delay / " + rate},
		{"intellect", "mana", "max(mana + $intellect * $per_intellect.mana, 0)"},
		{"intellect", "mana_regen", "max(mana_regen + $intellect * $per_intellect.mana_regen, 0)"},
	} {
		f, _ := formula.Parse(line[2]) // tests use each
		all[line[0]] = append(all[line[0]], &effect{Effect: layers.Effect{Field: line[1], Formula: f}, text: line[1] + " = " + line[2], layer: line[0]})
	}
	return all
})

// withAttributes adds the layer of each attribute that may be other than 0.
func withAttributes(effects []*effect) []*effect {
	for _, attribute := range statNames[Might : Intellect+1] {
		if slices.ContainsFunc(effects, func(e *effect) bool { return e.Field == attribute && e.text != attribute+" = 0" }) {
			effects = append(effects, attributeLayers()[attribute]...)
		}
	}
	return effects
}

// noteSkills puts a type's list among its stats. An unknown name is left to vetNames.
func (b *rulebook) noteSkills(r resolved, blame func(effect int, cause string)) {
	last := r.Last(skillsKey)
	if last < 0 {
		return
	}
	names := r.Steps[last].Names
	if len(names) > MaxSkillsEach {
		blame(last, fmt.Sprintf("skills comes to %s, and a type may have at most %d", strings.Join(names, ", "), MaxSkillsEach))
		return
	}
	for _, name := range slices.Backward(names) {
		if entry, known := b.skills.entries[name]; known {
			r.stats[skillsKey] = r.stats[skillsKey]*skillsRadix + milli(entry.index) + 1
		}
	}
}

func skillsIn(digits milli) (sets []int) {
	for ; digits != 0; digits /= skillsRadix {
		sets = append(sets, int(digits%skillsRadix)-1)
	}
	return sets
}
