package battle

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const mostSkillsShown = 12 // on a terminal

// Skill is what all nations have done with one.
type Skill struct {
	Name    string  `json:"name"` // of its [skill.NAME]
	Seed    uint64  `json:"seed"`
	Title   string  `json:"title"`
	Casts   int     `json:"casts"`
	Spells  int     `json:"spells"`
	Touches int     `json:"touches"`
	Mana    float64 `json:"mana"`
}

func skillsOf(magic *scenario.Magic, tallies []sim.SkillTally) (skills []Skill) {
	if magic == nil {
		return nil
	}
	for _, set := range magic.Sets {
		for id := set.First; id < set.First+scenario.SkillID(set.Count); id++ {
			s, t := &magic.Skills[id], tallies[id]
			skills = append(skills, Skill{set.Name, s.Seed, s.Title, t.Casts, t.Spells, t.Touches, float64(t.Casts) * float64(s.Cost) / float64(scenario.Point)})
		}
	}
	return skills
}

// skillRows has a heading, and then those that touched the most. Any beyond so many rows are added up in the last.
func (o Outcome) skillRows(most int) [][]string {
	skills := slices.Clone(o.Skills)
	slices.SortStableFunc(skills, func(a, b Skill) int { return cmp.Compare(b.Touches, a.Touches) })
	if len(skills) > most {
		rest := Skill{Title: "(" + console.Count(len(skills)-most+1) + " others)"}
		for _, s := range skills[most-1:] {
			rest.Casts, rest.Spells, rest.Touches, rest.Mana = rest.Casts+s.Casts, rest.Spells+s.Spells, rest.Touches+s.Touches, rest.Mana+s.Mana
		}
		skills = append(skills[:most-1], rest)
	}
	rows := [][]string{{"Skill", "Of", "Casts", "Spells", "Touches", "Mana"}}
	for _, s := range skills {
		rows = append(rows, []string{s.Title, s.Name, console.Count(s.Casts), console.Count(s.Spells), console.Count(s.Touches), console.Count(int(rounded(s.Mana, 0)))})
	}
	return rows
}
