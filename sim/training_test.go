package sim

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	barracks = `{ name = "hall", nation = "Red", unit = "barracks", at = [50, 20] }`
	// A swordsman takes 10 ticks to train.
	quickDrill = "unit.swordsman = { build_time = 0.5, speed = 9, acceleration = 40, corpse_time = 0, sink_time = 0 }\n"
)

func TestEachBuildingTrainsItsOwnUnitsAtTheirPrices(t *testing.T) {
	trainers := map[string]int{"worker": 0, "archer": 1, "swordsman": 1, "arsonist": 1, "knight": 1, "catapult": 2, "ballista": 2, "horseman": 3}
	b := open(t, `nation = [{ name = "Red", technologies = ["drill"] }]
technology = [{ name = "drill", applies = ["civilian", "infantry", "cavalry", "engine"], effects = ["build_time = 0.25"] }]
economy = {}
`+keepWith(barracks+`, { nation = "Red", unit = "factory", at = [80, 10] }, { nation = "Red", unit = "stables", at = [80, 40] }`))
	for _, unit := range slices.Sorted(maps.Keys(trainers)) {
		b.submit(scenario.Order{Action: scenario.Train, Unit: unit})
	}
	b.run(second + 2)
	for unit, trainer := range trainers {
		if made := b.living("Red " + unit); len(made) != 1 || made[0].ID < b.scenario.Economy.FirstRecruit || b.staff.Buildings()[trainer].Gap(made[0].Position) > 10*metre {
			t.Errorf("%s: %+v", unit, made)
		}
	}
	b.wantSpent(goods(155, 125, 120, 8))
	if tally := b.result().Nations[0]; tally.Spawned != 8 || tally.Alive != 8 {
		t.Errorf("the tally is %+v", tally)
	}
}

func TestAQueueIsPaidForUnitByUnitAndCancellingRefundsTheOneInHand(t *testing.T) {
	b := open(t, alone+quickDrill+keepWith(barracks)+`order = [{ nation = "Red", do = "train", unit = "swordsman", count = 5 },
{ nation = "Red", do = "train", unit = "archer" }, { tick = 26, do = "cancel", building = "hall" }]`)
	b.run(26)
	want := []Job{{Army: b.armyNamed("Red swordsman"), Count: 3, Size: 1, Done: scenario.Unity / 2}, {Army: b.armyNamed("Red archer"), Count: 1, Size: 1}}
	if queue := b.Town(0)[1].Queue; !slices.Equal(queue, want) {
		t.Errorf("the queue is %+v", queue)
	}
	b.wantSpent(goods(30, 15, 0, 3))
	b.run(second)
	b.wantSpent(goods(20, 10, 0, 2))
	if len(b.living("Red swordsman")) != 2 || b.Town(0)[1].Queue != nil {
		t.Errorf("the units are %+v", b.units())
	}
}

func TestAQueueWaitsUntilItCanBePaidFor(t *testing.T) {
	b := open(t, `nation = [{ name = "Red", stock = { iron = 7 } }]
economy.tax_period = 2
order = [{ nation = "Red", do = "train", unit = "swordsman" }]
`+quickDrill+keepWith(barracks))
	if ticks := b.await("one is trained", 4, func() bool { return len(b.living("Red swordsman")) > 0 }); ticks != 2*second+10 {
		t.Errorf("it takes %d ticks", ticks)
	}
	b.wantConserved()
}

func TestMillsAndMoreBuildingsSpeedTraining(t *testing.T) {
	const mill = `, { nation = "Red", unit = "mill", at = [80, 10] }, { nation = "Red", unit = "mill", at = [80, 40] }`
	for more, want := range map[string]int{"": 4 * 30, mill: 4 * 20, `, { nation = "Red", unit = "barracks", at = [80, 40] }`: 2 * 30} {
		b := open(t, alone+keepWith(barracks+more)+`unit.archer.build_time = 1.5
order = [{ nation = "Red", do = "train", unit = "archer", count = 4 }]`)
		if ticks := b.await("all are trained", 8, func() bool { return b.Books(0).Score == 400 }); ticks != want+1 {
			t.Errorf("with %q it takes %d ticks, want %d", more, ticks-1, want)
		}
	}
}

func TestAFormationComesOutTogetherInRanksAndAGroupOfItsOwn(t *testing.T) {
	b := open(t, alone+strings.Replace(quickDrill, "0.5", "0.1", 1)+keepWith(barracks)+`order = [{ nation = "Red", do = "train", unit = "swordsman", count = 16, size = 8 }]`)
	if b.run(16); len(b.living("Red swordsman")) != 0 {
		t.Fatal("some come out early")
	}
	b.wantSpent(goods(80, 40, 0, 8))
	b.run(17)
	formed, first := b.events(FormationTrained), b.scenario.Economy.FirstRecruit
	if len(formed) != 2 || formed[0].Tick != 16 || formed[0].Count != 8 || formed[0].Unit != first || formed[1].Unit != first+8 || formed[0].Group == formed[1].Group {
		t.Fatalf("the events are %+v", formed)
	}
	b.submit(scenario.Order{Group: formed[0].Group, Action: scenario.Move, To: at(70, 45), Formation: scenario.Formation{Facing: new(scenario.Bearing(0))}})
	b.run(7 * second)
	units := b.living("Red swordsman")
	if width, depth := extentOf(units[:8]); centreOf(units[:8]).DistanceTo(at(70, 45)) > metre || width < 2*depth || centreOf(units[8:]).DistanceTo(at(50, 27)) > 8*metre {
		t.Errorf("they are %.1f by %.1f m: %+v", width, depth, units)
	}
}

func TestRecruitsComeOutOnTheirOwnSideOfAWall(t *testing.T) {
	b := open(t, alone+strings.Replace(quickDrill, "0.5", "0.1", 1)+keepWith(barracks)+`map.walls = [[0, 24, 9.5, 25], [20.5, 26, 100, 27]]
order = [{ nation = "Red", do = "train", unit = "swordsman", count = 12 }]`)
	b.run(2 * second)
	if units := b.living("Red swordsman"); count(units, func(u Unit) bool { return u.Position.Y < 26*metre }) != 12 {
		t.Errorf("they are %+v", units)
	}
}

func TestRecruitsObeyTheOrderOfTheirLevyOrGroupAndCanBeChosenByID(t *testing.T) {
	b := open(t, alone+quickDrill+keepWith(barracks)+`economy.max_buildings = 2
order = [{ army = "Red swordsman", do = "move", to = [30, 50] }, { nation = "Red", do = "train", unit = "swordsman", count = 2, group = "watch" },
         { group = "watch", do = "move", to = [75, 45] }, { nation = "Red", do = "train", unit = "swordsman", count = 3 },
         { tick = 55, do = "group", group = "scout", units = [[6, 99]] }, { tick = 55, group = "scout", do = "move", to = [80, 10] }]`)
	goals := []navmesh.Point{at(75, 45), at(75, 45), at(30, 50), at(30, 50), at(80, 10)}
	b.await("all are in their places", 12, func() bool {
		return slices.EqualFunc(b.living("Red swordsman"), goals, func(u Unit, goal navmesh.Point) bool { return u.Position.DistanceTo(goal) < 3*metre })
	})
}

func TestNewWorkersGoToWork(t *testing.T) {
	b := open(t, alone+strings.Replace(brisk, "practice", "build_time = 0.5, practice", 1)+keepWith(ironMine)+`deposit = [{ resource = "iron", at = [40, 30] }]
order = [{ nation = "Red", do = "train", unit = "worker", count = 3, resource = "iron" }]`)
	if b.awaitCollected(iron, 180, 10); b.economy.Gatherers(0, iron) != 3 {
		t.Errorf("%d are at work", b.economy.Gatherers(0, iron))
	}
}

func TestRecruitsWaitForTheSlotsOfTheDeadAndLeaveThoseOfALateArmy(t *testing.T) {
	b := open(t, atWar+quickDrill+keepWith(barracks)+`max_units = 5
unit.reaper = { base = "knight", health = 100000, strength = 100000, speed = 12, acceleration = 60, search = 0 }
army = [{ name = "reaper", nation = "Blue", unit = "reaper", count = 1, at = [70, 30], tick = 70 }]
order = [{ nation = "Red", do = "train", unit = "swordsman", count = 3 }]`)
	b.run(4 * second)
	first := b.scenario.Economy.FirstRecruit
	if r := b.result(); r.Nations[0].Spawned != 2 || r.Nations[1].Spawned != 1 || len(r.Warnings) != 1 || !strings.Contains(r.Warnings[0], "raise max_units") {
		t.Fatalf("the result is %+v", r)
	}
	b.submit(scenario.Order{Action: scenario.AttackUnit, TargetUnit: first})
	b.await("the third has a slot", 10, func() bool { return b.units()[len(b.units())-1].ID == first+2 })
	if last := b.units()[len(b.units())-1]; b.result().Nations[0].Dead == 0 || last.Health != 100*scenario.Point || last.Experience != 0 {
		t.Errorf("it is %+v", last)
	}
}

func TestCuesWaitOnALevysFirstUnitAndItsLast(t *testing.T) {
	b := open(t, atWar+quickDrill+keepWith(barracks)+`unit.reaper = { base = "knight", health = 100000, strength = 100000, speed = 12, acceleration = 60 }
army = [{ name = "reaper", nation = "Blue", unit = "reaper", count = 1, at = [70, 30] }]
order = [{ tick = 20, nation = "Red", do = "train", unit = "swordsman" },
         { name = "hunt", army = "reaper", do = "attack", target = "Red swordsman", when = { arrived = "Red swordsman" } },
         { name = "mourn", nation = "Red", do = "build", unit = "farm", when = { destroyed = "Red swordsman" } },
         { name = "next", nation = "Red", do = "repair", when = { finished = "mourn" } },
         { name = "never", army = "reaper", do = "stop", when = { destroyed = "Red archer" } }]`)
	b.await("a farm is founded", 8, func() bool { return len(b.Town(0)) == 3 })
	b.run(10)
	if fired := b.firings(); len(fired) != 3 || fired["hunt"] != noticed(31) || fired["mourn"] < fired["hunt"]+second || b.Decided() {
		t.Errorf("the orders fired at %v", fired)
	}
}

func TestEmptyLeviesKeepNoNationInTheBattle(t *testing.T) {
	b := open(t, atWar+keepWith("")+`army = [{ name = "guard", nation = "Blue", unit = "knight", count = 1, at = [90, 30] }]
order = [{ nation = "Red", do = "train", unit = "worker", count = 9 }, { tick = 30, do = "demolish", building = "keep" }]`)
	if got := b.ending(3 * second); got != "Blue by standing in second 1" {
		t.Errorf("it ends %s", got)
	}
}
