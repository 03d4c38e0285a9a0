package sim

import (
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var market = keepWith(`{ name = "camp", nation = "Red", unit = "barracks", at = [15, 10] }, { nation = "Red", unit = "mine", at = [40, 30] }`) + brisk + `
nation = [{ name = "Red", stock = { lumber = 100 } }]
unit.swordsman = { build_time = 0.5, speed = 9, acceleration = 60 }
unit.archer.build_time = 0.5
deposit = [{ resource = "iron", at = [40, 30], amount = 5000 }]
forest = [{ at = [85, 48], radius = 6 }]
army = [{ name = "hands", nation = "Red", unit = "worker", count = 2, at = [30, 30] }]
technology = [{ name = "age", at = "castle", cost = { gold = 9000 }, unlocks = ["knight", "mill"] }, { name = "lore", time = 1, requires = ["age"] }]
`

func metresAt(x, y navmesh.Length) *navmesh.Point {
	return &navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre}
}

func TestAnOfferIsLockedForTheReasonThatItsOrderIsRefusedWith(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market))
	var want []string
	for _, o := range b.Offers(0) {
		if o.Locked != "" {
			want = append(want, o.Locked)
			b.submit(scenario.Order{Action: o.Action, Unit: o.Name, Technology: o.Name})
		}
	}
	if b.run(1); len(want) != 9 {
		t.Errorf("the locks are %q", want)
	}
	b.wantRefusals(want...)

	camp := b.Town(0)[1].ID
	if offers := b.Offers(0, scenario.UnitRange{First: camp, Last: camp}); len(offers) != 4 || offers[1].Time != second/2 || offers[1].Cost != goods(10, 5, 0, 1) {
		t.Errorf("the barracks offers %+v", offers)
	}
	if l := b.Labour(0); l.Workers != 2 || l.Upkeep != 2*scenario.Whole || !slices.Equal(l.Wants[:4], []string{"", "", "sawmill", ""}) {
		t.Errorf("the labour is %+v", l)
	}
	if s, found := b.SourceAt(*metresAt(42, 31)); !found || !s.Mined || s.Left != 5000*scenario.Whole {
		t.Errorf("the deposit is %+v", s)
	}
	if s, found := b.SourceAt(*metresAt(60, 30)); found {
		t.Errorf("open ground has %+v", s)
	}
}

func TestPlotsAreWhereBuildingsThenStand(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market))
	orders := slices.Repeat([]scenario.Order{{Action: scenario.Build, Unit: "farm", Near: metresAt(16, 31)}}, 4)
	plots := b.Placements(0, orders...)
	b.submit(orders...)
	b.run(1)
	for i, farm := range b.Town(0)[3:] {
		if farm.At != plots[i].At {
			t.Errorf("farm %d stands at %v, and not at %+v", i, farm.At, plots[i])
		}
	}
	b.wantRefusals(plots[3].Refusal)
}

func TestARepeatedJobTakesTurnsUntilItAloneIsCancelled(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market+`order = [
  { building = "camp", do = "train", unit = "swordsman", count = 2, repeat = true }, { building = "camp", do = "train", unit = "archer" },
  { nation = "Red", do = "research", technology = "age" }, { tick = 46, nation = "Red", do = "cancel", job = 2 }, { army = "hands", do = "deliver" }]`))
	b.run(2*second + 5)
	if queue := b.Town(0)[1].Queue; len(b.living("Red swordsman")) != 3 || len(b.living("Red archer")) != 1 || len(queue) != 1 || !queue[0].Repeat {
		t.Fatalf("the queue is %+v, after %+v", queue, b.units())
	}
	if waits := b.Town(0)[0].Queue[0].Waits; waits != "it costs 9000 gold, and the nation has 475" {
		t.Errorf("the research waits since %q", waits)
	}
	b.submit(scenario.Order{Action: scenario.Train, Unit: "archer"}, scenario.Order{Action: scenario.Cancel, Unit: "barracks", Job: 1})
	b.run(2 * second)
	b.wantSpent(goods(40, 25, 20, 5))
	b.wantRefusals("no queue has 2 orders")
}

func TestRecruitsGoToTheRallyPointAndWorkersGatherThere(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market+`order = [
  { building = "camp", do = "rally", to = [60, 10] }, { building = "keep", do = "rally", to = [40, 30] }, { nation = "Red", do = "train", unit = "worker" },
  { nation = "Red", do = "train", unit = "swordsman", count = 2 }, { nation = "Red", do = "train", unit = "swordsman", count = 2, size = 2 }]`))
	b.awaitCollected(iron, 60, 20)
	astray := func(u Unit) bool { return u.Position.DistanceTo(*metresAt(60, 10)) > 4*navmesh.Metre }
	if men := b.living("Red swordsman"); len(men) != 4 || slices.ContainsFunc(men, astray) {
		t.Errorf("the recruits are %+v", men)
	}
	b.submit(scenario.Order{Action: scenario.Rally, Unit: "barracks"})
	if b.run(1); b.Town(0)[1].Rally != nil || *b.Town(0)[0].Rally != *metresAt(40, 30) {
		t.Errorf("the town is %+v", b.Town(0))
	}
}

func TestOnlyLadenWorkersDeliverAndTheyThenGatherAgain(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market))
	b.submit(scenario.Order{Action: scenario.Gather, Resource: "iron", Count: 1})
	b.await("one has a load", 10, func() bool { return slices.ContainsFunc(b.units(), isLaden) })
	b.submit(scenario.Order{Action: scenario.Stop})
	b.run(2 * second)
	b.submit(scenario.Order{Action: scenario.Deliver})
	b.awaitCollected(iron, 60, 4)
	b.awaitCollected(iron, 120, 20)
	if l := b.Labour(0); l.Idle != 1 || l.Gathering[iron] != 1 {
		t.Errorf("the labour is %+v", l)
	}
}

func TestPlotsRunOutOfRoomAsBuildingsDo(t *testing.T) {
	b := openOn(t, quietDevice(t), parse(t, market+"economy.max_buildings = 4"))
	orders := slices.Repeat([]scenario.Order{{Action: scenario.Build, Unit: "farm", Near: metresAt(16, 31)}}, 2)
	plots := b.Placements(0, orders...)
	b.submit(orders...)
	b.run(1)
	if b.wantRefusals(plots[1].Refusal); plots[0].Refusal != "" {
		t.Errorf("the plots are %+v", plots)
	}
}

func TestRecruitsLeaveAloneAGroupThatHasMoreToDoThanRally(t *testing.T) {
	point := *metresAt(90, 10)
	for name, orders := range map[string][]scenario.Order{
		"journey": {{Action: scenario.AttackPlace, To: point, Via: []navmesh.Point{*metresAt(20, 20), *metresAt(60, 50)}}},
		"queue":   {{Action: scenario.AttackPlace, To: point}, {Action: scenario.Move, To: *metresAt(60, 50), Queued: true}},
	} {
		b := openOn(t, quietDevice(t), parse(t, market))
		group, train := b.Scenario().SpareGroups().Last, scenario.Order{Action: scenario.Train, Unit: "swordsman"}
		b.submit(scenario.Order{Action: scenario.Rally, Near: &point}, train)
		b.run(second)
		for _, order := range orders {
			order.Group = group
			b.submit(order)
		}
		b.submit(train)
		b.run(second)
		if p := b.Posting(0, group); len(b.Posting(0, group-1).Orders) != 1 || len(p.Orders)+len(p.Orders[0].Via) < 2 {
			t.Errorf("the second recruit has joined the group with a %s, which has %+v", name, p.Orders)
		}
	}
}

func TestAQueuedMarchLeavesAnArmysWorkersAtWork(t *testing.T) {
	for _, entry := range []string{"count = 2, at", "tick = 5, count = 2, at"} {
		b := openOn(t, quietDevice(t), parse(t, strings.Replace(market, "count = 2, at", entry, 1)))
		b.submit(scenario.Order{Action: scenario.Gather, Resource: "iron"}, scenario.Order{Action: scenario.Move, To: *metresAt(90, 10), Queued: true})
		if b.run(3 * second); b.Labour(0).Gathering[iron] != 2 {
			t.Errorf("with %q the labour is %+v", entry, b.Labour(0))
		}
	}
}

func TestANationThatIsNotThereHasNoMovesAndNoLeader(t *testing.T) {
	b := open(t, errands+"[diplomacy]")
	for _, absent := range []scenario.NationID{-1, 2, 99} {
		if b.Moves(0, absent) != nil || b.Moves(absent, 0) != nil || b.HasLeader(absent) {
			t.Errorf("nation %d has some", absent)
		}
	}
	if b.Moves(0, 1) == nil {
		t.Error("one that is there has no moves")
	}
}
