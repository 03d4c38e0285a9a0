package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	point = scenario.Point
	// plainSkill is the base of those under test: a bolt that does one thing, once.
	plainSkill = `skill_range.plain = { targeting = "single", trail = "linear", scope = "one_enemy", centred = false, range = 30, speed = 30, height = 0,` +
		` splits = 1, recasts = 0, duration = 1, iterations = 1, cost = 10, cooldown = 600, stats = ["health"], amount.health = 10 }
`
	dummyHealth = 1000 * point
)

// lesson has one caster, who is unit 0 and stands at [50, 50], and a roster of Blue's dummies. A second is of Red's.
func lesson(t *testing.T, skill, more string, rosters ...string) battle {
	t.Helper()
	armies := `{ name = "caster", nation = "Red", unit = "mage", count = 1, at = [50, 50] }, { name = "foes", nation = "Blue", unit = "dummy", roster = "0.csv" }`
	if len(rosters) > 1 {
		armies += `, { name = "friends", nation = "Red", unit = "dummy", roster = "1.csv" }`
	}
	return open(t, atWar+plainSkill+`map.size = [160, 100]
unit.dummy = { speed = 0, strength = 0, heal = 0, health = 1000, mana_regen = 0 }
unit.mage = { strength = 0, heal = 0, mana_regen = 0, skills = ["spell"] }
skill.spell = { base = "plain", `+skill+` }
army = [`+armies+"]\n"+more, rosters...)
}

func spots(xy ...float64) string {
	roster := "x,y\n"
	for i := 0; i < len(xy); i += 2 {
		roster += fmt.Sprintf("%v,%v\n", xy[i], xy[i+1])
	}
	return roster
}

func (b battle) characters() []Character {
	b.t.Helper()
	all, err := b.Characters()
	if err != nil {
		b.t.Fatal(err)
	}
	return all
}

// wantLosses checks the whole points that each dummy has lost.
func (b battle) wantLosses(want ...int) {
	b.t.Helper()
	var got []int
	for _, u := range b.units()[1:] {
		got = append(got, int((dummyHealth-u.Health)/point))
	}
	if !slices.Equal(got, want) {
		b.t.Errorf("they have lost %v, not %v", got, want)
	}
}

func (b battle) castAt(x, y float64) {
	b.t.Helper()
	b.submit(scenario.Order{Action: scenario.CastAt, To: at(x, y)})
}

func (b battle) setLives(life func(slot int, was int32) int32) {
	lives := readBuffer[int32](b, "lives", b.store.Slots)
	for slot := range lives {
		lives[slot] = life(slot, lives[slot])
	}
	b.store.Lives.Write(0, gpu.Bytes(lives))
}

func TestACastCostsItsManaAndWaitsForItsCooldown(t *testing.T) {
	b := lesson(t, `cost = 30, cooldown = 4`, "", spots(70, 50))
	var casts []scenario.Tick
	b.watch(20*second, func([]Unit) bool {
		if tallies, _ := b.SkillTallies(); tallies[0].Casts > len(casts) {
			casts = append(casts, b.Tick())
		}
		return false
	})
	if len(casts) != 3 || casts[1]-casts[0] < 4*second || casts[1]-casts[0] > 5*second || b.characters()[0].Mana != 10*point {
		t.Errorf("it cast at ticks %v, and is left as %+v", casts, b.characters()[0])
	}
	b.wantLosses(30)
}

func TestManaComesBackAtItsRateUpToWhatIntellectAllows(t *testing.T) {
	b := open(t, atWar+plainSkill+post+`map.size = [100, 100]
unit.mage = { strength = 0, mana = 50, mana_regen = 1.003, intellect = 10, skills = ["spell"] }
skill.spell = { base = "plain", cost = 60 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [50, 50] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [60, 50] }]`)
	b.run(2 * second)
	before := b.characters()[0]
	b.run(5 * second)
	if gained := b.characters()[0].Mana - before.Mana; before.FullMana != 100*point || gained != 5*3003 {
		t.Errorf("from %+v it gained %d", before, gained)
	}
	if b.run(20 * second); b.characters()[0].Mana != 100*point {
		t.Errorf("it ends as %+v", b.characters()[0])
	}
}

func TestScopesTakeTheNearestOfTheirSide(t *testing.T) {
	foes, friends := spots(70, 50, 71, 50, 70, 52, 67, 50, 70, 46, 70, 57), spots(69, 50.5)
	for scope, want := range map[string][]int{
		`"one_enemy"`:                 {10, 0, 0, 0, 0, 0, 0},
		`"some_enemies", targets = 3`: {10, 10, 10, 0, 0, 0, 0},
		`"all_enemies"`:               {10, 10, 10, 10, 10, 0, 0},
	} {
		b := lesson(t, `targeting = "area", area = 5, auto = false, scope = `+scope, "", foes, friends)
		b.castAt(70, 50)
		b.run(3 * second)
		b.wantLosses(want...)
	}
}

func TestASingleTargetIsFollowedAndAnAreaIsNot(t *testing.T) {
	for targeting, want := range map[string]int{"single": 10, "area": 0} {
		b := lesson(t, `speed = 5, area = 1, targeting = "`+targeting+`"`, "", spots(70, 50))
		b.run(2 * second)
		motions := readBuffer[twin.Motion](b, "motions", 2)
		motions[1].Position[1] += 15_000
		b.store.Motions.Write(0, gpu.Bytes(motions))
		b.run(5 * second)
		b.wantLosses(want)
	}
}

func TestAVectorTouchesThoseWithinItsWidthOnceEachInTurn(t *testing.T) {
	foes := spots(56, 50, 62, 51.2, 68, 48.8, 74, 50, 62, 53, 90, 50, 44, 50)
	for scope, want := range map[string][]int{
		`"all_enemies"`:               {10, 10, 10, 10, 0, 0, 0},
		`"some_enemies", targets = 2`: {10, 10, 0, 0, 0, 0, 0},
	} {
		for _, speed := range []int{3, 30, 200} {
			b := lesson(t, fmt.Sprintf(`targeting = "vector", width = 2, auto = false, speed = %d, scope = %s`, speed, scope), "", foes)
			b.castAt(120, 50)
			b.run(12 * second)
			b.wantLosses(want...)
		}
	}
}

func TestADraggedVectorRunsBetweenItsTwoPoints(t *testing.T) {
	b := lesson(t, `targeting = "vector", width = 2, auto = false, scope = "all_enemies"`, "", spots(60, 50, 70, 42, 70, 58, 70, 66))
	b.submit(scenario.Order{Action: scenario.CastAt, Near: new(at(70, 40)), To: at(70, 60)})
	b.run(4 * second)
	b.wantLosses(0, 10, 10, 0)
}

func TestTrailsTakeAVectorOffTheStraightLine(t *testing.T) {
	// On the line a quarter of the way along; on the first crest; and behind the caster, as far off as the aim.
	foes := spots(55, 50, 55, 54, 30, 50)
	for trail, want := range map[string][]int{`"linear"`: {10, 0, 0}, `"sinusoidal", waves = 1, sway = 4`: {0, 10, 0}, `"circular"`: {0, 0, 20}} {
		b := lesson(t, `targeting = "vector", width = 1, speed = 4, auto = false, scope = "all_enemies", trail = `+trail, "", foes)
		b.castAt(70, 50)
		b.run(18 * second)
		b.wantLosses(want...)
	}
}

func TestACentredAreaBurstsRoundItsCaster(t *testing.T) {
	b := lesson(t, `targeting = "area", centred = true, area = 5, scope = "all_enemies"`, "", spots(54, 50, 46, 50, 50, 54, 57, 50))
	b.run(3 * second)
	b.wantLosses(10, 10, 10, 0)
}

func TestSplitsFanOut(t *testing.T) {
	b := lesson(t, `targeting = "area", area = 1, splits = 3, spread = 30, auto = false`, "", spots(70, 50, 67.3, 60, 67.3, 40, 69.3, 55))
	b.castAt(70, 50)
	b.run(3 * second)
	b.wantLosses(10, 10, 10, 0)
}

func TestARecastLeapsOnOnlyAfterAHit(t *testing.T) {
	b := lesson(t, `recasts = 2, range = 20`, "", spots(65, 50, 83, 50, 120, 50))
	b.run(6 * second)
	b.wantLosses(20, 10, 0)
	miss := lesson(t, `recasts = 2, targeting = "area", area = 1, auto = false`, "", spots(65, 50))
	miss.castAt(60, 50)
	miss.run(4 * second)
	miss.wantLosses(0)
	if got := []SkillTally{b.result().Skills[0], miss.result().Skills[0]}; !slices.Equal(got, []SkillTally{{1, 3, 3}, {1, 1, 0}}) {
		t.Errorf("the tallies are %v", got)
	}
}

func TestAHealerWaitsForSomebodyToBeHurt(t *testing.T) {
	b := lesson(t, `scope = "one_ally", amount.health = 150, cooldown = 1`, "", spots(60, 50), spots(55, 50, 58, 55))
	if b.run(3 * second); b.result().Skills[0].Casts != 0 {
		t.Fatal("it has healed the healthy")
	}
	b.setLives(func(slot int, was int32) int32 { return was - []int32{0, 200_000, 0, 200_000}[slot] })
	b.run(6 * second)
	b.wantLosses(200, 0, 50)
}

func TestAnAllianceIsHelpedWhileItLasts(t *testing.T) {
	b := open(t, plainSkill+post+`map.size = [100, 100]
nation = [{ name = "Red" }, { name = "Gold" }]
relation = [{ between = ["Red", "Gold"], state = "alliance" }]
diplomacy = {}
unit.mage = { skills = ["spell"] }
skill.spell = { base = "plain", targeting = "area", area = 3, scope = "all_allies", cooldown = 1, auto = false }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [50, 50] }, { name = "b", nation = "Gold", unit = "post", count = 1, at = [60, 50] }]
order = [{ army = "a", do = "cast", to = [60, 50] }, { tick = 60, nation = "Red", do = "leave_alliance", other = "Gold" },
         { tick = 70, army = "a", do = "cast", skill = "SPELL", to = [60, 50] }]`)
	if b.run(8 * second); b.result().Skills[0] != (SkillTally{Casts: 2, Spells: 2, Touches: 1}) {
		t.Errorf("the tally is %+v", b.result().Skills[0])
	}
}

func TestAnAttackingCasterHaltsInRangeAndMovesOnOnceItsTargetIsDead(t *testing.T) {
	for _, order := range []string{`do = "attack"`, `do = "attack", target_unit = 1`} {
		b := open(t, atWar+plainSkill+`map.size = [200, 100]
unit.dummy = { speed = 0, strength = 0, heal = 0, health = 40 }
unit.mage = { skills = ["spell"] }
skill.spell = { base = "plain", cooldown = 2, range = 20 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [20, 50] }, { name = "b", nation = "Blue", unit = "dummy", roster = "0.csv" }]
order = [{ army = "a", `+order+` }, { tick = 500, army = "a", do = "attack" }]`, spots(60, 50, 100, 50))
		nearest := 100 * metre
		b.watch(70*second, func(units []Unit) bool {
			if len(units) > 1 {
				nearest = min(nearest, units[0].Position.DistanceTo(units[1].Position))
			}
			return len(units) == 1
		})
		if red := b.result().Nations[0]; red.Kills != 2 || nearest < 15*metre {
			t.Errorf("with %s it came within %v m, and is %+v", order, nearest, red)
		}
	}
}

// sally has a mage at [20, 50], and two dummies. It returns how near it came to either, and where it ended.
func sally(t *testing.T, fields, order string, seconds int) (b battle, nearest, x navmesh.Length) {
	t.Helper()
	b = open(t, atWar+plainSkill+`map.size = [200, 100]
unit.dummy = { speed = 0, strength = 0, heal = 0, health = 30 }
unit.mage = { `+fields+` }
skill.bolt = { base = "plain", cooldown = 30, range = 20, amount.health = 20 }
skill.death = { base = "plain", range = 20, amount.health = 30 }
skill.mend = { base = "plain", scope = "one_ally", cooldown = 1 }
skill.well = { base = "plain", scope = "one_ally", cooldown = 1, cost = 40, stats = ["mana"], amount.mana = 5 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [20, 50] }, { name = "b", nation = "Blue", unit = "dummy", roster = "0.csv" }]
order = [`+order+`]`, spots(50, 50, 150, 50))
	nearest = 100 * metre
	b.watch(seconds*second, func(units []Unit) bool {
		nearest, x = min(nearest, units[0].Position.DistanceTo(units[1].Position)), units[0].Position.X
		return false
	})
	return b, nearest, x
}

func TestASkillWithNoTargetNeitherHoldsACasterBackNorSendsItIn(t *testing.T) {
	const attack = `{ army = "a", do = "attack" }`
	if _, _, x := sally(t, `skills = ["mend", "death"]`, attack, 20); x < 55*metre {
		t.Errorf("after its kill it has got no farther than %v", x)
	}
	for _, order := range []string{attack, `{ army = "a", do = "attack", target_unit = 1 }`} {
		if _, nearest, _ := sally(t, `skills = ["mend", "bolt"]`, order, 20); nearest < 14*metre {
			t.Errorf("on %s it came within %v", order, nearest)
		}
	}
	if _, _, x := sally(t, `skills = ["well"], strength = 0`, attack+`, { army = "a", do = "cast", target_unit = 0 }`, 20); x < 45*metre {
		t.Errorf("giving itself mana, it has got no farther than %v", x)
	}
}

func TestACasterThatIsSpentForGoodFightsByHand(t *testing.T) {
	if b, _, _ := sally(t, `skills = ["bolt"], mana = 15, mana_regen = 0`, `{ army = "a", do = "attack" }`, 20); b.result().Nations[0].Kills != 1 {
		t.Errorf("they are %+v", b.units())
	}
}

func TestAnOrderToCastOutlastsAnyNumberToOthersAndFindsAUnitBeyondItsPoint(t *testing.T) {
	b := lesson(t, `auto = false, range = 20`, "", spots(90, 50))
	b.castAt(86, 50)
	for range 300 {
		b.submit(scenario.Order{Action: scenario.CastAt, Army: 1, To: at(10, 10)})
	}
	b.run(12 * second)
	b.wantLosses(10)
}

func TestAWideSwiftCircleTouchesAllWhoStandOnIt(t *testing.T) {
	var ring []float64
	for i := range 7 {
		sin, cos := math.Sincos(2 + float64(i)/12)
		ring = append(ring, math.Round(5000+4000*cos)/100, math.Round(5000+4000*sin)/100)
	}
	b := lesson(t, `targeting = "vector", trail = "circular", width = 0.4, range = 40, speed = 200, auto = false, scope = "all_enemies"`, "", spots(ring...))
	b.castAt(90, 50)
	b.run(6 * second)
	b.wantLosses(slices.Repeat([]int{20}, 7)...)
}

func TestOneThatDoesNotHaltCastsAsItChargesAndFights(t *testing.T) {
	b := open(t, atWar+plainSkill+post+`map.size = [100, 100]
unit.mage = { skills = ["spell"], halts_to_cast = 0 }
skill.spell = { base = "plain", cooldown = 2 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 1, at = [20, 50] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [45, 50] }]
order = [{ army = "a", do = "attack" }]`)
	b.run(12 * second)
	before := b.result().Skills[0].Casts
	b.run(8 * second)
	if units := b.units(); before < 4 || b.result().Skills[0].Casts < before+2 || units[0].Position.DistanceTo(units[1].Position) > 2*metre {
		t.Errorf("after %d casts on its way: %+v, %+v", before, b.result().Skills, units)
	}
}

func TestAShooterWithASkillUsesBoth(t *testing.T) {
	b := open(t, atWar+plainSkill+post+`map.size = [100, 100]
unit.wizard = { skills = ["spell"] }
unit.mage = { skills = ["spell"] }
skill.spell = { base = "plain", cooldown = 2 }
army = [{ name = "a", nation = "Red", unit = "wizard", count = 1, at = [20, 50] }, { name = "c", nation = "Red", unit = "mage", count = 1, at = [20, 55] },
        { name = "b", nation = "Blue", unit = "post", count = 1, at = [45, 50] }]`)
	b.run(12 * second)
	if shots, casts := readBuffer[twin.ShotCount](b, "shotCounts", 1)[0].Loosed, b.result().Skills[0].Casts; shots < 4 || casts < 8 {
		t.Errorf("there were %d shots and %d casts", shots, casts)
	}
}

func TestAMarchingCasterHoldsItsFire(t *testing.T) {
	b := lesson(t, `cooldown = 1`, `order = [{ army = "caster", do = "move", to = [90, 50] }]`, spots(70, 60))
	b.run(12 * second)
	b.wantLosses(0)
	if b.run(10 * second); b.result().Skills[0].Casts == 0 {
		t.Error("it has not cast on arriving")
	}
}

func TestAnOrderToCastBringsACasterWithinReachUnlessAnotherFollows(t *testing.T) {
	cast := `{ army = "caster", do = "cast", target_unit = 2 }`
	b := lesson(t, `auto = false`, "order = ["+cast+"]", spots(60, 55, 110, 50))
	b.run(16 * second)
	b.wantLosses(0, 10)
	b = lesson(t, `auto = false`, "order = ["+cast+`, { tick = 40, army = "caster", do = "stop" }]`, spots(60, 55, 110, 50))
	b.run(16 * second)
	if b.wantLosses(0, 0); b.units()[0].Position.X > 60*metre {
		t.Errorf("it has walked on to %v", b.units()[0].Position)
	}
}

func TestAHealerToldToCastAtAnEnemyStaysWhereItIs(t *testing.T) {
	b := lesson(t, `scope = "one_ally"`, `order = [{ army = "caster", do = "cast", target_unit = 1 }]`, spots(120, 50))
	if b.run(4 * second); b.units()[0].Position.X > 51*metre || b.result().Skills[0].Casts != 0 {
		t.Errorf("it is %+v", b.units()[0])
	}
}

func TestASingleTargetSkillTakesTheUnitNearestToAnOrdersPoint(t *testing.T) {
	b := lesson(t, `auto = false, cooldown = 1`, "", spots(60, 50, 71.9, 56.1, 72.9, 58.5))
	b.castAt(72.1, 55.9)
	b.run(3 * second)
	b.castAt(50, 70)
	b.run(3 * second)
	if b.wantLosses(0, 10, 0); b.characters()[0].Mana != 90*point {
		t.Errorf("a cast at nobody has left it as %+v", b.characters()[0])
	}
}

func TestEachOfSeveralSkillsHasItsOwnCooldownAndATechnologyGrantsOne(t *testing.T) {
	b := lesson(t, `cooldown = 600`, `skill.second = { base = "plain", amount.health = 100 }
skill.third = { base = "plain", amount.health = 300 }
technology = [{ name = "lore", effects = ["skills += [second, third]"], applies = ["mage"] }]
order = [{ tick = 60, nation = "Red", do = "switch_on", technology = "lore" }]`, spots(60, 50))
	b.run(59)
	b.wantLosses(10)
	b.run(5 * second)
	b.wantLosses(410)
}

func TestAFullPoolDropsSpellsFairlyAndSaysSo(t *testing.T) {
	b := open(t, "max_spells = 8\n"+atWar+plainSkill+`map.size = [100, 100]
unit.mage = { strength = 0, health = 100000, heal = 0, mana = 10000, skills = ["spell"] }
skill.spell = { base = "plain", cooldown = 1, range = 60 }
army = [{ name = "a", nation = "Red", unit = "mage", count = 16, at = [40, 50] }, { name = "b", nation = "Blue", unit = "mage", count = 16, at = [60, 50] }]`)
	b.run(60 * second)
	var lost [2]scenario.Points
	for _, u := range b.units() {
		lost[u.Army] += 100_000*point - u.Health
	}
	if warnings := b.result().Warnings; len(warnings) != 1 || !strings.Contains(warnings[0], "raise max_spells") || 2*lost[0] < lost[1] || 2*lost[1] < lost[0] {
		t.Errorf("the armies have lost %v, with the warnings %q", lost, warnings)
	}
}

func TestABattleWithNoSkillsHasNoneOfTheirBuffers(t *testing.T) {
	b := open(t, atWar+`map.size = [60, 60]
skill.unused = {}
army = [{ name = "a", nation = "Red", unit = "wizard", count = 100, at = [20, 30] }]`)
	if buffers, _ := b.Buffers(); buffers["spells"] != nil || buffers["adepts"] != nil || buffers["boosts"].Size() != twin.SizeOfBoost || b.characters() != nil {
		t.Error("it has some")
	}
}
