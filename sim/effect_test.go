package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func (b battle) boostOf(slot int) twin.Boost {
	return readBuffer[twin.Boost](b, "boosts", slot+1)[slot]
}

// wantNoEffects checks that no slot, living or dead, has anything left of one.
func (b battle) wantNoEffects() {
	b.t.Helper()
	auras := readBuffer[twin.Aura](b, "auras", b.store.Slots)
	for slot, boost := range readBuffer[twin.Boost](b, "boosts", b.store.Slots) {
		if boost != (twin.Boost{}) || auras[slot] != (twin.Aura{}) {
			b.t.Fatalf("slot %d still has %+v and %+v", slot, boost, auras[slot])
		}
	}
}

func TestIterationsAreSpreadEvenlyOverTheDuration(t *testing.T) {
	b := lesson(t, `amount.health = 16, iterations = 6, duration = 10`, "", spots(60, 50))
	var ticks []scenario.Tick
	last := dummyHealth
	b.watch(13*second, func(units []Unit) bool {
		if units[1].Health != last {
			ticks, last = append(ticks, b.Tick()), units[1].Health
		}
		return false
	})
	b.wantLosses(96)
	for i := range ticks {
		if want := scenario.Tick((i*10*second + 5) / 6); ticks[i]-ticks[0] != want {
			t.Fatalf("they came at %v", ticks)
		}
	}
	brief := lesson(t, `amount.health = 2, iterations = 20, duration = 0.15`, "", spots(60, 50))
	brief.run(3 * second)
	brief.wantLosses(40)
}

func TestAPoisonsKillIsItsCasters(t *testing.T) {
	b := lesson(t, `amount.health = 300, iterations = 5, duration = 2`, "", spots(60, 50))
	b.run(5 * second)
	if red := b.result().Nations[0]; red.Kills != 1 || b.units()[0].Experience == 0 {
		t.Errorf("Red is %+v, and its caster %+v", red, b.units()[0])
	}
	b.wantNoEffects()
}

func TestManaIsDrainedAndDoesNotReturn(t *testing.T) {
	b := lesson(t, `stats = ["mana"], amount.mana = 15, iterations = 3`, "", spots(60, 50))
	if b.run(4 * second); b.characters()[1].Mana != 55*point {
		t.Errorf("it is %+v", b.characters()[1])
	}
}

func TestAttributesFeedTheirStatsForExactlyTheDuration(t *testing.T) {
	b := lesson(t, `stats = ["might", "agility", "intellect", "strength", "defence"], duration = 3,`+
		` amount = { might = 20, agility = 50, intellect = 8, strength = 7, defence = 4 }`, "", spots(60, 50))
	b.setLives(func(slot int, was int32) int32 { return was / int32(1+slot) })
	b.watch(3*second, func([]Unit) bool { return b.boostOf(1) != twin.Boost{} })
	halved, doubled := uint32(0x10000-512), uint32(1024)
	if want := (twin.Boost{Health: -100_000, Strength: -7000, Defence: -24_000, Tempo: halved | doubled<<16}); b.boostOf(1) != want {
		t.Errorf("its boost is %+v, not %+v", b.boostOf(1), want)
	}
	if c := b.characters()[1]; c.FullMana != 60*point || c.Mana != 60*point || !slices.Equal(c.Effects, []scenario.SkillID{0}) {
		t.Errorf("it is %+v", c)
	}
	b.run(3*second - 1)
	b.wantLosses(550) // it keeps its share
	b.run(1)
	b.wantNoEffects()
	b.wantLosses(500)
}

// blessed is a duel in which the first has cast a skill on itself, or has the same as fields.
func blessed(t *testing.T, stat string, amount int, bySkill bool) []Unit {
	t.Helper()
	fields, order := fmt.Sprintf(`%s = "%[1]s + %d"`, stat, amount), ""
	if bySkill {
		fields, order = `skills = ["spell"], halts_to_cast = 0`, `{ army = "a", do = "cast", target_unit = 0 }, `
	}
	b := open(t, atWar+plainSkill+fmt.Sprintf(`map.size = [100, 100]
unit.swordsman = { health = 5000, heal = 0, promotions = 0, morale = 0 }
unit.hero = { %s }
skill.spell = { base = "plain", scope = "one_ally", auto = false, duration = 60, stats = [%q], amount.%[2]s = %d }
army = [{ name = "a", nation = "Red", unit = "hero", count = 1, at = [20, 50] }, { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [60, 50] }]
order = [%s{ tick = 60, army = "a", do = "attack" }]`, fields, stat, max(amount, 1), order))
	b.run(35 * second)
	return b.units()
}

func TestAChangeByASkillFightsAsTheSameInTheRulesDoes(t *testing.T) {
	plain := blessed(t, "might", 0, false)
	for _, stat := range []string{"might", "strength", "defence"} {
		if bySkill, byRules := blessed(t, stat, 50, true), blessed(t, stat, 50, false); !slices.Equal(bySkill, byRules) || slices.Equal(bySkill, plain) {
			t.Errorf("%s:\nby a skill   %+v\nby the rules %+v\nwith neither %+v", stat, bySkill, byRules, plain)
		}
	}
	// The rules also change how it brakes, so its blows fall on other ticks.
	dealt := func(units []Unit) float64 { return float64(5000*point - units[1].Health) }
	if bySkill, byRules := dealt(blessed(t, "agility", 100, true)), dealt(blessed(t, "agility", 100, false)); bySkill < 2*dealt(plain) || bySkill < 0.75*byRules || bySkill > 1.3*byRules {
		t.Errorf("with agility it dealt %v by a skill, %v by the rules, and %v without", bySkill, byRules, dealt(plain))
	}
}

func TestLessMightIsNoWoundToATrigger(t *testing.T) {
	b := lesson(t, `stats = ["might"], amount.might = 100`, `trigger = [{ name = "fury", applies = ["dummy"], on = "health", below = 0.6, levels = 1 }]`, spots(60, 50))
	if b.run(4 * second); b.units()[1].Level != 1 {
		t.Errorf("it is %+v", b.units()[1])
	}
}

func TestAShooterThatIsSlowedAsItDrawsStillLetsGo(t *testing.T) {
	b := open(t, atWar+plainSkill+`map.size = [100, 100]
unit.archer = { blow_wait = 6, blow_delay = 3 }
unit.mage = { strength = 0, skills = ["spell"] }
skill.spell = { base = "plain", duration = 20, stats = ["agility"], amount.agility = 50 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [50, 50] }, { name = "b", nation = "Blue", unit = "archer", count = 1, at = [75, 50], facing = "west" }]`)
	if b.run(5 * second); readBuffer[twin.ShotCount](b, "shotCounts", 1)[0].Loosed != 1 || b.boostOf(1).Tempo == 0 {
		t.Errorf("it has not, with the boost %+v", b.boostOf(1))
	}
}

func TestAnotherDoseStartsAnEffectAgainAndOtherSkillsAddToIt(t *testing.T) {
	b := open(t, atWar+plainSkill+post+`map.size = [100, 100]
unit.mage = { strength = 0, mana_regen = 0, mana = 40, skills = ["curses"] }
skill.curses = { base = "plain", variants = 2, cooldown = 1, duration = 3, stats = ["defence"], amount.defence = 5 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 6, at = [50, 50] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [60, 50] }]`)
	if b.run(8 * second); b.boostOf(6).Defence != -10_000 {
		t.Errorf("its boost is %+v", b.boostOf(6))
	}
	b.run(4 * second)
	b.wantNoEffects()
}

func TestOneEffectTooManyOustsAnotherWithAWarning(t *testing.T) {
	b := open(t, "max_effects = 2\n"+atWar+plainSkill+post+`map.size = [100, 100]
unit.mage = { strength = 0, skills = ["curses"] }
skill.curses = { base = "plain", variants = 3, duration = 5, stats = ["defence"], amount.defence = 5 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 3, at = [50, 50] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [60, 50] }]`)
	b.run(3 * second)
	if warnings := b.result().Warnings; b.boostOf(3).Defence != -10_000 || len(warnings) != 1 || !strings.Contains(warnings[0], "raise max_effects") {
		t.Errorf("its boost is %+v, with the warnings %q", b.boostOf(3), warnings)
	}
	b.run(5 * second)
	b.wantNoEffects()
}

func TestARecruitHasNothingOfTheUnitWhoseSlotItTakes(t *testing.T) {
	b := open(t, "max_units = 2\n"+atWar+plainSkill+`map.size = [100, 100]
unit.dummy = { speed = 0, strength = 0, health = 25, heal = 0, mana_regen = 0, corpse_time = 0, sink_time = 0 }
unit.mage = { strength = 0, skills = ["spell"] }
skill.spell = { base = "plain", duration = 10, iterations = 20, stats = ["health", "mana", "might"], amount = { health = 10, mana = 10, might = 1 } }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [50, 50] }, { name = "b", nation = "Blue", unit = "dummy", count = 1, at = [60, 50] },
        { name = "c", nation = "Blue", unit = "dummy", count = 1, at = [60, 50], tick = 70 }]`)
	b.run(6 * second)
	if units := b.units(); len(units) != 2 || units[1].ID != 2 || units[1].Health != 25*point || b.characters()[1].Mana != 100*point {
		t.Errorf("they are %+v", units)
	}
	b.wantNoEffects()
}

// coven has every kind of skill among blows, arrows, levels, orders to cast and deaths.
const coven = "max_effects = 4\n" + atWar + `map = { size = [120, 90], walls = [[58, 0, 62, 20]] }
skill.lore = { seed = 1, variants = 45, cooldown = [1, 3], duration = [1, 4], speed = [25, 50] }
skill.bolt = { base = "projectile", seed = 7, variants = 5 }
unit.mage = { might = "10 + 2 * $level", agility = 5, intellect = 40, skills = ["lore", "bolt"], corpse_time = 1, sink_time = 1 }
unit.knight = { skills = ["bolt"], halts_to_cast = 0 }
technology = [{ name = "silence", effects = ["abilities -= [cast]"] }, { name = "vigour", applies = ["mage"], effects = ["might += 10"] }]
army = [{ name = "west", nation = "Red", unit = "mage", count = 90, at = [35, 45] }, { name = "knights", nation = "Red", unit = "knight", count = 20, at = [50, 60] },
        { name = "east", nation = "Blue", unit = "mage", count = 90, at = [80, 45] }, { name = "bows", nation = "Blue", unit = "archer", count = 20, at = [95, 50] }]
order = [{ army = "west", do = "attack" }, { army = "knights", do = "attack" }, { army = "east", do = "attack", target_unit = 95 },
         { tick = 90, army = "west", do = "cast", from = [66, 35], to = [70, 60] }, { tick = 130, army = "east", do = "cast", skill = "bolt", target_unit = 3 },
         { tick = 150, nation = "Red", do = "switch_on", technology = "vigour" }, { tick = 200, army = "east", do = "attack" }]
`

const covenHash = "65a28f0e77b94859"

func TestEveryStatReturnsHoweverEffectsOverlap(t *testing.T) {
	b := open(t, coven)
	most := 0
	for range 12 {
		b.run(second)
		for _, c := range b.characters() {
			most = max(most, len(c.Effects))
		}
	}
	b.submit(scenario.Order{Action: scenario.SwitchOn, Technology: "silence"}, scenario.Order{Action: scenario.SwitchOn, Nation: 1, Technology: "silence"})
	if b.run(20 * second); most < 4 {
		t.Errorf("nobody was under more than %d", most)
	}
	b.wantNoEffects()
}

func TestSkillsGiveThePinnedHashOnEveryDriver(t *testing.T) {
	check := func(b battle) {
		b.run(300)
		r, all := b.result(), SkillTally{}
		for _, tally := range r.Skills {
			all = SkillTally{all.Casts + tally.Casts, all.Spells + tally.Spells, all.Touches + tally.Touches}
		}
		if got := fmt.Sprintf("%v, %d and %d dead, %016x", all, r.Nations[0].Dead, r.Nations[1].Dead, r.Hash); got != "{1078 3954 22406}, 26 and 14 dead, "+covenHash {
			b.t.Errorf("got %s", got)
		}
	}
	wantOneHashEverywhere(t, parse(t, coven), check)
	useSwiftShader(t)
	check(openOn(t, openDevice(t, gpu.Options{Backend: gpu.Vulkan}), parse(t, coven)))
}

func TestSkillsResumeInMidChantAndMidFlight(t *testing.T) {
	newRelay(t, 1, 37, 54, 41, 23, 60).run(t, parse(t, coven))
}

func TestWizardsResumesOnTheOtherBackEnd(t *testing.T) {
	s, err := scenario.Load("wizards")
	if err != nil {
		t.Fatal(err)
	}
	if s.MaxUnits != 10_000 || len(s.Magic.Skills) != 100 {
		t.Fatalf("it has %d units and %d skills", s.MaxUnits, len(s.Magic.Skills))
	}
	whole := openOn(t, openDevice(t, gpu.Options{}), s)
	whole.run(200)
	world, err := openSave(openDevice(t, gpu.Options{Backend: gpu.Vulkan}), whole.save())
	if err != nil {
		t.Fatal(err)
	}
	resumed := battle{world, t}
	whole.run(40)
	resumed.run(40)
	if r := whole.result(); r.Hash != resumed.result().Hash || r.Skills[0].Touches == 0 {
		t.Errorf("they differ in %v, with %+v", differingSections(whole, resumed), r.Skills[0])
	}
}
