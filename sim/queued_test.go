package sim

import (
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const errands = atWar + `map = { size = [100, 60], walls = [[48, 20, 52, 40]] }
unit.runner = { base = "swordsman", speed = 8 }
unit.straw = { speed = 0, strength = 0, heal = 0, health = 1 }
army = [{ name = "runners", nation = "Red", unit = "runner", count = 12, at = [10, 10] },
        { name = "straw", nation = "Blue", unit = "straw", count = 1, at = [40, 52] }]
`

func queued(action scenario.Action, to navmesh.Point) scenario.Order {
	return scenario.Order{Action: action, To: to, Queued: true}
}

// passes runs until at least so many units are by a point, and fails if they never are.
func (b battle) passes(p navmesh.Point, least int) {
	b.t.Helper()
	near := func(u Unit) bool { return u.Army == 0 && u.Position.DistanceTo(p) < 5*metre }
	if !b.watch(25*second, func(units []Unit) bool { return count(units, near) >= least }) {
		b.t.Fatalf("fewer than %d came to %v: %+v", least, p, b.units())
	}
}

func TestQueuedOrdersAreCarriedOutInTurn(t *testing.T) {
	b := open(t, errands)
	ranks := queued(scenario.AttackPlace, at(10, 40))
	ranks.Formation.Ranks, ranks.Via = 2, []navmesh.Point{at(35, 30)}
	b.giveNow(queued(scenario.Move, at(35, 10)), ranks, scenario.Order{Action: scenario.AttackUnit, TargetUnit: 12, Queued: true}, queued(scenario.Withdraw, at(10, 10)))
	b.run(1)
	if p := b.Posting(0, 0); len(p.Orders) != 4 || p.Orders[0].To != at(35, 10) || p.LastLeg {
		t.Errorf("the posting is %+v", p)
	}
	for _, p := range []navmesh.Point{at(35, 10), at(35, 30), at(10, 40)} {
		b.passes(p, 10)
	}
	b.passes(at(40, 52), 1)
	b.passes(at(10, 10), 10)
	p := b.Posting(0, 0)
	if len(b.units()) != 12 || len(p.Orders) != 1 || p.Orders[0].Action != scenario.Withdraw || !p.LastLeg || p.Formation.Ranks != 2 {
		t.Errorf("%d live, and the posting is %+v", len(b.units()), p)
	}
}

func TestAQueueIsBoundedHashedAndEndedByAPlainOrderOrANewGroup(t *testing.T) {
	b := open(t, errands)
	enrol, march := scenario.Order{Action: scenario.Enrol, Group: 1, Units: []scenario.UnitRange{{Last: 11}}}, queued(scenario.Move, at(90, 10))
	march.Group = 1
	for _, end := range []scenario.Order{{Group: 1, Action: scenario.Hold}, enrol, {Group: 1, Action: scenario.Dissolve}} {
		b.giveNow(enrol)
		b.giveNow(slices.Repeat([]scenario.Order{march}, 2*scenario.MaxQueued)...)
		if b.run(1); len(b.Posting(0, 1).Orders) != 1+scenario.MaxQueued {
			t.Errorf("it has %d orders", len(b.Posting(0, 1).Orders))
		}
		b.giveNow(end)
		if b.run(1); slices.ContainsFunc(b.Posting(0, 1).Orders, func(o scenario.Order) bool { return o.Queued }) {
			t.Errorf("after %s it has %+v", end.Action.Verb(), b.Posting(0, 1).Orders)
		}
	}
	b.giveNow(queued(scenario.Move, at(90, 10)))
	b.run(1)
	other := b.resume(b.Device(), b.snapshot())
	b.giveNow(queued(scenario.Move, at(10, 50)))
	other.giveNow(queued(scenario.Move, at(10, 51)))
	b.run(1)
	if other.run(1); b.result().Hash == other.result().Hash {
		t.Error("two worlds with unlike queues have one hash")
	}
}

func TestAnOrderThatHasWaitedLeavesThoseWhoHaveLeftTheArmy(t *testing.T) {
	b := open(t, errands)
	b.giveNow(queued(scenario.Move, at(30, 10)), queued(scenario.Move, at(70, 10)),
		scenario.Order{Action: scenario.Enrol, Group: 1, Units: []scenario.UnitRange{{Last: 3}}})
	b.passes(at(70, 10), 8)
	if stayed := count(b.units(), func(u Unit) bool { return u.Position.X < 20*metre }); stayed != 4 {
		t.Errorf("%d have stayed behind", stayed)
	}
}

func TestAQueueResumesWithItsPollsOnTheirWay(t *testing.T) {
	r := newRelay(t, 9, 1, 1, 1, 1, 1, 50, 40)
	r.devices[1] = r.devices[0]
	r.orders = func(w *World) []scenario.Order {
		if w.Tick() != 0 {
			return nil
		}
		return []scenario.Order{queued(scenario.Move, at(14, 10)), queued(scenario.AttackPlace, at(14, 16)), queued(scenario.Move, at(90, 10))}
	}
	r.run(t, parse(t, errands))
}

func TestALegIsMeasuredAsAJourneyIsAndChangesNothing(t *testing.T) {
	b := open(t, errands)
	before := b.snapshot()
	route, time, ok := b.Leg([]scenario.ArmyID{0}, at(30, 30), at(70, 30))
	if !ok || route.Length < 44_000 || route.Length > 50_000 || int64(time) != route.Length*second/7000 {
		t.Errorf("it takes %d ticks by %+v", time, route)
	}
	if _, _, ok := b.Leg([]scenario.ArmyID{7}, at(1, 1), at(2, 2)); ok || b.Posting(7, 0).Orders != nil || b.Posting(0, -1).Orders != nil {
		t.Error("an army or a group that is not there has a route or orders")
	}
	if !slices.Equal(before, b.snapshot()) {
		t.Error("the world has changed")
	}
}
