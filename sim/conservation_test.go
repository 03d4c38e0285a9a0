package sim

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var randomEconomies = flag.Int("economies", 3, "how many economies to run under random orders")

// Three crowded towns, in which all is quick, small deposits run out and the dead leave their slots at once.
const borderland = `map = { size = [110, 90], walls = [[52, 0, 54, 22]] }
max_units = 110
economy = { tax_period = 1, growth_period = 0.5, max_buildings = 24 }
diplomacy = { discovery = 30, expiry = 3 }
nation = [{ name = "Red", technologies = ["haste"] }, { name = "Blue", technologies = ["haste"], stock = { population = 8, gold = 30 } }, { name = "Green", technologies = ["haste"] }]
relation = [{ between = ["Red", "Blue"], state = "war" }, { between = ["Green", "Red"], state = "slavery" }, { between = ["Blue", "Green"], state = "undiscovered" }]
resource = { iron.time = 0.2, gold.time = 0.2, lumber.time = 0.5, stone = { load = 7, time = 0.2, tax = 0.013 } }
unit.worker = { speed = 9, acceleration = 40, practice = 15, health = 25 }
unit.swordsman = { speed = 7, fire.torch = 0.3, cost.stone = 1 }
unit.mine.health = 400
unit.farm.health = 300
unit.sawmill.health = 500
technology = [{ name = "haste", effects = ["build_time /= 12", "corpse_time = 0", "sink_time = 0"] },
              { name = "age", at = "castle", time = 1, cost = { gold = 20 }, unlocks = ["knight", "mill"] },
              { name = "barrows", at = "castle", time = 1, requires = ["age"], applies = ["worker", "building"], effects = ["carry *= 1.5", "health *= 1.3"] }]
building = [{ nation = "Red", unit = "castle", at = [18, 20] }, { nation = "Red", unit = "mine", at = [42, 32] }, { nation = "Red", unit = "barracks", at = [12, 42] },
            { nation = "Blue", unit = "castle", at = [90, 20] }, { nation = "Blue", unit = "mine", at = [66, 32] }, { nation = "Blue", unit = "sawmill", at = [92, 42] },
            { nation = "Green", unit = "castle", at = [40, 76] }, { nation = "Green", unit = "sawmill", at = [66, 76] }]
deposit = [{ resource = "iron", at = [42, 32], amount = 700 }, { resource = "gold", at = [66, 32], amount = 2000 }, { resource = "stone", at = [52, 52], amount = 150 },
           { resource = "gold", at = [20, 62], amount = 250 }, { resource = "iron", at = [38, 8], amount = 250 }]
forest = [{ at = [80, 60], radius = 9, amount = 80 }]
army = [{ name = "red hands", nation = "Red", unit = "worker", count = 14, at = [30, 26] }, { name = "blue hands", nation = "Blue", unit = "worker", count = 14, at = [78, 28] },
        { name = "green hands", nation = "Green", unit = "worker", count = 14, at = [54, 66] },
        { name = "red", nation = "Red", unit = "swordsman", count = 8, at = [40, 44] }, { name = "blue", nation = "Blue", unit = "swordsman", count = 6, at = [72, 44], tick = 60 }]
order = [{ army = "red hands", do = "gather", resource = "iron" }, { army = "blue hands", do = "gather", resource = "gold" },
         { army = "green hands", do = "gather", resource = "stone", count = 6 }, { nation = "Green", do = "gather", resource = "lumber" },
         { tick = 30, army = "red", do = "attack", to = [74, 28] }, { army = "blue", do = "attack", target = "red hands" },
         { nation = "Red", do = "research", technology = "age" }, { nation = "Red", do = "research", technology = "barrows" },
         { nation = "Red", do = "train", unit = "swordsman", count = 8, size = 4, group = "guard" }, { group = "guard", do = "attack", to = [35, 28] },
         { nation = "Blue", do = "train", unit = "worker", count = 6, resource = "lumber" }, { nation = "Green", do = "build", unit = "farm" },
         { tick = 100, nation = "Red", do = "build", unit = "mine", to = [38, 8] }, { tick = 200, nation = "Blue", do = "repair" }]`

// randomDecree returns any order of an economy, of diplomacy or of a march for the next tick, valid or not.
func randomDecree(d dice, w *World) scenario.Order {
	s := w.scenario
	word := func(words ...string) string { return words[d.IntN(len(words))] }
	army := func() scenario.ArmyID { return scenario.ArmyID(d.IntN(int(d.of(5, float64(len(s.Armies)+1))))) }
	id := func() scenario.UnitID {
		return scenario.UnitID(d.of(0, float64(s.Economy.FirstRecruit))) + scenario.UnitID(d.IntN(80))
	}
	place := navmesh.Point{X: navmesh.Length(d.IntN(int(s.Map.Size.X) + 1)), Y: navmesh.Length(d.IntN(int(s.Map.Size.Y) + 1))}
	order := scenario.Order{Tick: w.tick, Nation: scenario.NationID(d.IntN(max(len(s.Nations), 1))), Army: army(), Group: scenario.GroupID(d.of(0, 0, 0, 1, 2, scenario.MaxGroups))}
	switch kind := d.IntN(10); {
	case kind < 2:
		order.Action, order.Other = scenario.DeclareWar+scenario.Action(d.IntN(int(scenario.Train-scenario.DeclareWar))), scenario.NationID(d.IntN(3))
		return order
	case kind < 4:
		order.Action = []scenario.Action{
			scenario.Stop, scenario.Move, scenario.Follow, scenario.AttackPlace, scenario.AttackArmy, scenario.AttackUnit, scenario.AttackAll,
			scenario.Hold, scenario.Retire, scenario.Enrol, scenario.Dissolve,
		}[d.IntN(11)]
		order.To, order.TargetArmy, order.TargetUnit = place, army(), id()
		if order.Action == scenario.Enrol {
			order.Units = []scenario.UnitRange{{First: order.TargetUnit, Last: order.TargetUnit + 4}}
		}
		return order
	}
	order.Action = scenario.Train + scenario.Action(d.IntN(int(scenario.Assign-scenario.Train)+1))
	if d.IntN(6) == 0 {
		order.Action = scenario.Deliver + scenario.Action(d.IntN(2))
	}
	order.Repeat, order.Job = order.Action == scenario.Train && d.IntN(3) == 0, d.IntN(3)
	order.Unit, order.Technology = word("farm", "mine", "sawmill", "barracks", "factory", "mill", "tower", "fence"), word("age", "barrows")
	order.Count, order.Resource, order.From = int(d.of(0, 2, 6)), word("", "", "iron", "gold", "lumber", "stone"), word("", "iron", "lumber")
	switch order.Action {
	case scenario.Train:
		order.Unit, order.Size = word("worker", "swordsman", "knight", "arsonist", "catapult"), int(d.of(0, 0, 2))
	case scenario.Cancel, scenario.Repair, scenario.Demolish, scenario.Rally:
		if first := id(); d.IntN(2) == 0 {
			order.Unit, order.Units = "", []scenario.UnitRange{{First: first, Last: first + 2}}
		}
	}
	if d.IntN(3) > 0 {
		order.Near = &place
	}
	return order
}

func (b battle) wantRelationsToAgree() {
	b.t.Helper()
	mirrored := map[scenario.Relation]scenario.Relation{scenario.Slavery: scenario.Mastery, scenario.Mastery: scenario.Slavery}
	for from := range scenario.NationID(len(b.scenario.Nations)) {
		for to := range from {
			want, lopsided := mirrored[b.Relation(from, to)]
			if !lopsided {
				want = b.Relation(from, to)
			}
			if b.Relation(to, from) != want {
				b.t.Fatalf("at tick %d, %d and %d stand in %v and %v", b.Tick(), from, to, b.Relation(from, to), b.Relation(to, from))
			}
		}
	}
}

// wantTownsAsOnTheDevice checks that a building that stands is in its town, or has just been pulled down.
func (b battle) wantTownsAsOnTheDevice() {
	b.t.Helper()
	units := b.units()
	for _, u := range units {
		army := b.scenario.Armies[u.Army]
		if army.Site != nil && !slices.ContainsFunc(b.Town(army.Nation), func(h Building) bool { return h.ID == u.ID && h.At == u.Position && h.Army == u.Army }) {
			b.t.Fatalf("at tick %d, %+v is not in %+v", b.Tick(), u, b.Town(army.Nation))
		}
	}
	alive, trained := 0, 0
	tallies, err := b.Tallies()
	for id, tally := range tallies {
		if alive += tally.Alive; b.scenario.Armies[id].Levy && b.scenario.Armies[id].Site == nil {
			trained += tally.Spawned
		}
	}
	if last := units[len(units)-1].ID; err != nil || alive != len(units) || last >= b.scenario.Economy.FirstRecruit+scenario.UnitID(trained) {
		b.t.Fatalf("at tick %d, the tallies have %d alive and %d trained, and the field %d up to id %d (%v)", b.Tick(), alive, trained, len(units), last, err)
	}
}

func TestUnderRandomOrdersAllIsConservedAndLookingChangesNothing(t *testing.T) {
	strict, reversed := openDevice(t, gpu.Options{Strict: true}), openDevice(t, gpu.Options{Reverse: true, GroupSize: 32})
	var all Books
	for seed := range uint64(*randomEconomies) {
		cell := fmt.Sprintf("cell = %v, walls", [...]float64{1, 0.5, 3}[seed%3])
		s := parse(t, fmt.Sprintf("seed = %d\n", seed)+strings.Replace(borderland, "walls", cell, 1))
		watched, left, d := openOn(t, strict, s), openOn(t, reversed, s), dice{rand.New(rand.NewPCG(seed, 3))}
		for tick := range 20 * second {
			if order := randomDecree(d, watched.World); watched.Submit(order) == nil {
				left.submit(order)
			}
			watched.run(1)
			left.run(1)
			if watched.wantRelationsToAgree(); tick%7 == 0 {
				watched.wantConserved()
				watched.wantTownsAsOnTheDevice()
				nation := scenario.NationID(tick % 3)
				watched.Offers(nation)
				watched.Labour(nation)
				watched.Placements(nation, scenario.Order{Unit: "mine"}, scenario.Order{Unit: "farm"})
			}
			if tick%50 == 0 {
				watched.result()
			}
		}
		r := watched.result()
		if r.Hash != left.result().Hash {
			t.Errorf("seed %d: the hashes differ", seed)
		}
		for _, k := range r.Economy.Books {
			for good := range k.Stock {
				all.Collected[0], all.Lost[0], all.Tribute[0] = all.Collected[0]+k.Collected[good], all.Lost[0]+k.Lost[good], all.Tribute[0]+k.Tribute[good]
				all.Spent[0], all.Wages[0], all.Produced[0] = all.Spent[0]+k.Spent[good], all.Wages[0]+k.Wages[good], all.Produced[0]+k.Produced[good]
			}
		}
		watched.Close()
		left.Close()
	}
	if min(all.Collected[0], all.Lost[0], all.Tribute[0], all.Spent[0], all.Wages[0], all.Produced[0]) == 0 {
		t.Errorf("some way in or out was never tried: %+v", all)
	}
}

// A change to the simulation changes these. Check that the outcome is still plausible, then pin them anew.
const (
	borderlandHash    = "d325ee29ad896519"
	borderlandOutcome = "5 dead, collected [950 0 0 0 0], lost [0 0 0], paid 0, score 5160; " +
		"12 dead, collected [0 1500 560 0 0], lost [0 60 0], paid 0, score 7810; 0 dead, collected [0 0 690 0 126], lost [0 0 0], paid 345, score 13615; "
)

func TestThePinnedEconomyIsTheSameHoweverItIsDispatched(t *testing.T) {
	wantPinned := func(t *testing.T, options gpu.Options) {
		t.Helper()
		b := openOn(t, openDevice(t, options), parse(t, borderland))
		r, outcome := b.finish(15*second), ""
		for nation, k := range b.wantConserved().Books {
			outcome += fmt.Sprintf("%d dead, collected %v, lost %v, paid %v, score %d; ", r.Nations[nation].Dead, k.Collected[:5], k.Lost[:3], k.Tribute[lumber], k.Score)
		}
		if hash := fmt.Sprintf("%016x", r.Hash); hash != borderlandHash || outcome != borderlandOutcome {
			t.Errorf("got  %s %s\nwant %s %s", hash, outcome, borderlandHash, borderlandOutcome)
		}
	}
	for _, options := range []gpu.Options{{Strict: true}, {GroupSize: 32, Reverse: true}, {GroupSize: 64, Reverse: true}, {Backend: gpu.Vulkan, Strict: true}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) { wantPinned(t, options) })
	}
	t.Run("SwiftShader", func(t *testing.T) {
		useSwiftShader(t)
		wantPinned(t, gpu.Options{Backend: gpu.Vulkan})
	})
}

func TestTheHashCoversAnEconomysRulesAndNoNames(t *testing.T) {
	device := quietDevice(t)
	hashOf := func(oldAndNew ...string) uint64 {
		b := openOn(t, device, parse(t, strings.NewReplacer(oldAndNew...).Replace(borderland)))
		defer b.Close()
		return b.result().Hash
	}
	usual := hashOf()
	for old, changed := range map[string]string{
		"tax = 0.013": "tax = 0.014", "load = 7": `load = 7, store = "sawmill"`, "cost.stone = 1": `cost.stone = "$level"`, `"knight", "mill"`: `"knight", "farm"`,
		`at = "castle", time = 1, cost`: `at = "barracks", time = 1, cost`, "gold = 30": "gold = 31", "amount = 80": "amount = 81", "count = 8, size = 4": "count = 8, size = 2",
	} {
		if hashOf(old, changed) == usual {
			t.Errorf("%s gives the hash of %s", changed, old)
		}
	}
	if hashOf("stone", "salt", "barrows", "carts", "Green", "Grey") != usual {
		t.Error("names change the hash")
	}
}
