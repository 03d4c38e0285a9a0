package scenario

import (
	"cmp"
	"hash/fnv"
	"math"
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/hashing"
)

// SkillRanges are what skills are drawn from: a range for each parameter, which may be one value.
type SkillRanges struct {
	name              string
	title             string // if it is pinned
	spans             []span // by skillFields
	stats, extraStats uint64 // a bit for each Stat: those that are always changed, and those that may be
	extras            [2]int32
}

// span is the range of a number, the words to draw from, or in least the chance of a flag.
type span struct {
	least, most milli
	words       []milli
}

// drawn returns a number below count. Each key has its own, so pinning a parameter, or adding one, moves no other.
func drawn(seed uint64, key string, count int64) int64 {
	name := fnv.New64a()
	_, _ = name.Write([]byte(key)) // it never fails
	high, _ := bits.Mul64(hashing.Mix(hashing.Mix(seed+0x9E3779B97F4A7C15)^name.Sum64()), uint64(count))
	return int64(high)
}

func (f skillField) draw(seed uint64, from span) milli {
	switch f.kind {
	case WordParameter:
		return from.words[drawn(seed, f.key, int64(len(from.words)))]
	case FlagParameter:
		if milli(drawn(seed, f.key, int64(one))) < from.least {
			return 1
		}
		return 0
	}
	steps := (from.most - from.least + f.step - 1) / f.step
	return min(from.least+f.step*milli(drawn(seed, f.key, int64(steps)+1)), from.most)
}

// Roll returns the skill of a seed, which is the same on every machine.
func (r *SkillRanges) Roll(seed uint64) Skill {
	s := Skill{Seed: seed, Base: r.name, Title: r.title, Changes: r.drawStats(seed), values: make([]milli, len(skillFields))}
	for i, f := range skillFields {
		s.values[i] = f.draw(seed, r.spans[i])
		f.set(&s, s.values[i])
	}
	r.showSomething(&s)
	if s.Changes[0].Stat.Returns() { // it has nothing to iterate
		s.Iterations = 1
	}
	if s.Title == "" {
		s.Title = s.generatedTitle()
	}
	return s
}

// drawStats takes as its extras those with the lowest lots.
func (r *SkillRanges) drawStats(seed uint64) (changes []StatChange) {
	var certain, extra []Stat
	for stat := range Stat(len(statNames)) {
		if r.stats>>stat&1 != 0 {
			certain = append(certain, stat)
		} else if r.extraStats>>stat&1 != 0 {
			extra = append(extra, stat)
		}
	}
	lot := func(stat Stat) int64 { return drawn(seed, extraStatsKey+"."+stat.String(), math.MaxInt64) }
	slices.SortStableFunc(extra, func(a, b Stat) int { return cmp.Compare(lot(a), lot(b)) })
	extras := int(r.extras[0]) + int(drawn(seed, extrasKey, int64(r.extras[1]-r.extras[0])+1))
	for _, stat := range slices.Sorted(slices.Values(append(certain, extra[:min(extras, len(extra))]...))) {
		changes = append(changes, StatChange{Stat: stat})
	}
	return changes
}
