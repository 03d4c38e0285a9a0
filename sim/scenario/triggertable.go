package scenario

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const maxRewards = 1 << 18

// assembly is tables in the making.
type assembly struct {
	*ruleTables
	*compiler
	judge   judge
	victims []*profile // one of each class
	classes map[string]uint32
	firsts  map[*profile]uint32 // in Triggers
	rewards map[string]uint32
	pairs   int // of a unit and a victim, each counted as its amounts' operations
}

// assemble lays the lines' ladders end to end, and compiles their triggers.
func (c *compiler) assemble(ladders []*ladder, j judge) *ruleTables {
	p := c.plan
	t := &ruleTables{
		Rows: append(make([]UnitType, 0, p.rows), c.types...), FirstRows: p.firstRows,
		Inflicts: make([]uint32, p.rows), Rungs: make([]twin.Rung, p.rows),
		Inflicted: p.inflicted, Watchful: p.watchful, Search: p.search, Drains: p.drains,
	}
	for _, k := range p.given {
		ticks := uint32(c.book.technologies.list[k].duration)
		if ticks == 0 {
			ticks = twin.ForLife
		}
		t.GivenTicks = append(t.GivenTicks, ticks)
	}
	for i, trigger := range c.book.triggers.list {
		t.Triggers = append(t.Triggers, twin.RowTrigger{Mark: twin.FirstTriggerMark << i, Inflicts: p.bitOf(trigger.inflicts)})
	}
	a := assembly{ruleTables: t, compiler: c, judge: j, classes: map[string]uint32{}, firsts: map[*profile]uint32{}, rewards: map[string]uint32{}}
	for _, d := range ladders {
		for _, victim := range d.profiles {
			if _, known := a.classes[victim.asVictim]; !known {
				a.classes[victim.asVictim], a.victims = uint32(len(a.victims)), append(a.victims, victim)
			}
		}
	}
	for i, d := range ladders {
		a.addLine(&p.lines[i], d)
	}
	return t
}

func (a *assembly) addLine(l *line, d *ladder) {
	sets := l.sets()
	for step, p := range d.profiles {
		row, levelsLeft := l.first+step, max(d.promotions-step/sets, 0)
		if _, compiled := a.firsts[p]; !compiled {
			a.firsts[p] = uint32(len(a.Triggers))
			for _, f := range p.triggers {
				a.addTrigger(p, f, d.profiles[step+sets*min(int(f.amounts[levelsAmount]/one), levelsLeft)])
			}
		}
		a.Rows = append(a.Rows, p.unit)
		a.Rungs[row] = twin.Rung{
			FirstTrigger: a.firsts[p], Triggers: uint32(len(p.triggers)), VictimClass: a.classes[p.asVictim],
			LevelsLeft: uint32(levelsLeft), Reach: l.reach, Given: l.givenIn(step % sets), PlainRow: uint32(row - step%sets),
		}
		for _, trigger := range a.Triggers[a.firsts[p]:][:len(p.triggers)] {
			if trigger.Event == twin.OnHit {
				a.Inflicts[row] |= trigger.Mark
			}
		}
	}
}

// addTrigger compiles one of a profile's, whose levels would take a unit to the promoted one.
func (a *assembly) addTrigger(p *profile, f firing, promoted *profile) {
	t := a.book.triggers.list[f.index]
	compiled := twin.RowTrigger{
		Event: uint32(t.event), Mark: twin.FirstTriggerMark << f.index, Chance: uint32(f.amounts[chanceAmount]),
		Threshold: uint32(min(f.amounts[reachesAmount], math.MaxUint32)),
		Takes:     uint32(f.amounts[takesAmount]), Levels: uint32(f.amounts[levelsAmount] / one),
		Gives: a.plan.bitOf(t.gives), Inflicts: a.plan.bitOf(t.inflicts),
	}
	if t.event == twin.OnHealth {
		compiled.Threshold = uint32((f.amounts[belowAmount]*milli(p.unit.Health) + one - 1) / one)
	}
	if slices.ContainsFunc(promoted.triggers, func(next firing) bool {
		return next.index == f.index && next.amounts[reachesAmount] > f.amounts[reachesAmount]
	}) {
		compiled.Repeats = 1
	}
	if readsVictim(t.amounts[experienceAmount]) || readsVictim(t.amounts[healAmount]) {
		compiled.ByVictim = 1
		compiled.Reward = a.rewardsByVictim(p, f)
	} else {
		compiled.Reward = uint32(len(a.Rewards))
		a.Rewards = append(a.Rewards, twin.Reward{Experience: uint32(f.amounts[experienceAmount]), Health: uint32(f.amounts[healAmount])})
	}
	a.Triggers[f.index].Chance = max(a.Triggers[f.index].Chance, compiled.Chance)
	a.Triggers = append(a.Triggers, compiled)
}

// rewardsByVictim returns the first of a run of them, which all profiles share that would fill it alike.
func (a *assembly) rewardsByVictim(p *profile, f firing) uint32 {
	t := a.book.triggers.list[f.index]
	key := fmt.Sprint(f.index)
	for _, amount := range []*effect{t.amounts[experienceAmount], t.amounts[healAmount]} {
		if amount != nil {
			for _, r := range amount.Formula.References() {
				value, found := p.values[r.Field]
				key += fmt.Sprint(" ", value, found)
			}
		}
	}
	if first, found := a.rewards[key]; found {
		return first
	}
	work := len(a.victims) * workOf(t.amounts[experienceAmount], t.amounts[healAmount])
	if a.pairs += work; a.pairs > maxRewards {
		a.judge.blame(cmp.Or(t.amounts[experienceAmount], t.amounts[healAmount]), fmt.Sprintf("the triggers have over %d different pairs of a unit and a victim; let their amounts be shorter, or read fewer fields", maxRewards))
		return 0
	}
	a.spent += work
	a.rewards[key] = uint32(len(a.Rewards))
	for _, victim := range a.victims {
		amountOf := func(i int) uint32 {
			if t.amounts[i] == nil {
				return 0
			}
			return uint32(p.amountOf(t.amounts[i], amountRules[i], victim, a.judge))
		}
		a.Rewards = append(a.Rewards, twin.Reward{Experience: amountOf(experienceAmount), Health: amountOf(healAmount)})
	}
	return a.rewards[key]
}
