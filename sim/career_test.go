package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A straw dies of any blow, and a dummy of none. A champion strikes every second tick.
const careerField = atWar + `map.size = [40, 40]
tactics = false
unit.straw = { speed = 0, strength = 0, heal = 0, health = 0.001, defence = 0 }
unit.dummy = { speed = 0, strength = 0, heal = 0, health = 1000, defence = 1000 }
unit.champion = { blow_wait = 0.1, blow_delay = 0, heal = 0 }
`

// careerDuel puts a champion, whose id is 0, beside some units of Blue's.
func careerDuel(foe string, count int, rules string) string {
	return careerField + fmt.Sprintf(`army = [{ name = "a", nation = "Red", unit = "champion", count = 1, at = [20, 20] },
	{ name = "b", nation = "Blue", unit = %q, count = %d, at = [21, 20] }]
`, foe, count) + rules
}

func (b battle) badgeOf(slot int) twin.Badge {
	return readBuffer[twin.Badge](b, "badges", slot+1)[slot]
}

func (b battle) rowOf(slot int) scenario.UnitType { return b.rules.Rows()[b.badgeOf(slot).Row] }

func (b battle) lifeOf(slot int) scenario.Points {
	return scenario.Points(readBuffer[int32](b, "lives", slot+1)[slot])
}

func (b battle) switchNow(nation scenario.NationID, technology string, action scenario.Action) {
	b.t.Helper()
	if err := b.Submit(scenario.Order{Tick: b.Tick(), Action: action, Nation: nation, Technology: technology}); err != nil {
		b.t.Fatal(err)
	}
	b.run(1)
}

func TestKillsBringExperienceAndThenLevels(t *testing.T) {
	b := open(t, careerDuel("straw", 5, ""))
	levels := map[int]int{}
	b.watch(30*second, func(units []Unit) bool {
		kills := 6 - len(units)
		if levels[kills] = b.rowOf(0).Level; b.badgeOf(0).Experience != uint32(kills*10_000) {
			t.Fatalf("%d kills brought %d thousandths of experience", kills, b.badgeOf(0).Experience)
		}
		return kills == 5
	})
	if diff := cmp.Diff(map[int]int{0: 1, 1: 1, 2: 2, 3: 2, 4: 2, 5: 3}, levels); diff != "" {
		t.Errorf("the levels by kills: %s", diff)
	}
	if row := b.rowOf(0); row.Health != 110_000 || row.Strength != 66_000 || b.lifeOf(0) != 110_000 {
		t.Errorf("at level 3 it has %d of %d health, and %d strength", b.lifeOf(0), row.Health, row.Strength)
	}
}

func TestOneGreatKillRaisesAUnitToItsLastLevel(t *testing.T) {
	b := open(t, careerDuel("straw", 1, `technology = [{ name = "famed", applies = ["straw"], effects = ["worth = 5000"] }]`))
	b.switchNow(1, "famed", scenario.SwitchOn)
	if b.run(2 * second); b.rowOf(0).Level != 5 || b.badgeOf(0).Experience != 5_000_000 {
		t.Errorf("it has level %d and %d thousandths of experience", b.rowOf(0).Level, b.badgeOf(0).Experience)
	}
}

func TestAKillerTakesAShareOfWhatItsVictimHadEarned(t *testing.T) {
	b := open(t, careerDuel("straw", 1, `trigger = [{ name = "learn", on = "kill", experience = "victim.worth / 10 + level", takes = 0.5 }]`))
	victim := b.badgeOf(1)
	victim.Experience = 7002
	b.store.Badges.Write(twin.SizeOfBadge, gpu.BytesOf(&victim))
	if b.run(second); b.badgeOf(0).Experience != 2000+3501 {
		t.Errorf("it has %d thousandths of experience", b.badgeOf(0).Experience)
	}
}

const careerVenom = `trigger = [{ name = "venom", applies = ["champion"], on = "hit", inflicts = "poison" }]
technology = [{ name = "poison", applies = ["dummy"], duration = 2, effects = ["heal = -%d", "defence *= 2"] },
	{ name = "truce", effects = ["abilities -= [strike]"] }, { name = "cure", disables = ["poison"] }]
`

// poisoned runs until the champion has struck once, and then stays its hand.
func poisoned(t *testing.T, drain int) (b battle, left scenario.Points) {
	t.Helper()
	b = open(t, careerDuel("dummy", 1, fmt.Sprintf(careerVenom, drain)))
	if !b.watch(2*second, func([]Unit) bool { return b.rowOf(1).Heal < 0 }) {
		t.Fatal("the dummy was not poisoned")
	}
	left = b.lifeOf(1)
	b.switchNow(0, "truce", scenario.SwitchOn)
	return b, left
}

func TestAPoisonWorksForItsDurationAndLeavesNoTrace(t *testing.T) {
	b, left := poisoned(t, 20)
	b.run(3 * second)
	if lost := left - b.lifeOf(1); lost != 40*scenario.Point {
		t.Errorf("2 s at 20 points a second took %d thousandths", lost)
	}
	if diff := cmp.Diff(b.scenario.Types[1], b.rowOf(1)); diff != "" {
		t.Errorf("afterwards: %s", diff)
	}
}

func TestAPoisonsKillIsCredited(t *testing.T) {
	b, _ := poisoned(t, 1000)
	b.run(2 * second)
	if armies := b.result().Armies; armies[1].Dead != 1 || armies[0].Kills != 1 || b.badgeOf(0).Experience != 10_000 {
		t.Errorf("the armies are %+v, and the poisoner has %d thousandths of experience", armies, b.badgeOf(0).Experience)
	}
}

func TestANationsTechnologyCanDisableAPoison(t *testing.T) {
	b, _ := poisoned(t, 20)
	b.switchNow(1, "cure", scenario.SwitchOn)
	left := b.lifeOf(1)
	if b.run(second); b.lifeOf(1) != left {
		t.Errorf("its health went from %d to %d", left, b.lifeOf(1))
	}
}

func TestHitsFireATriggerAsOftenAsItsChance(t *testing.T) {
	b := open(t, careerDuel("dummy", 1, `trigger = [{ name = "rise", on = "hit", experience = 1, chance = 0.25 },
	{ name = "scar", applies = ["dummy"], on = "hurt", experience = 1, heal = "health" }]`))
	b.run(20 * second)
	hits, lucky := b.badgeOf(1).Experience/1000, b.badgeOf(0).Experience/1000
	if hits < 180 || hits > 200 || lucky < hits/6 || lucky > hits/3 || b.lifeOf(1) != 1_000_000 {
		t.Errorf("it fired for %d of %d hits, and the dummy has %d health", lucky, hits, b.lifeOf(1))
	}
}

func TestLowHealthFiresOnceAndItsTechnologyLastsForLife(t *testing.T) {
	b := open(t, careerDuel("dummy", 1, `technology = [{ name = "rage", effects = ["defence *= 2"] }]
trigger = [{ name = "berserk", applies = ["dummy"], on = "health", below = 0.95, gives = "rage", experience = 1 }]`))
	b.watch(4*second, func(units []Unit) bool {
		if low := units[1].Health < 950_000; low != (b.rowOf(1).Defence == 2_000_000) {
			t.Fatalf("with %d health it has %d defence", units[1].Health, b.rowOf(1).Defence)
		}
		return false
	})
	if fired := b.badgeOf(1).Experience / 1000; fired != 1 {
		t.Errorf("it fired %d times", fired)
	}
}

func TestAPromotionFiresWithTheNewLevelsAmounts(t *testing.T) {
	b := open(t, careerDuel("straw", 2, `trigger = [{ name = "rest", applies = ["champion"], on = "promotion", heal = "level * 10" }]`))
	life := int32(40_000)
	b.store.Lives.Write(0, gpu.BytesOf(&life))
	if b.finish(10 * second); b.lifeOf(0) != 42_000+20_000 {
		t.Errorf("it has %d health", b.lifeOf(0))
	}
}

const careerPeace = `nation = [{ name = "Red" }, { name = "Blue" }]
map.size = [40, 40]
unit.swordsman = { heal = 0, luck = 1 }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [10, 20] },
	{ name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [30, 20] }]
`

func TestSwitchingATechnologyOffRestoresExactlyWhatWas(t *testing.T) {
	b := open(t, careerPeace+`technology = [{ name = "blessed", effects = ["health *= 7 / 3", "level += 1", "abilities -= [walk, learn]"] }]`)
	life := int32(33_333)
	b.store.Lives.Write(0, gpu.BytesOf(&life))
	before := b.rules.Tables()
	kinds := readBuffer[twin.Kind](b, "kinds", len(before.Rows))
	b.switchNow(0, "blessed", scenario.SwitchOn)
	if red := b.rowOf(0); red.Health != 245_000 || red.Speed != 0 || b.lifeOf(0) != 81_666 || b.lifeOf(1) != 100_000 || b.rowOf(1).Speed == 0 {
		t.Errorf("Red has %d of %d health and a speed of %v, and Blue %d health", b.lifeOf(0), red.Health, red.Speed, b.lifeOf(1))
	}
	b.switchNow(0, "blessed", scenario.SwitchOff)
	after := b.rules.Tables()
	diff := cmp.Diff(before.Rows, after.Rows) + cmp.Diff(kinds, readBuffer[twin.Kind](b, "kinds", len(kinds)))
	if diff != "" || !slices.Equal(before.Rungs, after.Rungs) || !slices.Equal(before.Triggers, after.Triggers) || !slices.Equal(before.Rewards, after.Rewards) {
		t.Errorf("the tables differ: %s", diff)
	}
	if b.lifeOf(0) != 33_333 {
		t.Errorf("it has %d health", b.lifeOf(0))
	}
}

func TestASwitchThatCannotWorkLeavesTheWorldRunning(t *testing.T) {
	b := open(t, careerPeace+`technology = [{ name = "giant", effects = ["radius *= 2"] }, { name = "jinx", effects = ["luck = 0"] },
	{ name = "bet", effects = ["mass /= $luck"] }, { name = "plague", effects = ["heal = -1000"] }]`)
	submit := func(tick scenario.Tick, technology string) error {
		return b.Submit(scenario.Order{Tick: tick, Action: scenario.SwitchOn, Technology: technology})
	}
	if err := submit(0, "giant"); err == nil || !strings.Contains(err.Error(), "radius would go from 0.4 to 0.8") {
		t.Errorf("a change of radius gave %v", err)
	}
	if err := submit(2, "jinx"); err != nil {
		t.Fatal(err)
	}
	if err := submit(3, "bet"); err == nil || !strings.Contains(err.Error(), "division by zero") {
		t.Errorf("a switch that fails after another gave %v", err)
	}
	// Now it comes first, and so it is the other that fails, when its time comes.
	if err := submit(1, "bet"); err != nil {
		t.Fatal(err)
	}
	b.run(4)
	if warnings, _ := b.career.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], `"jinx" was not switched`) {
		t.Errorf("the warnings are %q", warnings)
	}
	b.switchNow(1, "plague", scenario.SwitchOn)
	if b.run(2); len(b.units()) != 1 {
		t.Error("a drain that was switched on in peace did not kill")
	}
}

func TestCareersAreTheSameOnEveryDevice(t *testing.T) {
	const venom = `technology = [{ name = "poison", duration = 1, effects = ["heal = -40", "health *= 0.9"] }, { name = "rage", duration = 0.5, effects = ["strength *= 2"] }]
trigger = [{ name = "venom", applies = ["brawler"], on = "hit", inflicts = "poison", chance = "0.2 * level", heal = "victim.level" },
	{ name = "berserk", applies = ["brawler"], on = "hurt", gives = "rage", chance = 0.5 }]`
	for name, rules := range map[string]string{"kills": "", "poison": venom} {
		s := parse(t, atWar+`map.size = [40, 40]
unit.brawler = { health = "30 * $level", blow_wait = 0.3, worth = 20 }
army = [{ name = "a", nation = "Red", unit = "brawler", count = 64, at = [15, 20] }, { name = "b", nation = "Blue", unit = "brawler", count = 65, at = [25, 20] }]
`+rules)
		hashes := map[uint64]bool{}
		for _, options := range []gpu.Options{{Strict: true}, {Reverse: true, GroupSize: 32}, {Backend: gpu.Vulkan}} {
			t.Run(name, func(t *testing.T) {
				b := openOn(t, openDevice(t, options), s)
				b.teleport(func(slot int) navmesh.Point { return at(20+float64(slot%12)*0.2, 20+float64(slot%11)*0.2) })
				b.run(3 * second)
				result := b.result()
				hashes[result.Hash] = true
				promoted := slices.ContainsFunc(readBuffer[twin.Badge](b, "badges", 129), func(badge twin.Badge) bool { return b.rules.Rows()[badge.Row].Level > 1 })
				if red, blue := result.Armies[0], result.Armies[1]; !promoted || red.Kills != blue.Dead || blue.Kills != red.Dead {
					t.Errorf("the armies are %+v, and promoted is %v", result.Armies, promoted)
				}
			})
		}
		if len(hashes) != 1 {
			t.Errorf("%s: there are %d hashes", name, len(hashes))
		}
	}
}

func TestAnArrowPoisonsOnceAnOrderHasGivenItsNationTheTrigger(t *testing.T) {
	b := open(t, careerField+`army = [{ name = "a", nation = "Red", unit = "archer", count = 1, at = [12, 20] },
	{ name = "b", nation = "Blue", unit = "dummy", count = 1, at = [22, 20] }]
technology = [{ name = "poison", duration = 5, effects = ["heal = -1"] }, { name = "herbs", effects = ["abilities += [venom]"] }]
trigger = [{ name = "venom", on = "hit", inflicts = "poison" }]
order = [{ tick = 80, do = "switch_on", nation = "Red", technology = "herbs" }]
`)
	sick := func([]Unit) bool { return b.rowOf(1).Heal < 0 }
	if b.run(80); sick(nil) || b.lifeOf(1) == 1_000_000 {
		t.Fatalf("before the order it has %d health, and heals by %d", b.lifeOf(1), b.rowOf(1).Heal)
	}
	if !b.watch(10*second, sick) {
		t.Error("no arrow poisoned it")
	}
}
