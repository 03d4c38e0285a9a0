package sim

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// An archipelago has an island for each of many seeds: a caster, and before it a mixed crowd of the four nations' dummies.
const (
	islands       = 250
	islandSpacing = 110
	eachNation    = 5 // dummies on an island
)

var islandNations = []string{"Red", "Gold", "Blue", "Green"} // the casters', an ally, an enemy and one at peace

func islandAt(island int) (x, y float64) {
	return float64(island%16*islandSpacing + 55), float64(island/16*islandSpacing + 55)
}

// islandOf returns where a unit lives, and its nation. The casters come first.
func islandOf(slot int) (island, nation int) {
	if slot < islands {
		return slot, 0
	}
	return (slot - islands) / eachNation % islands, (slot - islands) / (eachNation * islands)
}

// archipelago pins only what makes it quick, and that each casts once.
func archipelago(t *testing.T, device *gpu.Device, seed int) battle {
	t.Helper()
	places, armies := make([][]float64, 1+len(islandNations)), ""
	for island := range islands {
		x, y := islandAt(island)
		places[0] = append(places[0], x, y)
		for i := range eachNation * len(islandNations) {
			places[1+(i+i/4)%4] = append(places[1+(i+i/4)%4], x+1+float64(i/4)*1.5, y-1.5+float64(i%4))
		}
	}
	rosters := []string{spots(places[0]...)}
	for i, nation := range islandNations {
		rosters = append(rosters, spots(places[1+i]...))
		armies += fmt.Sprintf(`, { name = %q, nation = %[1]q, unit = "dummy", roster = "%d.csv" }`, nation, 1+i)
	}
	return openOn(t, device, parse(t, fmt.Sprintf(`map = { size = [1760, 1760], cell = 4 }
nation = [{ name = "Red" }, { name = "Gold" }, { name = "Blue" }, { name = "Green" }]
relation = [{ between = ["Red", "Blue"], state = "war" }, { between = ["Red", "Gold"], state = "alliance" }]
skill.lore = { seed = %d, variants = %d, cooldown = 600, duration = [0.5, 2], speed = [35, 60] }
skill.idle = { auto = false }
unit.dummy = { speed = 0, strength = 0, heal = 0, health = 100000, mana = 10000, mana_regen = 0, skills = ["idle"], promotions = 0 }
unit.mage = { base = "dummy", skills = ["lore"] }
army = [{ name = "casters", nation = "Red", unit = "mage", roster = "0.csv" }%s]`, seed, islands, armies), rosters...))
}

const halfHealth, halfMana = 50_000_000, 5_000_000

// distress makes every unit one that a helper would pick.
func (b battle) distress() {
	b.run(1)
	b.setLives(func(int, int32) int32 { return halfHealth })
	adepts := readBuffer[twin.Adept](b, "adepts", b.store.Slots)
	for slot := range adepts {
		adepts[slot].Mana = halfMana
	}
	b.set.Buffers["adepts"].Write(0, gpu.Bytes(adepts))
	b.store.Attackers.Fill(1)
}

func (b battle) checkSpellsAloft() {
	b.t.Helper()
	magic := b.scenario.Magic
	for _, spell := range readBuffer[twin.Authorship](b, "authorships", magic.MaxSpells) {
		skill := &magic.Skills[spell.Caster>>twin.SkillShift]
		split, leg := int(uint8(spell.Marks>>twin.SplitShift)), int(spell.Marks>>twin.LegShift)
		if skill.MostTargets() > 0 && int(spell.Touched) > skill.MostTargets() || split >= skill.Splits || leg > skill.Recasts {
			b.t.Fatalf("seed %d: split %d, recast %d has touched %d", skill.Seed, split, leg, spell.Touched)
		}
	}
}

// noteChanged marks the units whose health, mana or stats differ from what they were, and checks that each differs as its side should.
func (b battle) noteChanged(changed []bool) {
	b.t.Helper()
	slots := b.store.Slots
	lives, adepts := readBuffer[int32](b, "lives", slots), readBuffer[twin.Adept](b, "adepts", slots)
	boosts, auras := readBuffer[twin.Boost](b, "boosts", slots), readBuffer[twin.Aura](b, "auras", slots)
	for slot, boost := range boosts {
		island, nation := islandOf(slot)
		skill, mana := &b.scenario.Magic.Skills[island], adepts[slot].Mana-halfMana
		if slot < islands && adepts[slot].Rests[0] != 0 {
			mana += int32(skill.Cost)
		}
		for _, change := range []int32{lives[slot] - halfHealth, mana, boost.Health, boost.Strength, boost.Defence, int32(int16(boost.Tempo)), auras[slot].Mana} {
			if change > 0 && (!skill.Scope.Helps() || nation > 1) || change < 0 && (skill.Scope.Helps() || nation != 2) {
				b.t.Fatalf("seed %d, for %v, has changed one of %s by %d", skill.Seed, skill.Scope, islandNations[nation], change)
			}
			changed[slot] = changed[slot] || change != 0
		}
	}
}

func TestAThousandSeedsKeepToTheirScopesAndTheirBoundsAndLeaveNothingBehind(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for first := 1; first <= 1000; first += islands {
		b := archipelago(t, device, first)
		b.distress()
		changed := make([]bool, b.store.Slots)
		for range 16 * second / 5 {
			b.run(5)
			b.checkSpellsAloft()
			b.noteChanged(changed)
		}
		b.wantNoEffects()

		var touched [islands]int
		var health [islands]int32
		for slot, life := range readBuffer[int32](b, "lives", b.store.Slots) {
			island, _ := islandOf(slot)
			if health[island] += max(life-halfHealth, halfHealth-life); changed[slot] {
				touched[island]++
			}
		}
		effective, result := 0, b.result()
		for island, tally := range result.Skills[:islands] {
			skill := &b.scenario.Magic.Skills[island]
			spells, each := tally.Casts*skill.Splits, int32(skill.Amount(scenario.Health))
			bounded := tally.Casts <= 1 && tally.Spells >= spells && tally.Spells <= spells*(1+skill.Recasts) && (skill.MostTargets() == 0 || tally.Touches <= tally.Spells*skill.MostTargets())
			// Might scales the health of those that it is on.
			exact := skill.Amount(scenario.Might) > 0 || health[island] >= int32(tally.Touches)*each && health[island] <= int32(tally.Touches*skill.Iterations)*each
			if !bounded || !exact || touched[island] > tally.Touches || (touched[island] == 0) != (tally.Touches == 0) {
				t.Errorf("seed %d: %+v changed %d units, by %d of health in all: %+v", skill.Seed, tally, touched[island], health[island], skill)
			}
			effective += min(tally.Touches, 1)
		}
		if effective < islands*9/10 || len(result.Warnings) > 0 {
			t.Errorf("from seed %d, %d touched anybody; the warnings are %q", first, effective, result.Warnings)
		}
		b.Close()
	}
}
