package sim

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestFarmsRaisePopulationByOneAPeriodAndFartherWithEachLevel(t *testing.T) {
	b := open(t, threeNations+`map.size = [100, 60]
economy = { growth_period = 0.25 }
unit.manor = { base = "farm", level = 3 }
building = [{ nation = "Red", unit = "farm", at = [10, 10] }, { nation = "Blue", unit = "manor", at = [30, 10] }, { nation = "Green", unit = "castle", at = [60, 30] }]
order = [{ nation = "Green", do = "build", unit = "farm" }, { nation = "Green", do = "train", unit = "worker" }]`)
	for _, step := range []struct {
		ticks int
		want  [3]scenario.Amount
	}{{16, [...]scenario.Amount{53, 53, 49}}, {50, [...]scenario.Amount{55, 59, 49}}} {
		b.run(step.ticks)
		for nation, want := range step.want {
			if got := b.Books(scenario.NationID(nation)).Stock[population]; got != want*scenario.Whole {
				t.Errorf("at tick %d nation %d has %v people, want %d", b.Tick(), nation, got, int(want))
			}
		}
	}
	b.wantConserved()
}

func TestFreePeoplePayTaxesAndUnitsBeyondThemDrawWagesWhileThereAreAny(t *testing.T) {
	b := open(t, `map.size = [100, 60]
economy.tax_period = 1
nation = [{ name = "Red" }, { name = "Blue", stock = { population = 10, iron = 100, gold = 9, lumber = 0 } }]
unit.giant.upkeep = 3
army = [{ name = "few", nation = "Red", unit = "swordsman", count = 20, at = [20, 30] }, { name = "many", nation = "Blue", unit = "giant", count = 10, at = [70, 30] }]`)
	b.run(3*second + 1)
	if red := b.Books(0); red.Taxes != goods(9, 18, 9) || red.Wages != goods() || red.Stock != goods(509, 518, 509, 50) {
		t.Errorf("30 free heads give %+v", red)
	}
	if blue := b.Books(1); blue.Taxes != goods() || blue.Wages != goods(6, 9) || blue.Stock != goods(94, 0, 0, 10) {
		t.Errorf("20 heads too many give %+v", blue)
	}
}

func TestASlavesMastersShareHalfOfWhatItCollectsUntilItLeaves(t *testing.T) {
	b := open(t, threeNations+brisk+keepWith(ironMine)+hands(1)+`diplomacy = {}
relation = [{ between = ["Red", "Blue"], state = "slavery" }, { between = ["Green", "Red"], state = "mastery" }]
deposit = [{ resource = "iron", at = [40, 30] }]
order = [{ army = "hands", do = "gather", resource = "iron" }]`)
	for i, want := range [][3]float64{{530, 515, 515}, {560, 545, 515}, {620, 545, 515}} {
		b.awaitCollected(iron, scenario.Amount(60*(i+1)), 8)
		for nation, stock := range want {
			if got := b.Books(scenario.NationID(nation)).Stock[iron]; got != goods(stock)[iron] {
				t.Errorf("with %d masters, nation %d comes to %v iron, want %v", 2-i, nation, got, stock)
			}
		}
		if b.wantConserved(); i < 2 {
			b.move(0, scenario.LeaveSlavery, scenario.NationID(2-i))
		}
	}
}

func TestHarmScoresByTheShareOfHealthAndTheLevelsOfBothSides(t *testing.T) {
	for victim, want := range map[string][2]int64{
		`army = [%s, { name = "prey", nation = "Blue", unit = "prey", count = 1, at = [22, 20] }]`: {3 * 50, 2 * -100},
		"army = [%s]\n" + `building = [{ nation = "Blue", unit = "hut", at = [24, 20] }]`:          {3 * 500, 2 * -1000},
	} {
		b := open(t, atWar+`map.size = [40, 40]
economy = {}
unit.hunter = { level = 3, promotions = 0, strength = 200, blow_wait = 0.3 }
unit.prey = { level = 2, health = 333, speed = 0, strength = 0, heal = 0 }
unit.hut = { base = "fence", level = 2, health = 170 }
order = [{ army = "hunter", do = "attack" }]
`+fmt.Sprintf(victim, `{ name = "hunter", nation = "Red", unit = "hunter", count = 1, at = [20, 20] }`))
		r := b.finish(10 * second)
		for nation, books := range r.Economy.Books {
			if off := books.Score - want[nation]; r.Winner == nil || off < -1 || off > 1 {
				t.Errorf("nation %d scores %d, want %d", nation, books.Score, want[nation])
			}
		}
	}
}

func TestAFinishedBuildingScoresOneAndATrainedUnitATenth(t *testing.T) {
	b := open(t, alone+keepWith("")+`unit.farm.build_time = 1
unit.worker.build_time = 0.75
order = [{ nation = "Red", do = "build", unit = "farm" }, { nation = "Red", do = "train", unit = "worker", count = 2 }]`)
	for _, want := range []int64{0, 100, 1100, 1200} {
		if b.run(9); b.Books(0).Score != want {
			t.Errorf("at tick %d the score is %d, want %d", b.Tick(), b.Books(0).Score, want)
		}
	}
}

func TestABattleWithNoEconomyHasNoneOfItsBuffersAndTakesNoneOfItsOrders(t *testing.T) {
	b := open(t, alone+keepWith("")+hands(1))
	if b.run(1); b.set.Buffers["burdens"] != nil || b.store.Slots != 2 || b.result().Economy != nil || b.Town(0) != nil || b.Books(0) != (Books{}) {
		t.Errorf("it has %d slots, and the result %+v", b.store.Slots, b.result())
	}
	if err := b.Submit(scenario.Order{Tick: 1, Action: scenario.Train, Unit: "worker"}); err == nil {
		t.Error("it takes an order to train")
	}
}
