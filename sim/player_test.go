package sim

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func (b battle) giveNow(orders ...scenario.Order) {
	b.t.Helper()
	for _, order := range orders {
		order.Tick = b.Tick()
		if err := b.Submit(order); err != nil {
			b.t.Fatal(err)
		}
	}
}

const rivalTowns = atWar + `map.size = [300, 120]
max_units = 120
economy = {}
unit.swordsman = { build_time = 0.2, cost = { iron = 0, gold = 0, population = 0 } }
building = [{ nation = "Red", unit = "barracks", at = [30, 60] }, { nation = "Blue", unit = "barracks", at = [270, 60] }]
army = [{ name = "guard", nation = "Blue", unit = "swordsman", count = 4, at = [270, 20] }]
order = [{ do = "group", group = "named", armies = ["guard"] }, { nation = "Blue", do = "train", unit = "swordsman", count = 4, size = 4 }]
`

func TestAPlayerMovesNobodyOfAnotherNation(t *testing.T) {
	b := open(t, rivalTowns)
	b.run(2 * second)
	own, spare := b.scenario.GroupsOf(0).First, b.scenario.SpareGroups().Last
	trained := []scenario.UnitRange{{First: b.scenario.Economy.FirstRecruit, Last: 1 << 30}}
	march := func(nation scenario.NationID, group scenario.GroupID) scenario.Order {
		return scenario.Order{Signed: true, Nation: nation, Action: scenario.Move, Group: group, To: at(150, 60)}
	}
	goneWest := func() int { return count(b.soldiersOf(1), func(u Unit) bool { return u.Position.X < 255*metre }) }
	b.giveNow(march(0, 1), march(0, spare), scenario.Order{Signed: true, Action: scenario.Dissolve, Group: 1},
		scenario.Order{Signed: true, Action: scenario.Enrol, Group: own, Units: trained}, march(0, own),
		scenario.Order{Signed: true, Action: scenario.Merge, Group: own + 1, Merged: []scenario.GroupID{1, spare}}, march(0, own+1))
	if b.run(15 * second); goneWest() != 0 {
		t.Fatalf("%d of Blue's have obeyed Red", goneWest())
	}
	b.giveNow(march(1, 1), march(1, spare))
	if b.run(15 * second); goneWest() != 8 {
		t.Errorf("%d of Blue's 8 have obeyed Blue", goneWest())
	}
}

func TestAMarshalAttacksUntilItIsDismissed(t *testing.T) {
	const text = atWar + `map.size = [200, 40]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 12, at = [20, 20] }, { name = "blue", nation = "Blue", unit = "swordsman", count = 4, at = [90, 20] }]
`
	b, left := open(t, text), open(t, text)
	own := b.scenario.GroupsOf(0).First
	b.giveNow(scenario.Order{Signed: true, Action: scenario.Enrol, Group: own, Units: []scenario.UnitRange{{First: 0, Last: 5}}},
		scenario.Order{Signed: true, Action: scenario.Hold, Group: own})
	b.run(3)
	b.giveNow(scenario.Order{Action: scenario.Appoint})
	b.run(10 * second)
	if behind := count(b.soldiersOf(0), func(u Unit) bool { return u.Position.X < 30*metre }); behind > 0 {
		t.Errorf("%d have stayed behind", behind)
	}
	b.giveNow(scenario.Order{Action: scenario.Dismiss}, scenario.Order{Signed: true, Action: scenario.Stop})
	if b.run(30 * second); b.result().Armies[1].Dead > 0 {
		t.Error("they went on without their marshal")
	}

	left.run(1)
	left.giveNow(scenario.Order{Action: scenario.Appoint})
	left.run(1)
	alone := open(t, text)
	if alone.run(2); alone.result().Hash == left.result().Hash {
		t.Error("the hash does not cover an appointment")
	}
	left.giveNow(scenario.Order{Action: scenario.Dismiss})
	left.run(1)
	if alone.run(1); alone.result().Hash != left.result().Hash {
		t.Error("a marshal who did nothing has left a trace")
	}
}

func TestAnAppointedLeaderTakesOverTheSoldiersAndTheQueues(t *testing.T) {
	b := open(t, strings.Replace(rivalTowns, "build_time = 0.2", "build_time = 0.4", 1))
	b.giveNow(scenario.Order{Signed: true, Action: scenario.Train, Unit: "swordsman", Count: 30, Group: b.scenario.GroupsOf(0).Last})
	b.run(4 * second)
	b.giveNow(scenario.Order{Action: scenario.Appoint})
	raiding := func() bool {
		return count(b.soldiersOf(0), func(u Unit) bool { return u.Position.X > 100*metre }) >= 10
	}
	if !b.until(60*second, raiding) {
		t.Error("it has sent out no raiders")
	}
}

func TestNoPlayersOrderBreaksABattle(t *testing.T) {
	var hashes []uint64
	for _, reverse := range []bool{false, true} {
		b, d := openOn(t, openDevice(t, gpu.Options{Strict: true, Reverse: reverse}), parse(t, borderland)), dice{rand.New(rand.NewPCG(1, 3))}
		taken := 0
		for range 400 {
			for range 4 {
				order := randomDecree(d, b.World)
				if d.IntN(2) == 0 {
					order = randomOrder(d, b.scenario, int(b.Tick()))
				}
				if order.Signed, order.Nation = true, scenario.NationID(d.IntN(3)); order.Group != 0 && d.IntN(4) > 0 {
					order.Group = b.scenario.GroupsOf(order.Nation).First + scenario.GroupID(d.IntN(4))
				}
				if order.Action != scenario.Research {
					order.Technology = ""
				}
				if order.Action != scenario.Assign && d.IntN(8) > 0 {
					order.From = ""
				}
				if order.Action == scenario.Gather || order.Action == scenario.Assign || order.Action == scenario.Research {
					order.Unit = ""
				}
				if b.Submit(order) == nil {
					taken++
				}
			}
			if d.IntN(20) == 0 {
				b.giveNow(scenario.Order{Action: scenario.Appoint + scenario.Action(d.IntN(2)), Nation: scenario.NationID(d.IntN(3))})
			}
			b.run(1)
		}
		if b.wantTownsAsOnTheDevice(); taken < 200 {
			t.Errorf("only %d orders were taken", taken)
		}
		hashes = append(hashes, b.result().Hash)
	}
	if hashes[0] != hashes[1] {
		t.Error("the hashes differ")
	}
}
