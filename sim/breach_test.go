package sim

import (
	"slices"
	"testing"
)

const fencedField = siegeRules + `map.size = [60, 40]
building = [{ nation = "Blue", unit = "fence", line = [[20, 0], [23, 40]] }, { nation = "Blue", unit = "fence", line = [[60, 20], [40, 20], [40, 40]] }]
`

func TestARosterBreaksThroughToEachGoalAndLeavesTheRestOfItsUnitsBe(t *testing.T) {
	b := open(t, fencedField+`army = [{ name = "a", nation = "Red", unit = "sapper", roster = "0.csv" }]
order = [{ tick = 20, do = "group", group = "reserve", units = [[0, 0]] }]`, `x,y,goal_x,goal_y
4,4,50,5
15,18,50,30
15,20,52,34
15,22,50,10
16,19,30,8
16,21,48,32
4,36,4,36
10,36,4,20
30,30,30,4
`)
	goals := b.scenario.Armies[0].Goals
	astray := func(u Unit) bool { return u.ID > 0 && u.Army == 0 && u.Position.DistanceTo(goals[u.ID]) > metre }
	for b.Tick() < 60*second && count(b.units(), astray) > 0 {
		if b.run(second); b.units()[6].Position != at(4, 36) {
			t.Fatalf("the one with no goal went to %v", b.units()[6].Position)
		}
	}
	if units := b.units()[:9]; count(units, astray) > 0 || units[0].Position.X > 22*metre {
		t.Errorf("they are at %+v", units)
	}
}

func TestAnOrderFinishesOnlyOnceItsArmyIsThroughItsBreach(t *testing.T) {
	b := open(t, fencedField+`army = [{ name = "a", nation = "Red", unit = "sapper", count = 8, at = [14, 20] }]
order = [{ name = "over", army = "a", do = "move", to = [32, 10] }, { army = "a", do = "hold", when = { finished = "over" } }]`)
	for len(b.result().Unfired) > 0 {
		if b.run(second / 2); b.Tick() > 30*second {
			t.Fatal("it never finished")
		}
	}
	if units := b.units()[:8]; slices.ContainsFunc(units, func(u Unit) bool { return u.Position.DistanceTo(at(32, 10)) > 4*metre }) {
		t.Errorf("it finished at tick %d, with them at %+v", b.Tick(), units)
	}
}
