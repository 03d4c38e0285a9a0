package rulesheet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/skilltext"
)

// skillSet is a [skill.NAME].
type skillSet struct {
	Name   string   `json:"name"`
	Base   string   `json:"base"`
	Seed   uint64   `json:"seed"`
	Titles []string `json:"titles"` // of each of its variants

	gist string // of the first
}

func skillsOf(s *scenario.Scenario) []skillSet {
	sets := []skillSet{}
	for _, name := range s.SkillNames() {
		skills := s.SkillsNamed(name)
		set := skillSet{Name: name, Base: skills[0].Base, Seed: skills[0].Seed, gist: skilltext.Gist(&skills[0])}
		for _, skill := range skills {
			set.Titles = append(set.Titles, skill.Title)
		}
		sets = append(sets, set)
	}
	return sets
}

// skillsIn returns those that a type has.
func skillsIn(s *scenario.Scenario, rules scenario.Rules) []skillSet {
	own := rules.Fields[slices.IndexFunc(rules.Fields, func(f scenario.Field) bool { return f.Name == "skills" })].Value.Names
	return slices.DeleteFunc(skillsOf(s), func(set skillSet) bool {
		return !slices.ContainsFunc(own, func(name string) bool { return strings.EqualFold(name, set.Name) })
	})
}

func skillTable(sets []skillSet) string {
	if len(sets) == 0 {
		return ""
	}
	rows := [][]string{{"Skill", "Base", "Seed", "What it is"}}
	for _, set := range sets {
		what := set.Titles[0] + " (" + set.gist + ")"
		if len(set.Titles) > 1 {
			what = fmt.Sprintf("%d variants, such as %s", len(set.Titles), set.Titles[0])
		}
		rows = append(rows, []string{set.Name, set.Base, fmt.Sprint(set.Seed), what})
	}
	return "\n" + console.Table(len(rows[0]), rows)
}
