package sim

import (
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func build(unit string, x, y float64) scenario.Order {
	return scenario.Order{Action: scenario.Build, Unit: unit, Near: new(at(x, y))}
}

func TestABuildingIsPaidForAtOnceAndRisesFromATenthOfItsHealth(t *testing.T) {
	b := open(t, alone+keepWith("")+`unit.barracks.build_time = 3
order = [{ nation = "Red", do = "build", unit = "barracks", to = [50, 30], facing = "east" }]`)
	b.run(1)
	b.wantSpent(goods(50, 50, 80, 2))
	for third := range 4 {
		known, built := b.Town(0)[1], scenario.Unity*scenario.Fraction(third)/3
		if health := scenario.Points(600+1800*third) * scenario.Point; known.Built != built || known.Health != health || b.living("Red barracks")[0].Health != health {
			t.Errorf("after %d s it is %+v, and on the device %+v", third, known, b.living("Red barracks"))
		}
		b.run(second)
	}
	if done := b.events(BuildingFinished); len(done) != 1 || done[0].Tick != 3*second || done[0].At != at(50, 30) || done[0].Unit != 1 {
		t.Errorf("the events are %+v", done)
	}
	if ground := b.staff.Buildings()[1]; ground.Gap(at(50, 34.5)) > 0 || ground.Gap(at(54.5, 30)) == 0 || b.mesh.Chart(0, navmesh.Land).Island(at(50, 30)) >= 0 || b.GroundChanges() != 0 {
		t.Errorf("it stands on %+v", ground)
	}
}

func TestABuildingEndsWholeThoughATechnologyStrengthensItMeanwhile(t *testing.T) {
	b := open(t, alone+keepWith("")+`unit.farm.build_time = 1
technology = [{ name = "masonry", applies = ["building"], effects = ["health *= 2"] }]
order = [{ nation = "Red", do = "build", unit = "farm" }, { tick = 5, nation = "Red", do = "switch_on", technology = "masonry" }]`)
	if b.run(second + 1); b.living("Red farm")[0].Health != 4000*scenario.Point {
		t.Errorf("it is %+v", b.living("Red farm"))
	}
}

func TestABlockedSiteMovesToTheNearestFreeOneAndAMineToADeposit(t *testing.T) {
	b := open(t, alone+keepWith("")+`map.walls = [[48, 0, 60, 20]]
deposit = [{ resource = "iron", at = [85, 45] }, { resource = "gold", at = [50, 48] }]
forest = [{ rectangle = [76, 0, 100, 20] }]`)
	for _, site := range []struct {
		order scenario.Order
		want  navmesh.Point
	}{
		{build("farm", 50, 8), at(44, 8)},   // off the wall
		{build("farm", 15, 33), at(15, 41)}, // a lane away from the keep
		{build("farm", 1, 1), at(4, 3)},     // onto the map
		{build("farm", 50, 46), at(50, 40)}, // off a deposit
		{build("mine", 20, 10), at(50, 48)},
		{build("mine", 20, 10), at(85, 45)},
	} {
		b.submit(site.order)
		b.run(1)
		if town := b.Town(0); town[len(town)-1].At != site.want {
			t.Errorf("a %s for %v stands at %v, want %v", site.order.Unit, *site.order.Near, town[len(town)-1].At, site.want)
		}
	}
	b.submit(build("farm", 88, 10), build("mine", 20, 10))
	b.run(1)
	if at := b.Town(0)[7].At; at.X > 75*metre && at.Y < 21*metre {
		t.Errorf("one stands among the trees, at %v", at)
	}
	b.wantRefusals("no deposit is free for it")
}

func TestUnitsCaughtUnderANewBuildingGetOutAndOthersGoRoundIt(t *testing.T) {
	b := open(t, alone+keepWith("")+`unit.runner = { speed = 8 }
army = [{ name = "crowd", nation = "Red", unit = "swordsman", count = 40, at = [55, 30] }, { name = "runner", nation = "Red", unit = "runner", count = 1, at = [30, 48] }]
order = [{ army = "runner", do = "move", to = [70, 48] },
         { tick = 5, nation = "Red", do = "build", unit = "factory", to = [55, 30] }, { tick = 5, nation = "Red", do = "build", unit = "barracks", to = [50, 48] }]`)
	under := func(u Unit) bool {
		return slices.ContainsFunc(b.staff.Buildings(), func(h town.Building) bool { return h.Gap(u.Position) == 0 })
	}
	if b.run(6); count(b.living("crowd"), under) < 30 {
		t.Fatal("it has missed them")
	}
	b.await("all are out, and the runner is there", 12, func() bool {
		runner := b.living("runner")[0]
		if under(runner) {
			t.Fatal("the runner goes through it")
		}
		return count(b.living("crowd"), under) == 0 && runner.Position.DistanceTo(at(70, 48)) < 2*metre
	})
	if len(b.living("crowd")) != 40 {
		t.Errorf("%d are left", len(b.living("crowd")))
	}
}

func TestATowerShootsOnlyOnceItIsFinished(t *testing.T) {
	b := open(t, atWar+post+keepWith(`{ nation = "Red", unit = "factory", at = [15, 10] }`)+`unit.tower.build_time = 3
army = [{ name = "post", nation = "Blue", unit = "post", count = 4, at = [55, 30] }]
order = [{ nation = "Red", do = "build", unit = "tower", to = [40, 30] }]`)
	if b.watch(3*second, func([]Unit) bool { return b.Books(0).Score != 0 || hasTarget(b.living("Red tower")[0]) }) || b.Town(0)[2].Built == scenario.Unity {
		t.Fatalf("at tick %d it is %+v", b.Tick(), b.living("Red tower"))
	}
	b.await("it hits one", 5, func() bool {
		return count(b.living("post"), func(u Unit) bool { return u.Health < 1_000_000*scenario.Point }) > 0
	})
}

func TestRepairIsAsFastAsBuildingAndCostsHalfForEachPoint(t *testing.T) {
	b := open(t, alone+keepWith(`{ nation = "Red", unit = "barracks", at = [50, 30] }`)+"unit.barracks.build_time = 4\n[economy]")
	b.run(1)
	b.injure(1, 1500*scenario.Point)
	b.run(2 * censusLag)
	b.wantSpent(goods())
	b.submit(scenario.Order{Action: scenario.Repair})
	if b.run(second + 1); b.units()[1].Health != 3000*scenario.Point || !b.Town(0)[1].Repairing {
		t.Errorf("after a second it is %+v", b.Town(0)[1])
	}
	b.run(2*second + censusLag)
	if town := b.Town(0); b.units()[1].Health != 6000*scenario.Point || town[0].Repairing || town[1].Repairing {
		t.Errorf("the town is %+v", town)
	}
	b.wantSpent(goods(18.75, 18.75, 30, 0.75))
}

func TestRepairStopsWhileItCannotBePaidFor(t *testing.T) {
	b := open(t, `nation = [{ name = "Red", stock = { lumber = 3 } }]
unit.farm.build_time = 1
`+keepWith(`{ nation = "Red", unit = "farm", at = [50, 30] }`))
	b.run(1)
	b.injure(1, 100*scenario.Point)
	b.submit(scenario.Order{Action: scenario.Repair, Unit: "farm"})
	if b.run(3 * censusLag); b.units()[1].Health != 500*scenario.Point || b.Books(0).Stock[lumber] != 0 || !b.Town(0)[1].Repairing {
		t.Errorf("it is %+v, with %v lumber left", b.Town(0)[1], b.Books(0).Stock[lumber])
	}
}

func TestRepairPutsOutTheFireOfANewBuilding(t *testing.T) {
	b := open(t, atWar+torchBearer+keepWith("")+`unit.farm = { build_time = 1, fire = { growth = 1, damage = 30, burn_out = 0 } }
army = [{ name = "torch", nation = "Blue", unit = "torch", count = 1, at = [55.5, 30], tick = 25 }]
order = [{ nation = "Red", do = "build", unit = "farm", to = [50, 30] }, { army = "torch", do = "attack", target = "Red farm" }]`)
	burning := func() bool { _, nodes := b.flameSizes(); return alight(nodes[1]) > 0 }
	b.run(1)
	b.await("it burns", 4, burning)
	if b.run(second); !burning() || b.living("Red farm")[0].Health == 2000*scenario.Point {
		t.Fatal("the fire does no harm")
	}
	b.submit(scenario.Order{Action: scenario.Repair})
	if b.run(3 * censusLag); burning() || b.living("Red farm")[0].Health != 2000*scenario.Point {
		t.Errorf("it is %+v, and burning is %v", b.living("Red farm"), burning())
	}
}

func TestDemolitionRefundsOnlyUnfinishedWorkAndFreesTheGroundAndTheSlot(t *testing.T) {
	b := open(t, alone+keepWith(`{ name = "old", nation = "Red", unit = "barracks", at = [50, 30] }`)+`economy.max_buildings = 3
unit.barracks = { corpse_time = 0, sink_time = 0 }
unit.farm = { build_time = 2, corpse_time = 0, sink_time = 0 }
order = [{ nation = "Red", do = "build", unit = "farm", to = [80, 30] }, { nation = "Red", do = "train", unit = "knight", count = 3 },
         { tick = 10, do = "demolish", building = "old" }, { tick = 10, nation = "Red", do = "cancel", unit = "farm" }]`)
	b.run(10)
	b.wantSpent(goods(40, 40, 30, 1))
	b.submit(build("farm", 50, 30))
	b.run(1)
	b.wantSpent(goods(0, 5, 7.5))
	if len(b.units()) != 1 || len(b.Town(0)) != 1 || b.result().Buildings[1].Destroyed != 1 {
		t.Fatalf("the town is %+v, and the buildings %+v", b.Town(0), b.result().Buildings)
	}
	b.run(censusLag)
	b.submit(build("farm", 50, 30), build("farm", 80, 30), build("farm", 80, 50))
	b.run(2*second + 1)
	if farms := b.living("Red farm"); len(farms) != 2 || farms[0].Position != at(50, 30) || farms[0].ID != 3 || farms[1].Health != 2000*scenario.Point {
		t.Errorf("the farms are %+v", farms)
	}
	const full = "there is no room for another building; raise economy.max_buildings"
	b.wantRefusals(full, full)
}

func TestANewBuildingCanBeAttackedByItsLevyOrItsID(t *testing.T) {
	for _, aim := range []string{`target = "Red farm"`, "target_unit = 4", `to = [60, 30]`} {
		b := open(t, atWar+keepWith("")+`unit.farm = { health = 300, build_time = 0.5 }
unit.ram = { speed = 9, strength = 300 }
army = [{ name = "rams", nation = "Blue", unit = "ram", count = 3, at = [75, 30] }]
victory = [{ destroyed = "Red farm" }]
order = [{ tick = 10, nation = "Red", do = "build", unit = "farm", to = [53, 30] }, { tick = 15, army = "rams", do = "attack", `+aim+" }]")
		if got := b.ending(10 * second); !strings.HasPrefix(got, "Blue by destruction") || len(b.Town(0)) != 1 {
			t.Errorf("with %s it ends %s, and the town is %+v", aim, got, b.Town(0))
		}
	}
}

func TestEachRefusalGivesItsReasonAndCostsNothing(t *testing.T) {
	b := open(t, `nation = [{ name = "Red", stock = { gold = 60 }, technologies = ["old"] }, { name = "Blue" }]
map.walls = [[60, 0, 200, 120]]
unit.castle.trains = ["barracks", "farm", "mine", "factory", "stables", "worker"]
deposit = [{ resource = "iron", at = [1, 1] }]
technology = [{ name = "old", time = 1 }, { name = "age", at = "castle", unlocks = ["stables", "knight"] }, { name = "optics", time = 1 },
              { name = "next", at = "castle", requires = ["age"] }]
`+strings.Replace(keepWith(""), "100, 60", "200, 120", 1))
	train := scenario.Order{Action: scenario.Train, Unit: "worker"}
	var want []string
	for _, c := range []struct {
		order  scenario.Order
		reason string
	}{
		{build("stables", 40, 30), `it needs the technology "age"`},
		{build("tower", 40, 30), "no finished building is there to build it"},
		{build("factory", 40, 30), "it costs 90 gold, and the nation has 60"},
		{build("farm", 150, 60), "there is no free ground for it near [150, 60]"},
		{build("mine", 1, 1), "no free deposit has room for it"},
		{scenario.Order{Action: scenario.Train, Unit: "knight"}, `it needs the technology "age"`},
		{scenario.Order{Action: scenario.Train, Unit: "archer"}, "no building is there to train it"},
		{study("old"), "the nation has it already"},
		{study("optics"), "no laboratory is there to research it"},
		{study("next"), `it requires the technology "age"`},
		{study("age"), ""},
		{study("age"), "it is in a queue already"},
		{scenario.Order{Action: scenario.Demolish, Unit: "farm"}, "the nation has no such building"},
		{scenario.Order{Action: scenario.Assign, Nation: 1, Resource: "iron"}, "the nation has no workers"},
	} {
		if b.submit(c.order); c.reason != "" {
			want = append(want, c.reason)
		}
	}
	b.submit(slices.Repeat([]scenario.Order{train}, 64)...)
	b.run(2)
	b.wantRefusals(append(want, "a queue holds at most 64 orders")...)
	b.wantSpent(goods())
	warnings := b.result().Warnings
	if !slices.Contains(warnings, `at tick 0, the order of "Red" to build stables was refused: it needs the technology "age"`) ||
		!slices.Contains(warnings, "14 orders of the economy were refused in all; the events list them") {
		t.Errorf("the warnings are %q", warnings)
	}

	barren := open(t, alone+keepWith("")+hands(1)+`order = [{ army = "hands", do = "gather", to = [50, 30] }]`)
	barren.run(1)
	barren.wantRefusals("there is nothing left to gather")
}
