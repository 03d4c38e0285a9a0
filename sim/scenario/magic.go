package scenario

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	mostSpells   = 4_000_000 // which fill the largest buffer that every device has
	mostEffects  = 32
	usualEffects = 8
	spellLinger  = twin.SpellLinger  // ticks for which a spell holds its place once it has ended
	thinkingTime = twin.SearchPeriod // between two of a caster's choices
	spareSpells  = 64
)

// readMagic comes after the armies and the buildings. It returns nil if no type can come to have a skill.
func (m *muster) readMagic(top section) *Magic {
	s, book := m.scenario, m.scenario.rules.skills
	spells, spellsGiven := top.get("max_spells").whole(1, mostSpells)
	effects, effectsGiven := top.get("max_effects").whole(1, mostEffects)
	if len(book.sets) == 0 || m.log.total > 0 {
		return nil
	}
	magic, used := &Magic{Skills: book.skills, Sets: book.sets, MaxSpells: spells, MaxEffects: effects}, make([]bool, len(book.sets))
	each := make([]int, len(s.Types))
	for id := range s.Types {
		for _, set := range m.skillsThatMayCome(&s.Types[id]) {
			used[set], each[id] = true, each[id]+magic.spellsAloft(book.sets[set])
		}
	}
	m.warnOfIdleSkills(magic, used)
	if !slices.Contains(used, true) {
		return nil
	}
	if !spellsGiven {
		places, levied := spareSpells, 0
		for _, army := range s.Armies {
			if places += army.Count * each[army.Type]; army.Levy {
				levied = max(levied, each[army.Type])
			}
		}
		magic.MaxSpells = min(places+m.room*levied, mostSpells)
	}
	if !effectsGiven {
		lasting := 0
		for i := range magic.Skills {
			if magic.Skills[i].Lasts() {
				lasting++
			}
		}
		magic.MaxEffects = min(max(lasting, 1), usualEffects)
	}
	return magic
}

// skillsThatMayCome returns the sets that a type has, or that a technology could give it.
func (m *muster) skillsThatMayCome(t *UnitType) []int {
	rules := m.scenario.rules
	unit := rules.types.typeNamed(t.Name)
	var changes []*effect
	for _, technology := range rules.technologies.list {
		if technology.selects(unit) {
			changes = append(changes, technology.effects...)
		}
	}
	if !slices.ContainsFunc(changes, func(e *effect) bool { return e.Field == skillsKey || e.Field == abilitiesKey }) {
		return t.Talent.Skills
	}
	var own, added []string
	for _, e := range unit.effects {
		if e.Field == skillsKey {
			own = e.Names
		}
	}
	for _, e := range changes {
		if e.Field == skillsKey && e.Operator != '-' {
			added = append(added, e.Names...)
		}
	}
	var sets []int
	for _, name := range slices.Concat(own, added) {
		sets = append(sets, rules.skills.entries[name].index)
	}
	slices.Sort(sets)
	return slices.Compact(sets)
}

// spellsAloft is how many places a caster of a set holds at most, on average over its skills, if it never lacks mana or targets.
func (m *Magic) spellsAloft(set SkillSet) int {
	places := 0
	for _, skill := range m.Skills[set.First:][:set.Count] {
		// A spell's recasts follow it, and one may come while the last still lingers.
		held := (1 + skill.Recasts) * int(skill.LongestFlight()+spellLinger)
		places += skill.Splits * (held/int(max(skill.Cooldown, thinkingTime)) + 1 + min(skill.Recasts, 2))
	}
	return (places + set.Count - 1) / set.Count
}

func (m *muster) warnOfIdleSkills(magic *Magic, used []bool) {
	s, warned := m.scenario, make([]bool, len(used))
	warn := func(set int, cause string) {
		at := s.rules.skills.tables[set].source()
		at.Value = ""
		s.Warnings = append(s.Warnings, Fault{at, cause}.Error())
	}
	for set := range used {
		if !used[set] {
			warn(set, fmt.Sprintf("no army has this skill; give its type skills = [%q]", magic.Sets[set].Name))
		}
	}
	for _, t := range s.Types {
		for _, set := range t.Talent.Skills {
			skills := magic.Skills[magic.Sets[set].First:][:magic.Sets[set].Count]
			if i := slices.IndexFunc(skills, func(skill Skill) bool { return skill.Cost > t.Talent.Mana }); i >= 0 && !warned[set] {
				warned[set] = true
				warn(set, fmt.Sprintf("a cast costs %v mana, and %s has only %v; raise its mana or its intellect", milli(skills[i].Cost), t.Name, milli(t.Talent.Mana)))
			}
		}
	}
}
