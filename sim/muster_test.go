package sim

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestAnArmyFillsTheGroundOnItsOwnSideOfAWall(t *testing.T) {
	b := open(t, alone+`map = { size = [100, 100], walls = [[50, 0, 51, 95]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 400, at = [49, 20] },
        { name = "b", nation = "Red", unit = "horseman", count = 100, at = [45, 20] }]`)
	units := b.units()
	if across := count(units, func(u Unit) bool { return u.Position.X > 49_600 }); across > 0 || b.deepestOverlap(units) > 2 || units[len(units)-1].ID != 499 {
		t.Errorf("%d are in or beyond the wall, and they overlap by %v m", across, b.deepestOverlap(units))
	}
	if near := within(units[:400], at(49, 20), 19*metre); near != 400 {
		t.Errorf("%d of 400 are near the centre", near)
	}
}

func TestAUnitWhosePlaceIsBlockedOrTakenStartsAtTheNearestFreeOne(t *testing.T) {
	b := open(t, alone+`map = { size = [60, 60], walls = [[20, 20, 40, 40]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }]`,
		"x,y\n10,10\n10.1,10\n23,30\n0,0\n60,60\n19.9,25\n"+strings.Repeat("50,10\n", 200))
	units := b.units()
	for i, want := range [][2]float64{{10, 10}, {10.8, 10}, {19.6, 30}, {0.4, 0.4}, {59.6, 59.6}, {19.6, 25}, {50, 10}} {
		if units[i].Position.DistanceTo(at(want[0], want[1])) > 110 {
			t.Errorf("unit %d starts at %v, want %v", i, units[i].Position, want)
		}
	}
	if within(units, at(50, 10), 10*metre) != 200 || b.deepestOverlap(units) > 2 || slices.ContainsFunc(units, b.inWall) {
		t.Errorf("%d of the pile are near it, and units overlap by %v m", within(units, at(50, 10), 10*metre), b.deepestOverlap(units))
	}
}

func TestArmiesThatCannotFitAreFaultsThatSayHowManyDo(t *testing.T) {
	const pens = alone + `map = { size = [100, 100], walls = [[8, 0, 9, 100], [0, 8, 8, 9], [0, 91, 8, 92]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 101, at = [0.4, 0.4] },
        { name = "b", nation = "Red", unit = "swordsman", roster = "0.csv" }]`
	err := Check(parse(t, pens, "x,y\n"+strings.Repeat("4,96\n", 200)))
	var faults scenario.Faults
	if !errors.As(err, &faults) || len(faults) != 2 || faults[0].Line != 4 || faults[1].Line != 5 || !strings.Contains(faults[0].Cause, "holds 100 of its 101") {
		t.Errorf("got %v", err)
	}
	if err := Check(parse(t, strings.Replace(pens, "101", "100", 1), "x,y\n4,96\n")); err != nil {
		t.Errorf("an army that just fits gave %v", err)
	}
}
