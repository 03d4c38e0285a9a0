package skillroll

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

const (
	usualRanges = "random"
	usualSeed   = 1
)

func (p Plan) roll(source *scenario.Scenario) ([]scenario.Skill, error) {
	name := cmp.Or(p.Ranges, usualRanges)
	ranges, err := source.SkillRanges(name, p.Pins...)
	if faults, ok := errors.AsType[scenario.Faults](err); ok {
		for i := range faults {
			faults[i].File = "--set"
		}
		return nil, faults
	}
	if err != nil {
		return nil, misuse.Flag("--ranges", name, err)
	}
	seeds, err := p.seeds(source, name)
	skills := make([]scenario.Skill, len(seeds))
	for i, seed := range seeds {
		skills[i] = ranges.Roll(seed)
	}
	return skills, err
}

func (p Plan) seeds(source *scenario.Scenario, name string) ([]uint64, error) {
	seeds := p.Seeds
	if len(seeds) > MaxSkills {
		return nil, misuse.Error{Cause: fmt.Errorf("--seeds has %s seeds, and the most is %s", console.Count(len(seeds)), console.Count(MaxSkills))}
	}
	if seeds == nil {
		seeds = ownSeeds(source, name)
	}
	if p.Count == 0 {
		return seeds, nil
	}
	first := seeds[0]
	if uint64(p.Count-1) > math.MaxUint64-first {
		return nil, misuse.Flag("--count", strconv.Itoa(p.Count), fmt.Errorf("runs from seed %d past the last, which is %d", first, uint64(math.MaxUint64)))
	}
	seeds = make([]uint64, p.Count)
	for i := range seeds {
		seeds[i] = first + uint64(i)
	}
	return seeds, nil
}

// ownSeeds returns those of a [skill.NAME], so that naming one shows the skills that the scenario has.
func ownSeeds(source *scenario.Scenario, name string) (seeds []uint64) {
	isRanges := slices.ContainsFunc(source.SkillRangeNames(), func(other string) bool { return strings.EqualFold(other, name) })
	skills := source.SkillsNamed(name)
	if isRanges || skills == nil {
		return []uint64{usualSeed}
	}
	for _, skill := range skills {
		seeds = append(seeds, skill.Seed)
	}
	return seeds
}
