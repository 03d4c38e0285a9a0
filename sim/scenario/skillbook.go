package scenario

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2/unstable"
)

const (
	skillKey    = "skill"
	titleKey    = "title"
	variantsKey = "variants"
)

// skillbook is a scenario's [skill.NAME] tables, and the ranges that they are drawn from.
type skillbook struct {
	*directory
	ranges func() *rangeList // read at the first call
	sets   []SkillSet
	pinned []*SkillRanges // by set
	tables []setting      // likewise
	skills []Skill
}

func readSkillbook(top section, builtins *catalogues) *skillbook {
	tables, declared := top.get(skillKey), top.get(rangesKey)
	b := &skillbook{directory: newDirectory("skill"), ranges: sync.OnceValue(func() *rangeList { return readRanges(declared, builtins) })}
	if !tables.given() && !declared.given() {
		declared.log = &faultLog{} // only a program can ask for the ranges now, once the scenario has been read
		return b
	}
	ranges := b.ranges()
	if !tables.is(unstable.Table, "one table for each skill, headed [skill.NAME]") {
		b.partial = tables.given()
		return b
	}
	sound := namedTables(tables)
	b.partial = len(sound) < len(tables.node.items)
	for _, value := range sound {
		b.declareSkill(value, ranges)
	}
	return b
}

func (b *skillbook) declareSkill(value setting, ranges *rangeList) {
	table, _ := value.section(append(skillKeysUnder(""), baseKey, "seed", titleKey, variantsKey)...)
	pinned := ranges.baseOf(table, 0).pinnedBy(table)
	set := SkillSet{Name: strings.TrimSpace(value.node.key), First: SkillID(len(b.skills)), Count: 1}
	if count, ok := table.get(variantsKey).whole(1, MaxSkills); ok {
		set.Count = count
	}
	if total := len(b.skills) + set.Count; total > MaxSkills {
		if !b.partial {
			lineage{tables: []section{table}}.blame(fmt.Sprintf("brings the skills to %d, and a scenario may have at most %d", total, MaxSkills), variantsKey)
		}
		b.partial = true
		return
	}
	seed := readSeed(table.get("seed"))
	for i := range set.Count {
		b.skills = append(b.skills, pinned.Roll(seed+uint64(i)))
	}
	b.add(set.Name, len(b.sets), value.node.line)
	b.sets, b.pinned, b.tables = append(b.sets, set), append(b.pinned, pinned), append(b.tables, value)
}

// pinnedBy is with for the table of a skill, which may also have a title.
func (r *SkillRanges) pinnedBy(table section) *SkillRanges {
	pinned := r.with(table)
	if title, ok := table.get(titleKey).text(); ok && checkName(strings.TrimSpace(title), table.get(titleKey)) {
		pinned.title = strings.TrimSpace(title)
	}
	return pinned
}

// rangesNamed looks among the ranges, and then among the skills.
func (b *skillbook) rangesNamed(name string) (*SkillRanges, error) {
	all := b.ranges()
	if entry, found := all.entries[fold(name)]; found {
		return all.list[entry.index], nil
	}
	if entry, found := b.entries[fold(name)]; found {
		return b.pinned[entry.index], nil
	}
	names := slices.Clone(all.names)
	for _, skill := range b.names {
		if _, hidden := all.entries[fold(skill)]; !hidden {
			names = append(names, skill)
		}
	}
	return nil, unknownName(all.noun, name, names)
}

// SkillRangeNames returns those of the built-in ranges, and then of the scenario's own.
func (s *Scenario) SkillRangeNames() []string {
	return slices.Clone(s.rulebook().skills.ranges().names)
}

// SkillRanges returns those of a [skill_range.NAME] or else of a [skill.NAME], with more pins laid over them.
// A pin's key is one of such a table's, such as "range" or "look.hue". A fault in the pins is of type Faults.
func (s *Scenario) SkillRanges(name string, pins ...Change) (*SkillRanges, error) {
	rules := s.rulebook()
	base, err := rules.skills.rangesNamed(name)
	if err != nil {
		return nil, err
	}
	var log faultLog
	document := setting{log: &log, node: parseDocument("", nil, &log)}
	for _, pin := range slices.Clone(pins) {
		pin.apply(document, rules.builtins)
	}
	table, _ := document.section(append(skillKeysUnder(""), titleKey)...)
	ranges := base.pinnedBy(table)
	if err := log.err(); err != nil {
		return nil, err
	}
	return ranges, nil
}

// SkillNames returns those of the [skill.NAME] tables, whether or not any army has them.
func (s *Scenario) SkillNames() []string { return slices.Clone(s.rulebook().skills.names) }

// SkillsNamed returns the variants of a [skill.NAME], or nil if there is none.
func (s *Scenario) SkillsNamed(name string) []Skill {
	book := s.rulebook().skills
	entry, found := book.entries[fold(name)]
	if !found {
		return nil
	}
	set := book.sets[entry.index]
	return slices.Clone(book.skills[set.First:][:set.Count])
}
