package scenario

import "slices"

const abilitiesKey = "abilities"

// ability lets a type's fields work. The rest of the names in its list of abilities are triggers.
type ability struct {
	name string
	// withhold makes a type one that lacks it, so that no system need know of abilities.
	withhold func(*UnitType)
}

var abilities = []ability{
	{"walk", func(t *UnitType) { t.Speed = 0 }},
	{"strike", func(t *UnitType) { t.Strength = 0 }},
	{"shoot", func(t *UnitType) { t.Weapon.Range = 0 }}, // its missiles in the air still need the rest
	{"heal", func(t *UnitType) { t.Heal = min(t.Heal, 0) }},
	{"charge", func(t *UnitType) { t.Spirit.Charge = 0 }},
	{"rout", func(t *UnitType) { t.Spirit.Morale = 0 }},
	{"burn", func(t *UnitType) { t.Fuel.Flammability = 0 }},
	{"cast", func(t *UnitType) { t.Talent.Skills = nil }},
}

func abilityNames() (names []string) {
	for _, a := range abilities {
		names = append(names, a.name)
	}
	return names
}

// lacking returns a bit for each ability that a list leaves out.
func lacking(listed []string) (bits milli) {
	for i, a := range abilities {
		if !slices.Contains(listed, a.name) {
			bits |= 1 << i
		}
	}
	return bits
}

func (t *UnitType) withhold(lacked milli) {
	for i, a := range abilities {
		if lacked>>i&1 != 0 {
			a.withhold(t)
		}
	}
}

// vetAbilities refuses the names that are neither abilities nor triggers, and warns of what looks like a slip.
func (b *rulebook) vetAbilities(j judge) (warnings []string) {
	known, listed := slices.Concat(abilityNames(), b.triggers.names), map[string]bool{}
	for _, e := range b.writtenEffects() {
		if e.Field != abilitiesKey {
			continue
		}
		for _, name := range e.Names {
			if listed[name] = true; !slices.Contains(known, name) && !b.triggers.partial && j.heeds(e) {
				j.blame(e, "unknown ability or trigger "+excerpt(name)+hint(name, known))
			}
		}
		if e.Operator == 0 && len(e.Names) > 0 && lacking(e.Names) == lacking(nil) && len(warnings) < maxFaultsPerFile {
			warnings = append(warnings, Fault{e.at, "this replaces the whole list, so the type can neither walk nor fight; " +
				"to add a trigger, name the type in the trigger's applies"}.Error())
		}
	}
	for _, t := range b.triggers.list {
		if !t.builtin && t.applies == nil && !listed[t.name] {
			warnings = append(warnings, Fault{t.at, "no type has this trigger; give it applies, or add it to a type's abilities"}.Error())
		}
	}
	return warnings
}
