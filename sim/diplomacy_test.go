package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	threeNations = `nation = [{ name = "Red" }, { name = "Blue" }, { name = "Green" }]
`
	// Red and Blue stand within sight of each other, and Green far off.
	neighbours = `map = { size = [200, 60] }
tactics = false
unit.guard = { health = 5000, heal = 0 }
unit.bowman = { base = "archer", health = 5000, heal = 0 }
army = [
  { name = "red", nation = "Red", unit = "guard", count = 20, at = [20, 30] },
  { name = "bows", nation = "Red", unit = "bowman", count = 10, at = [5, 30] },
  { name = "blue", nation = "Blue", unit = "guard", count = 20, at = [30, 30] },
  { name = "green", nation = "Green", unit = "guard", count = 20, at = [90, 30] },
]
`
)

func (b battle) move(nation scenario.NationID, action scenario.Action, other scenario.NationID) {
	b.t.Helper()
	if err := b.Submit(scenario.Order{Tick: b.Tick(), Action: action, Nation: nation, Other: other}); err != nil {
		b.t.Fatal(err)
	}
}

func (b battle) events(kind EventKind) []Event {
	return slices.DeleteFunc(b.result().Events, func(e Event) bool { return e.Kind != kind })
}

func (b battle) health() (sum int) {
	for _, u := range b.units() {
		sum += int(u.Health)
	}
	return sum
}

func hasTarget(u Unit) bool { return u.State == Approaching || u.State == Attacking }

func TestUnitsFightFromADeclarationOfWarUntilMercy(t *testing.T) {
	b := open(t, threeNations+"diplomacy = {}\n"+neighbours)
	whole := b.health()
	if b.run(2 * second); b.health() != whole || count(b.units(), hasTarget) > 0 {
		t.Fatal("they fight in peace")
	}
	b.move(0, scenario.DeclareWar, 1)
	if b.run(6 * second); b.health() == whole || count(b.units(), hasTarget) < 30 {
		t.Fatalf("%d fight in war", count(b.units(), hasTarget))
	}

	b.move(1, scenario.BegMercy, 0)
	b.run(second)
	if open := b.Proposals(); len(open) != 1 || open[0].From != 1 || b.Relation(1, 0) != scenario.War {
		t.Fatalf("before the answer: %+v, %v", open, b.Relation(1, 0))
	}
	b.move(0, scenario.Accept, 1)
	b.run(1)
	if held := count(b.units(), func(u Unit) bool { return u.Army != 1 && hasTarget(u) }); held > 0 || b.Relation(0, 1) != scenario.Mastery {
		t.Errorf("%d keep their targets in the tick of %v", held, b.Relation(0, 1))
	}
	left := b.health()
	if b.run(5 * second); b.health() != left || count(b.units(), hasTarget) > 0 || b.Decided() {
		t.Errorf("they lose %d more, %d have targets, and decided is %v", left-b.health(), count(b.units(), hasTarget), b.Decided())
	}
	if attackers := readBuffer[uint32](b, "attackers", b.store.Slots); slices.Max(attackers) != 0 {
		t.Errorf("attackers are still counted: %v", attackers)
	}

	b.move(0, scenario.DeclareWar, 1)
	if b.run(3 * second); b.health() == left {
		t.Error("they do not fight in the master's war")
	}
}

func TestHuntersTurnToAnAllysNewEnemy(t *testing.T) {
	b := open(t, threeNations+neighbours+`relation = [{ between = ["Green", "Red"], state = "alliance" }]
order = [{ army = "green", do = "attack" }, { tick = 60, nation = "Blue", do = "declare_war", other = "Red" }]`)
	gone := func(u Unit) bool { return u.Army == 3 && u.Position.X < 80*metre }
	if b.run(60); count(b.units(), gone) > 0 {
		t.Fatal("they hunt with no enemy")
	}
	if b.run(10 * second); count(b.units(), gone) < 20 {
		t.Errorf("only %d have set out", count(b.units(), gone))
	}
	want := Event{Tick: 60, Kind: RelationChanged, From: 2, To: 1, Relation: scenario.War, Motive: ByAlliance, Ally: 0}
	if changes := b.events(RelationChanged); len(changes) != 2 || changes[1] != want {
		t.Errorf("the log has %+v", changes)
	}
}

func TestAnArmyBreaksThroughAFenceOnlyWhileAtWarWithItsOwner(t *testing.T) {
	b := open(t, threeNations+`map = { size = [60, 12] }
diplomacy = {}
unit.fence = { health = 1500, defence = 0 }
building = [{ nation = "Blue", unit = "fence", line = [[20, 0], [20, 12]] }]
army = [{ name = "red", nation = "Red", unit = "swordsman", count = 8, at = [14, 6] }]
order = [{ army = "red", do = "withdraw", to = [40, 6] }]`)
	whole := b.health()
	if b.run(8 * second); b.health() != whole {
		t.Fatal("they strike it in peace")
	}
	b.move(0, scenario.DeclareWar, 1)
	if !b.watch(10*second, func([]Unit) bool { return b.health() < whole }) {
		t.Fatal("they leave it alone in war")
	}
	b.move(1, scenario.BegMercy, 0)
	b.move(0, scenario.Accept, 1)
	b.run(1)
	left := b.health()
	if b.run(8 * second); b.health() != left {
		t.Fatal("they strike a slave's")
	}
	if stance := b.staff.AppendStances(nil)[0]; stance != twin.Withdraws {
		t.Errorf("they take up their order in stance %d", stance)
	}
	b.move(0, scenario.DeclareWar, 1)
	beyond := func(u Unit) bool { return u.Position.X > 34*metre }
	if !b.watch(60*second, func(units []Unit) bool { return count(units, beyond) == 8 }) {
		t.Errorf("%d got through", count(b.units(), beyond))
	}
}

// strangers is three nations that have not met. Red walks east past Blue, whom it passes at that distance.
func strangers(discovery, passing int) string {
	return threeNations + fmt.Sprintf(`map = { size = [60000, 4000], cell = 16 }
diplomacy.discovery = %d
relation = [
  { between = ["Red", "Blue"], state = "undiscovered" }, { between = ["Red", "Green"], state = "undiscovered" },
  { between = ["Blue", "Green"], state = "undiscovered" },
]
unit.runner = { speed = 10 }
army = [
  { name = "red", nation = "Red", unit = "runner", count = 1, at = [2960, 100] },
  { name = "blue", nation = "Blue", unit = "swordsman", count = 1, at = [3000, %d] },
  { name = "green", nation = "Green", unit = "swordsman", count = 200, at = [50000, 100] },
]
order = [{ army = "red", do = "move", to = [3040, 100] }]`, discovery, 100+passing)
}

func TestNationsMeetWithinTheirRangeAndNoFarther(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	for _, c := range []struct{ discovery, passing, earliest, latest int }{
		{30, 18, 32, 70}, {30, 31, 0, 0}, {5, 1, 70, 110}, {2000, 1990, 3, 13}, {2000, 2001, 0, 0},
	} {
		b := openOn(t, device, parse(t, strangers(c.discovery, c.passing)))
		b.run(8 * second)
		met := b.events(RelationChanged)
		if c.latest == 0 && len(met) == 0 {
			continue
		}
		if len(met) != 1 || met[0].From+met[0].To != 1 || met[0].Motive != ByDiscovery || int(met[0].Tick) < c.earliest || int(met[0].Tick) > c.latest ||
			b.Relation(1, 0) != scenario.Peace || b.Relation(2, 0) != scenario.Undiscovered {
			t.Errorf("%+v: %+v", c, met)
		}
	}
}

// Red meets Blue and attacks it. Blue's ally comes, Red offers it alliance in vain, and Blue is spared.
const intrigue = threeNations + neighbours + `diplomacy = { discovery = 8, expiry = 1 }
relation = [{ between = ["Red", "Blue"], state = "undiscovered" }, { between = ["Blue", "Green"], state = "alliance" }]
zone = [{ name = "camp", at = [70, 30], radius = 15 }]
order = [
  { army = "red", do = "attack", to = [30, 30] },
  { army = "green", do = "attack" },
  { when = { relation = "peace", between = ["Red", "Blue"] }, nation = "Red", do = "declare_war", other = "Blue" },
  { when = { entered = "camp" }, nation = "Red", do = "offer_alliance", other = "Green" },
  { when = "contact", delay = 2, nation = "Blue", do = "beg_mercy", other = "Red" },
  { when = { proposal = "mercy", between = ["Blue", "Red"] }, nation = "Red", do = "accept", other = "Blue" },
  { tick = 150, nation = "Blue", do = "declare_war", other = "Red" },
]`

func TestAScriptedIntrigueIsTheSameOnEveryDevice(t *testing.T) {
	var first Result
	for i, options := range []gpu.Options{{Strict: true}, {Reverse: true, GroupSize: 32}, {Backend: "vulkan", Strict: true}} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			r := openOn(t, openDevice(t, options), parse(t, intrigue)).finish(160)
			if i == 0 {
				first = r
			}
			if r.Hash != first.Hash || !slices.Equal(r.Events, first.Events) {
				t.Errorf("%+v gives %016x, and the first %016x", options, r.Hash, first.Hash)
			}
		})
	}
	told := map[EventKind]int{}
	for _, e := range first.Events {
		told[e.Kind]++
	}
	if told[RelationChanged] != 4 || told[ProposalMade] != 2 || told[ProposalExpired] != 1 || told[OrderRefused] != 1 {
		t.Errorf("the log has %+v", first.Events)
	}
	if first.Relations[1][0] != scenario.Slavery || first.Relations[2][0] != scenario.War || !strings.Contains(fmt.Sprint(first.Warnings), "must leave slavery") {
		t.Errorf("it ends in %v, with %q", first.Relations, first.Warnings)
	}
}

func TestABattleEndsWhenItsLastEnemiesBecomeAllies(t *testing.T) {
	b := open(t, atWar+`map = { size = [60, 20] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 2, at = [5, 9] }, { name = "b", nation = "Blue", unit = "swordsman", count = 3, at = [55, 9] }]
order = [{ tick = 5, nation = "Red", do = "offer_alliance", other = "Blue" }, { tick = 9, nation = "Blue", do = "accept", other = "Red" }]`)
	if r := b.finish(40); r.Tick != 11 || r.Winner == nil || *r.Winner != 1 {
		t.Errorf("at tick %d the winner is %v", r.Tick, r.Winner)
	}
}

func TestAlliesDoNotWinWhileTheirQuarrelIsDue(t *testing.T) {
	const allies = threeNations + `map = { size = [200, 20] }
unit.king = { health = 1, heal = -1 }
relation = [{ between = ["Red", "Blue"], state = "alliance" }]
army = [
  { name = "a", nation = "Red", unit = "swordsman", count = 1, at = [5, 9] }, { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [99, 9] },
  { name = "king", nation = "Green", unit = "king", count = 1, at = [190, 9] },
]
`
	device := openDevice(t, gpu.Options{Strict: true})
	for added, decided := range map[string]bool{
		`order = [{ tick = 40, nation = "Red", do = "declare_war", other = "Blue" }]`:                           false,
		`order = [{ when.destroyed = "Green", nation = "Red", do = "leave_alliance", other = "Blue" }]`:         false,
		`order = [{ when.destroyed = "Green", delay = 1, nation = "Red", do = "declare_war", other = "Blue" }]`: false,
		`order = [{ tick = 90, nation = "Red", do = "declare_war", other = "Green" }]`:                          true,
		`victory = [{ destroyed = "king" }]
order = [{ tick = 30, nation = "Red", do = "leave_alliance", other = "Blue" }, { tick = 40, nation = "Red", do = "declare_war", other = "Green" }]`: false,
	} {
		if r := openOn(t, device, parse(t, allies+added)).finish(60); (r.Victory != nil) != decided || r.Nations[2].Dead != 1 {
			t.Errorf("%s: at tick %d, %+v and %+v", added, r.Tick, r.Victory, r.Nations)
		}
	}
}

func TestFixedRelationsCostNothingAndTakeNoDiplomaticOrder(t *testing.T) {
	b := open(t, threeNations+neighbours)
	err := b.Submit(scenario.Order{Action: scenario.DeclareWar, Other: 1})
	if err == nil || !strings.Contains(err.Error(), "[diplomacy]") || b.combat != nil || b.set.Buffers["camps"] != nil {
		t.Errorf("got %v", err)
	}
}

func TestRoutedUnitsRallyOnceTheirLastWarEnds(t *testing.T) {
	b := open(t, atWar+`map.size = [120, 80]
diplomacy = {}
unit.coward = { morale = 10, speed = 1, fear.recovery = 0 }
army = [{ name = "host", nation = "Red", unit = "knight", count = 60, at = [52, 40] }, { name = "cowards", nation = "Blue", unit = "coward", count = 40, at = [63, 40] }]
order = [{ army = "host", do = "attack" }]`)
	b.await("they rout", 20, func() bool { return count(b.units(), isRouted) >= 10 })
	b.move(1, scenario.BegMercy, 0)
	b.move(0, scenario.Accept, 1)
	if b.run(second + 1); count(b.units(), isRouted) > 0 || b.result().Nations[1].Routed != 0 || b.result().Nations[1].Alive < 10 {
		t.Errorf("%d still flee, of %+v", count(b.units(), isRouted), b.result().Nations[1])
	}
}

func TestTowersGroupsAndLateArmiesFollowTheRelationOfTheDay(t *testing.T) {
	b := open(t, `nation = [{ name = "Red" }, { name = "Blue" }]
map.size = [300, 40]
tactics = false
diplomacy = {}
unit.guard.speed = 6
building = [{ nation = "Red", unit = "tower", at = [10, 20] }]
army = [{ name = "shot", nation = "Blue", unit = "post", count = 4, at = [25, 20] }, { name = "hunted", nation = "Blue", unit = "post", count = 1, at = [150, 20] },
        { name = "met", nation = "Blue", unit = "post", count = 1, at = [250, 20] }, { name = "spared", nation = "Blue", unit = "post", count = 1, at = [290, 20] },
        { name = "hunters", nation = "Red", unit = "guard", count = 3, at = [135, 20] },
        { name = "late", nation = "Red", unit = "guard", count = 1, at = [248, 20], tick = 60 }, { name = "later", nation = "Red", unit = "guard", count = 1, at = [288, 20], tick = 150 }]
order = [{ do = "group", group = "pack", armies = ["hunters"] }, { group = "pack", do = "attack" }, { tick = 40, nation = "Blue", do = "declare_war", other = "Red" },
         { tick = 140, nation = "Blue", do = "offer_alliance", other = "Red" }, { tick = 140, nation = "Red", do = "accept", other = "Blue" },
         { tick = 141, nation = "Red", do = "leave_alliance", other = "Blue" }]
`+post)
	harmOver := func(ticks int) []bool {
		before := b.harmByArmy()
		b.run(ticks)
		harmed := make([]bool, 4)
		for army := range harmed {
			harmed[army] = b.harmByArmy()[army] > before[army]
		}
		return harmed
	}
	if harmed := harmOver(40); slices.Contains(harmed, true) {
		t.Errorf("before the war: %v", harmed)
	}
	if harmed := harmOver(100); !slices.Equal(harmed, []bool{true, true, true, false}) {
		t.Errorf("in the war: %v", harmed)
	}
	if harmed := harmOver(3 * second); slices.Contains(harmed, true) || count(b.units(), hasTarget) > 0 {
		t.Errorf("after the war: %v, and the units are %+v", harmed, b.units())
	}
}
