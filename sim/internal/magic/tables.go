package magic

import (
	"math"

	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// skillsOf returns the skills in the units of the tick.
func skillsOf(skills []scenario.Skill) []twin.Skill {
	table := make([]twin.Skill, len(skills))
	for i := range skills {
		s := &skills[i]
		change := func(stat scenario.Stat) int32 {
			if s.Scope.Helps() {
				return int32(s.Amount(stat))
			}
			return -int32(s.Amount(stat))
		}
		table[i] = twin.Skill{
			Targeting: uint32(s.Targeting), Trail: uint32(s.Trail), Flags: flagsOf(s), Most: uint32(s.MostTargets()), Needs: needsOf(s),
			Range: int32(s.Range), Radius: int32(s.Radius()), Reach: int32(s.Reach()),
			Splits: uint32(s.Splits), Fan: int32(s.Spread << 16 / 360), Recasts: uint32(s.Recasts),
			Speed: int32(s.Speed / scenario.TicksPerSecond), Sway: int32(s.Sway), Waves: uint32(s.Waves), Height: int32(s.Height), Quickest: uint32(s.ShortestFlight()),
			Cost: int32(s.Cost), Cooldown: uint32(s.Cooldown), Duration: uint32(s.Duration), Iterations: uint32(s.Iterations),
			Health: change(scenario.Health), Mana: change(scenario.Mana), Might: change(scenario.Might), Agility: change(scenario.Agility),
			Intellect: change(scenario.Intellect), Strength: change(scenario.Strength), Defence: change(scenario.Defence),
		}
		if s.MostTargets() == 0 {
			table[i].Most = math.MaxUint32
		}
	}
	return table
}

func flagsOf(s *scenario.Skill) (flags uint32) {
	for _, f := range [...]struct {
		set  bool
		flag uint32
	}{{s.Scope.Helps(), twin.HelpsAllies}, {s.RoundCaster(), twin.RoundCaster}, {s.Auto, twin.SelfCast}, {s.Lasts(), twin.Lasting}} {
		if f.set {
			flags |= f.flag
		}
	}
	return flags
}

// needsOf says whom casters pick by themselves: any enemy, but only an ally that the skill would do some good.
func needsOf(s *scenario.Skill) (needs uint32) {
	if !s.Scope.Helps() {
		return 1 << twin.IsThere
	}
	for _, change := range s.Changes {
		switch change.Stat {
		case scenario.Health:
			needs |= 1 << twin.IsWounded
		case scenario.Mana, scenario.Intellect:
			needs |= 1 << twin.IsDrained
		default:
			needs |= 1 << twin.IsEmbattled
		}
	}
	return needs
}

// wordOf packs the first skill of a set with their number.
func wordOf(set scenario.SkillSet) uint32 { return uint32(set.First) | uint32(set.Count)<<16 }

func talentsOf(rows []scenario.UnitType, sets []scenario.SkillSet) []twin.Talent {
	table := make([]twin.Talent, len(rows))
	for i := range rows {
		t := &rows[i].Talent
		table[i] = twin.Talent{
			Mana: int32(t.Mana), Regain: int32(t.ManaRegen), Agility: int32(t.Agility),
			HealthPerMight: int32(t.HealthPerMight), DefencePerMight: int32(t.DefencePerMight),
			SpeedPerAgility: int32(t.SpeedPerAgility), RatePerAgility: int32(t.RatePerAgility),
			ManaPerIntellect: int32(t.ManaPerIntellect), RegainPerIntellect: int32(t.RegenPerIntellect),
		}
		for place, set := range t.Skills {
			table[i].Skills[place] = wordOf(sets[set])
		}
		// A shooter's stance and clocks are its missiles'.
		if t.Halts && !rows[i].Shoots() && !rows[i].IsBuilding() {
			table[i].Halts = 1
		}
	}
	return table
}
