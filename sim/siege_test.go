package sim

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// siegeRules makes fences quick to fell and walkers quick to come, and keeps fire, morale and towers' arrows out of it.
const siegeRules = `nation = [{ name = "Red" }, { name = "Blue" }, { name = "Green" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
unit.fence = { health = 300 }
unit.sapper = { base = "swordsman", speed = 5 }
unit.keep = { base = "farm", width = 11, depth = 11, health = 1000000 }
unit.turret = { base = "farm", width = 4, depth = 4, health = 5000 }
` + post

// siegeRing is a closed line: a square with its corners at a distance from a centre, turned by so many degrees.
func siegeRing(x, y, reach, degrees float64) string {
	var corners []string
	for i := range 5 {
		sin, cos := math.Sincos((degrees + 45 + 90*float64(i%4)) * math.Pi / 180)
		corners = append(corners, fmt.Sprintf("[%.3f, %.3f]", x+reach*cos, y+reach*sin))
	}
	return "[" + strings.Join(corners, ", ") + "]"
}

func (b battle) unitsOf(army scenario.ArmyID) (units []Unit) {
	for _, u := range b.units() {
		if u.Army == army {
			units = append(units, u)
		}
	}
	return units
}

// until runs for up to so many ticks, looking twice a second.
func (b battle) until(ticks int, done func() bool) bool {
	for range ticks / 10 {
		if b.run(10); done() {
			return true
		}
	}
	return false
}

func (b battle) gathered(army scenario.ArmyID, place navmesh.Point, within navmesh.Length) func() bool {
	return func() bool {
		return count(b.unitsOf(army), func(u Unit) bool { return u.Position.DistanceTo(place) > within }) == 0
	}
}

func (b battle) wipedOut(army scenario.ArmyID) func() bool {
	return func() bool { return len(b.unitsOf(army)) == 0 }
}

func (b battle) unharmed(army scenario.ArmyID) bool {
	listed := &b.scenario.Armies[army]
	return count(b.unitsOf(army), func(u Unit) bool { return u.Health == b.scenario.Types[listed.Type].Health }) == listed.Count
}

func (b battle) fallen() (ruins []town.Building) {
	for _, building := range b.staff.Buildings() {
		if building.Fallen {
			ruins = append(ruins, building)
		}
	}
	return ruins
}

func TestARingOfFenceLeavesNoGap(t *testing.T) {
	for _, cell := range []float64{0.1, 0.5, 1, 3} {
		for degrees := 0.0; degrees < 90; degrees += 11.25 {
			s := parse(t, siegeRules+fmt.Sprintf(`map = { size = [30, 30], cell = %v }
unit.rail = { base = "fence", width = 1.7, depth = 0.1 }
building = [{ nation = "Blue", unit = "rail", line = %s }, { nation = "Blue", unit = "turret", at = [%.3f, %.3f], facing = 20 }]`,
				cell, siegeRing(15, 15, 12, degrees), 15+8.5*math.Cos(degrees*math.Pi/180), 15+8.5*math.Sin(degrees*math.Pi/180)))
			mesh, _, err := survey(s)
			if err != nil {
				t.Fatal(err)
			}
			chart := mesh.Chart(0, navmesh.Land)
			if inside, outside := chart.Island(at(15, 15)), chart.Island(at(0.05, 0.05)); inside < 0 || inside == outside {
				t.Errorf("with cells of %v m and a slant of %v degrees, the inside is island %d and the outside %d", cell, degrees, inside, outside)
			}
		}
	}
}

func TestBuildingsAreRefusedOnWallsAndWaterButNotBesideThem(t *testing.T) {
	const ground = `map = { size = [60, 60], walls = [[0, 10, 20, 12.5]] }
paint = [{ terrain = "water", rectangle = [40, 0, 60, 60] }]
`
	for building, refused := range map[string]bool{
		`unit = "turret", at = [10, 12]`:             true,
		`unit = "turret", at = [40, 30]`:             true,
		`unit = "fence", line = [[5, 30], [55, 30]]`: true,
		`unit = "turret", at = [10, 14.8]`:           false,
		`unit = "fence", line = [[0, 30], [41, 30]]`: false,
	} {
		err := Check(parse(t, siegeRules+ground+`building = [{ nation = "Blue", `+building+` }]`))
		if refused != (err != nil) || refused && !strings.Contains(err.Error(), "stands on a wall, on water") {
			t.Errorf("%s: %v", building, err)
		}
	}
}

func TestArmiesStandClearOfBuildingsWhichNeitherMoveNorHeal(t *testing.T) {
	b := open(t, siegeRules+`map.size = [50, 50]
unit.wagon = { base = "farm", speed = 3, heal = 50 }
army = [{ name = "a", nation = "Blue", unit = "sapper", count = 129, at = [25, 25] }]
building = [{ nation = "Blue", unit = "wagon", at = [25, 25], facing = 30 }]
order = [{ army = "a", do = "move", to = [25, 25] }]`)
	hurt := int32(1000)
	b.store.Lives.Write(4*129, gpu.BytesOf(&hurt))
	farm := b.staff.Buildings()[0]
	for range 2 {
		if n := count(b.unitsOf(0), func(u Unit) bool { return farm.Gap(u.Position) < 350 }); n > 0 {
			t.Errorf("at tick %d, %d units are in the building", b.Tick(), n)
		}
		b.run(30)
	}
	if u := b.unitsOf(1)[0]; u.Position != at(25, 25) || u.Health != 1000 {
		t.Errorf("the building is now %+v", u)
	}
	if cells := readBuffer[uint32](b, "groundCells", b.set.Buffers["groundCells"].Size()/4); !strings.Contains(fmt.Sprintf("%08x", cells), " c0") {
		t.Error("no cell is marked as built on")
	}
}

func TestACastleIsAttackedAllRoundByAsManyAsFit(t *testing.T) {
	b := open(t, siegeRules+`map.size = [60, 50]
army = [{ name = "a", nation = "Red", unit = "sapper", count = 120, at = [12, 25] }]
building = [{ name = "keep", nation = "Blue", unit = "keep", at = [38, 25], facing = 20 }]
order = [{ army = "a", do = "attack", target = "keep" }]`)
	var striking, behind int
	if !b.until(700, func() bool {
		units := b.unitsOf(0)
		striking = count(units, func(u Unit) bool { return u.State == Attacking })
		behind = count(units, func(u Unit) bool { return u.State == Attacking && u.Position.X > 43*metre })
		return striking >= 45 && behind >= 5
	}) {
		t.Errorf("%d units strike, %d of them from behind", striking, behind)
	}
	t.Log(b.Tick())
}

func TestEveryKindOfAttackFellsABuilding(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for name, c := range map[string]struct {
		cell  float64
		x     int
		order string
	}{
		"by name":              {1, 6, `do = "attack", target = "hut"`},
		"by id":                {0.5, 6, `do = "attack", target_unit = 12`},
		"by id in large cells": {4, 6, `do = "attack", target_unit = 12`},
		"plain":                {4, 6, `do = "attack"`},
		"in formation":         {1, 6, `do = "attack", target = "hut", formation = "rectangle"`},
		"at a place":           {1, 6, `do = "attack", to = [30, 20]`},
		"idle":                 {2, 18, `do = "stop"`},
	} {
		b := openOn(t, device, parse(t, siegeRules+fmt.Sprintf(`map = { size = [48, 40], cell = %v }
unit.hut = { base = "farm", health = 500 }
army = [{ name = "a", nation = "Red", unit = "sapper", count = 12, at = [%d, 20] }]
building = [{ name = "hut", nation = "Blue", unit = "hut", at = [30, 20], facing = 50 }]
order = [{ army = "a", %s }]`, c.cell, c.x, c.order)))
		if !b.until(500, b.wipedOut(1)) {
			t.Errorf("%s: the hut stands, with %v", name, b.units())
		}
		t.Log(name, b.Tick())
		b.Close()
	}
}

func TestAPlainAttackKillsTheUnitsAndThenRazesEverything(t *testing.T) {
	b := open(t, siegeRules+`map.size = [60, 30]
unit.dummy = { base = "post", health = 100 }
army = [{ name = "a", nation = "Red", unit = "sapper", count = 20, at = [6, 15] }, { name = "b", nation = "Blue", unit = "dummy", count = 2, at = [40, 15] }]
building = [{ nation = "Blue", unit = "fence", line = [[18, 11], [18, 19]] }, { nation = "Blue", unit = "fence", at = [54, 4] }]
order = [{ army = "a", do = "attack" }]`)
	if !b.until(500, b.wipedOut(1)) || !b.unharmed(2) {
		t.Fatalf("at tick %d, the units should be dead and the fence whole: %v", b.Tick(), b.units()[20:])
	}
	if !b.until(900, func() bool { return len(b.fallen()) == 3 }) {
		t.Errorf("only %v fell", b.fallen())
	}
}

func TestNobodyStrikesThroughAFence(t *testing.T) {
	b := open(t, siegeRules+`map.size = [30, 12]
unit.pike = { base = "swordsman", inner_reach = 5, outer_reach = 6 }
army = [{ name = "a", nation = "Red", unit = "pike", count = 3, at = [8.5, 6] }, { name = "b", nation = "Blue", unit = "post", count = 1, at = [11.5, 2] }]
building = [{ nation = "Green", unit = "fence", line = [[10.5, 0], [10.5, 12]] }, { nation = "Blue", unit = "turret", at = [13, 7] }]
order = [{ tick = 20, army = "a", do = "attack" }, { tick = 80, army = "a", do = "attack", target_unit = 7 }]`)
	if b.run(140); !b.unharmed(1) || !b.unharmed(2) || !b.unharmed(3) {
		t.Errorf("somebody was struck: %v", b.units())
	}
}

func TestARuinIsClearedOnAFixedTickAndItsNeighboursStayShut(t *testing.T) {
	b := open(t, siegeRules+`map = { size = [600, 30], cell = 2 }
building = [{ nation = "Blue", unit = "fence", line = [[1, 15], [597, 15]] }]`)
	fell := func(first, count int) { b.store.Lives.Write(4*first, make([]byte, 4*count)) }
	chart := b.mesh.Chart(0, navmesh.Land)
	fell(1, 1) // from x = 5 to 9, so it shares a cell with each neighbour
	if b.run(3); len(b.fallen()) != 0 {
		t.Fatal("it was cleared before the report could say so")
	}
	b.run(1)
	for x, want := range map[float64]bool{5: false, 7: true, 9: false} {
		if free := chart.Island(at(x, 15)) >= 0; free != want {
			t.Errorf("the cell at x = %v is free: %v", x, free)
		}
	}
	fell(0, 149)
	if b.run(4); len(b.fallen()) == 1 || len(b.fallen()) == 149 {
		t.Errorf("one tick cleared %d of 148 ruins", len(b.fallen())-1)
	}
	if b.run(3); len(b.fallen()) != 149 || !b.mesh.Plain() {
		t.Errorf("%d ruins are cleared", len(b.fallen()))
	}
}

func TestAnArmyBreaksThroughRingsAndGoesOn(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for seed, c := range []struct {
		cell, degrees float64
		unit, order   string
	}{
		{1, 0, "sapper", `do = "move", to = [45, 35]`},
		{0.5, 30, "horseman", `do = "attack", to = [45, 35]`},
		{2, 45, "sapper", `do = "attack", target = "b"`},
		{1, 17, "ram", `do = "move", to = [45, 35], formation = "rectangle"`},
		{1, 70, "sapper", `do = "attack"`},
		{1, 8, "sapper", `do = "attack", target_unit = 9`},
	} {
		b := openOn(t, device, parse(t, fmt.Sprintf("seed = %d\n", seed)+siegeRules+fmt.Sprintf(`map = { size = [80, 70], cell = %v }
unit.ram = { base = "sapper", radius = 1.5, strength = 150 }
unit.dummy = { base = "post", health = 100 }
army = [{ name = "a", nation = "Red", unit = %q, count = 9, at = [6, 35] }, { name = "b", nation = "Blue", unit = "dummy", count = 1, at = [45, 35] }]
building = [{ nation = "Blue", unit = "fence", line = %s }, { nation = "Blue", unit = "fence", line = %s }]
order = [{ army = "a", %s }]`, c.cell, c.unit, siegeRing(45, 35, 30, c.degrees), siegeRing(45, 35, 16, c.degrees), c.order)))
		if !b.until(1200, func() bool { return b.wipedOut(1)() && b.gathered(0, at(45, 35), 16*metre)() }) {
			t.Errorf("%+v: the army is at %v, and these fell: %v", c, b.unitsOf(0), b.fallen())
		}
		t.Log(c, b.Tick(), len(b.fallen()))
		for _, ruin := range b.fallen() {
			if ruin.Army == 2 && (ruin.Centre.X > 35*metre || ruin.Centre.DistanceTo(navmesh.Point{X: ruin.Centre.X, Y: 35 * metre}) > 12*metre) {
				t.Errorf("%+v: a piece fell at %v, far from the route", c, ruin.Centre)
			}
		}
		b.Close()
	}
}

func TestALargeArmyOpensAWideBreachBesideATower(t *testing.T) {
	b := open(t, siegeRules+`map.size = [80, 60]
unit.palisade = { base = "fence", health = 1500 }
army = [{ name = "a", nation = "Red", unit = "sapper", count = 200, at = [14, 30] }]
building = [{ nation = "Blue", unit = "palisade", line = [[30, 0], [30, 60]] }, { nation = "Blue", unit = "turret", at = [30, 30] }]
order = [{ army = "a", do = "move", to = [62, 30] }]`)
	busiest := 0
	if !b.until(1200, func() bool {
		busiest = max(busiest, count(b.unitsOf(0), func(u Unit) bool { return u.State == Attacking }))
		return count(b.unitsOf(0), func(u Unit) bool { return u.Position.X < 32*metre }) == 0
	}) {
		t.Errorf("the army is not through, and these fell: %v", b.fallen())
	}
	if busiest < 12 || len(b.fallen()) < 2 || len(b.unitsOf(2)) != 1 {
		t.Errorf("at most %d worked at once, and these fell: %v", busiest, b.fallen())
	}
	t.Log(b.Tick(), busiest, b.fallen())
}

func TestAnArmyLeavesAFenceAloneUnlessBreakingItHelps(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for name, c := range map[string]struct {
		nation, walls string
		end           int
		arrives       bool
	}{
		"a way round":   {"Blue", "", 24, true},
		"its own":       {"Red", "", 30, false},
		"a neutral's":   {"Green", "", 30, false},
		"a wall behind": {"Blue", "[18, 0, 19, 30]", 30, false},
	} {
		b := openOn(t, device, parse(t, siegeRules+fmt.Sprintf(`map = { size = [50, 30], walls = [%s] }
army = [{ name = "a", nation = "Red", unit = "sapper", count = 6, at = [6, 12] }]
building = [{ nation = %q, unit = "fence", line = [[14, 0], [14, %d]] }]
order = [{ army = "a", do = "attack", to = [40, 12] }]`, c.walls, c.nation, c.end)))
		if arrived := b.until(260, b.gathered(0, at(40, 12), 6*metre)); arrived != c.arrives || !b.unharmed(1) {
			t.Errorf("%s: arrived is %v, with %v", name, arrived, b.units())
		}
		b.Close()
	}
}

func TestASiegeGivesOneHashEverywhere(t *testing.T) {
	s := parse(t, siegeRules+`map.size = [50, 40]
army = [{ name = "a", nation = "Red", unit = "sapper", count = 129, at = [9, 20] }, { name = "b", nation = "Blue", unit = "sapper", count = 10, at = [24, 20] }]
building = [{ nation = "Blue", unit = "fence", line = [[16, 0], [21, 40]] }, { nation = "Blue", unit = "keep", at = [36, 20], facing = 33 }]
order = [{ army = "a", do = "attack" }]`)
	var want uint64
	for i, options := range []gpu.Options{{Strict: true}, {Strict: true, Reverse: true, GroupSize: 32}, {Strict: true, Backend: gpu.Vulkan}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			b := openOn(t, openDevice(t, options), s)
			b.run(160)
			if hash := b.result().Hash; i == 0 {
				want = hash
			} else if hash != want {
				t.Errorf("the hash is %x, not %x", hash, want)
			}
			if len(b.fallen()) == 0 {
				t.Error("nothing fell")
			}
		})
	}
}

func TestUnitsOnOnePointAllAttackABuilding(t *testing.T) {
	b := open(t, siegeRules+`map.size = [40, 40]
army = [{ name = "a", nation = "Red", unit = "sapper", count = 129, at = [8, 20] }]
building = [{ nation = "Blue", unit = "keep", at = [25, 20] }]`)
	b.teleport(func(slot int) navmesh.Point {
		if slot == 129 {
			return at(25, 20)
		}
		return at(18, 20)
	})
	b.run(twin.SightPeriod)
	if attackers := readBuffer[uint32](b, "attackers", 130)[129] & (1<<twin.StrikersShift - 1); attackers != 129 {
		t.Errorf("it has %d attackers", attackers)
	}
}
