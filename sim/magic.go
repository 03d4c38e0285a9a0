package sim

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// SkillTally counts what has been done with one skill.
type SkillTally struct {
	Casts   int // each of which cost its mana
	Spells  int // its splits and their recasts
	Touches int // of units
}

// SkillTallies waits for the device, and returns a tally for each of the scenario's skills, by SkillID.
func (w *World) SkillTallies() (tallies []SkillTally, err error) {
	if w.err != nil || w.magic == nil {
		return nil, w.err
	}
	totals, err := w.magic.Tallies()
	for _, t := range totals {
		tallies = append(tallies, SkillTally{int(t.Casts), int(t.Spells), int(t.Touches)})
	}
	return tallies, err
}

// Character is a copy of what skills have made of one living unit.
type Character struct {
	ID       scenario.UnitID
	Mana     scenario.Points
	FullMana scenario.Points
	Rests    [scenario.MaxSkillsEach]scenario.Tick // until each of its type's skills is ready
	Effects  []scenario.SkillID                    // that it is under
}

// Characters is like Units, and in the same order. It returns nil if the scenario has no skills.
func (w *World) Characters() (living []Character, err error) {
	if w.err != nil || w.magic == nil {
		return nil, w.err
	}
	all, err := w.magic.Characters(w.rules.Rows())
	for _, c := range all {
		living = append(living, Character(c))
	}
	slices.SortFunc(living, func(a, b Character) int { return cmp.Compare(a.ID, b.ID) })
	return living, err
}
