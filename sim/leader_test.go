package sim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// In a boom town all is near and quick, so that a town grows in a minute.
const boomTown = `map.size = [260, 200]
max_units = 200
nation = [{ name = "Red", ai = true, stock = { iron = 1500, gold = 1500, lumber = 1500 } }]
building = [{ nation = "Red", unit = "castle", at = [80, 80] }]
deposit = [{ resource = "iron", at = [96, 67] }, { resource = "gold", at = [64, 67] }, { resource = "gold", at = [250, 190] }]
forest = [{ rectangle = [60, 142, 100, 156] }]
resource.lumber.time = 1
technology = [
  { name = "haste", effects = ["build_time /= 8"] },
  { name = "age", at = "castle", cost = { gold = 50 }, time = 2, unlocks = ["stables"] },
  { name = "forging", requires = ["age"], cost = { iron = 50 }, time = 2, applies = ["swordsman"], effects = ["strength += 5"] },
]
order = [{ nation = "Red", do = "switch_on", technology = "haste" }]
unit.worker.speed = 5
`

func (b battle) typeNameOf(army scenario.ArmyID) string {
	return b.scenario.Types[b.scenario.Armies[army].Type].Name
}

func (b battle) soldiersOf(nation scenario.NationID) []Unit {
	return slices.DeleteFunc(b.units(), func(u Unit) bool {
		army := b.scenario.Armies[u.Army]
		return army.Nation != nation || army.Site != nil || b.scenario.Types[army.Type].IsWorker()
	})
}

// until runs for up to so many ticks, and reports whether something came to hold.
func (b battle) until(ticks int, holds func() bool) bool {
	for ; ticks > 0 && !holds(); ticks -= second {
		b.run(second)
	}
	return holds()
}

func TestALeaderGrowsATownFromOneCastle(t *testing.T) {
	b := open(t, boomTown)
	b.run(70 * second)
	result, town := b.result(), map[string]int{}
	for _, house := range b.Town(0) {
		name := b.typeNameOf(house.Army)
		town[name]++
		if name == "mine" && house.At.X > 200*metre {
			t.Errorf("it has a mine at %v, where it has never been", house.At)
		}
		for _, street := range []navmesh.Length{41, 67, 93, 119} {
			if aside := house.At.Y - street*metre; name != "mine" && name != "sawmill" && name != "fence" && max(aside, -aside) < 6*metre {
				t.Errorf("its %s at %v stands in a street", name, house.At)
			}
		}
	}
	for _, name := range []string{"mine", "sawmill", "farm", "barracks", "laboratory", "stables", "mill", "factory"} {
		if town[name] == 0 {
			t.Errorf("its town of %v has no %s", town, name)
		}
	}
	if got := result.Economy.Books[0].Collected; min(got[scenario.Iron], got[scenario.Gold], got[scenario.Lumber]) == 0 {
		t.Errorf("it has collected %v", got[:3])
	}
	soldiers := len(b.soldiersOf(0))
	if workers := result.Nations[0].Alive - soldiers; soldiers < 10 || workers < 12 {
		t.Errorf("it has %d soldiers and %d workers", soldiers, workers)
	}
	var learned []string
	for _, e := range result.Events {
		if e.Kind == TechnologyLearned {
			learned = append(learned, e.Subject)
		}
		if e.Kind == WorkRefused {
			t.Errorf("at tick %d its order to %s %s was refused: %s", e.Tick, e.Action.Verb(), e.Subject, e.Reason)
		}
	}
	if !slices.Equal(learned, []string{"age", "forging"}) {
		t.Errorf("it has learned %v", learned)
	}
}

func TestLeadersPlayAlikeOnBothBackEnds(t *testing.T) {
	var hashes []uint64
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		t.Run(backend, func(t *testing.T) {
			b := openOn(t, openDevice(t, gpu.Options{Backend: backend}), parse(t, boomTown+"wizard = [{ at = [150, 100] }]"))
			b.run(25 * second)
			hashes = append(hashes, b.result().Hash)
		})
	}
	if len(hashes) != 2 || hashes[0] != hashes[1] {
		t.Errorf("the hashes are %x", hashes)
	}
}

// twoCastles is Red, whose leader can make nothing, and Blue, with a castle each.
func twoCastles(relation string, blueLed bool, rest string) string {
	return fmt.Sprintf(`map.size = [400, 160]
unit.castle.trains = []
unit.swordsman.speed = 6
nation = [{ name = "Red", ai = true }, { name = "Blue", ai = %t }]
relation = [{ between = ["Red", "Blue"], state = %q }]
building = [{ nation = "Red", unit = "castle", at = [70, 80] }, { nation = "Blue", unit = "castle", at = [330, 80] }]
`, blueLed, relation) + rest
}

func swordsmen(nation string, count, x int) string {
	return fmt.Sprintf("[[army]]\nname = \"%s %d\"\nnation = %[1]q\nunit = \"swordsman\"\ncount = %[3]d\nat = [%[2]d, 92]\n", nation, x, count)
}

func TestALeaderDeclaresWarOnMoreThanSixIntruders(t *testing.T) {
	for _, c := range []struct {
		count, x int
		want     scenario.Relation
	}{{6, 70, scenario.Peace}, {7, 70, scenario.War}, {20, 120, scenario.Peace}} {
		t.Run(fmt.Sprint(c.count, " at ", c.x), func(t *testing.T) {
			b := open(t, twoCastles("peace", false, swordsmen("Red", 10, 40)+swordsmen("Blue", c.count, c.x)))
			if b.run(3 * second); b.Relation(0, 1) != c.want {
				t.Errorf("the relation is %v", b.Relation(0, 1))
			}
		})
	}
}

func TestGuardsMeetAnEnemyInTheTownAndReturnToTheirPosts(t *testing.T) {
	b := open(t, twoCastles("war", false, swordsmen("Red", 8, 70)+swordsmen("Blue", 2, 60)+"tick = 300\n"))
	b.run(299)
	posts := b.soldiersOf(0)
	if !b.until(30*second, func() bool { return b.Report().Armies[1].Dead == 2 }) {
		t.Fatal("the intruders still live")
	}
	strayed := func() int {
		return count(b.soldiersOf(0), func(u Unit) bool { return u.Position.DistanceTo(posts[0].Position) > 6*metre })
	}
	if strayed() == 0 {
		t.Fatal("no guard left its post")
	}
	if !b.until(30*second, func() bool { return strayed() == 0 }) {
		t.Errorf("%d guards have not returned", strayed())
	}
}

func TestALeaderSendsAboutHalfToANationThatItHasMet(t *testing.T) {
	b := open(t, twoCastles("peace", false, swordsmen("Red", 96, 70)))
	b.run(85 * second)
	soldiers := b.soldiersOf(0)
	abroad := count(soldiers, func(u Unit) bool { return u.Position.DistanceTo(at(330, 80)) < 40*metre })
	home := count(soldiers, func(u Unit) bool { return u.Position.DistanceTo(at(70, 80)) < 75*metre })
	if abroad < 38 || abroad > 48 || home+abroad != 96 {
		t.Errorf("of 96, %d are at Blue's town and %d at home", abroad, home)
	}
}

func TestALeaderKnowsNothingOfANationThatItHasNotMet(t *testing.T) {
	var places [2][]navmesh.Point
	for i, blue := range []string{"[1900, 100]", "[100, 1900]"} {
		t.Run(blue, func(t *testing.T) {
			b := open(t, `map.size = [2000, 2000]
unit.castle.trains = []
nation = [{ name = "Red", ai = true }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "undiscovered" }]
building = [{ nation = "Red", unit = "castle", at = [1000, 1000] }, { nation = "Blue", unit = "castle", at = `+blue+` }]
army = [{ name = "host", nation = "Red", unit = "swordsman", count = 32, at = [1000, 1020] }]`)
			b.run(10 * second)
			for _, u := range b.soldiersOf(0) {
				places[i] = append(places[i], u.Position)
			}
		})
	}
	if len(places[0]) != 32 || !slices.Equal(places[0], places[1]) {
		t.Error("where its soldiers go depends on where the stranger is")
	}
}

func TestALeaderLeavesAloneAnArmyThatTheScenarioCommands(t *testing.T) {
	b := open(t, twoCastles("peace", false, swordsmen("Red", 30, 200)+"[[order]]\narmy = \"Red 200\"\ndo = \"stop\"\ntick = 5000\n"))
	b.run(5 * second)
	if moved := count(b.soldiersOf(0), func(u Unit) bool { return u.Position.DistanceTo(at(200, 92)) > 6*metre }); moved > 0 {
		t.Errorf("%d have moved", moved)
	}
}

// setOn sets two armies on each other.
func setOn(a, b string) string {
	return fmt.Sprintf("[[order]]\narmy = %q\ndo = \"attack\"\n[[order]]\narmy = %q\ndo = \"attack\"\n", a, b)
}

func TestLeadersEndAnEvenWarByAlliance(t *testing.T) {
	b := open(t, twoCastles("war", true, "unit.swordsman.morale = 0\n"+swordsmen("Red", 90, 193)+swordsmen("Blue", 90, 207)+setOn("Red 193", "Blue 207")))
	if !b.until(60*second, func() bool { return b.Relation(0, 1) == scenario.Alliance }) {
		t.Fatalf("the relation is %v, with %+v", b.Relation(0, 1), b.result().Nations)
	}
	if nations := b.result().Nations; max(nations[0].Dead, nations[1].Dead) < 36 {
		t.Errorf("they gave up with only %+v", nations)
	}
}

func TestALeaderBegsWhenItIsOverrunAndTheVictorAccepts(t *testing.T) {
	b := open(t, twoCastles("war", true, swordsmen("Red", 3, 40)+swordsmen("Blue", 20, 70)+setOn("Red 40", "Blue 70")))
	if b.run(4 * second); b.Relation(0, 1) != scenario.Slavery {
		t.Errorf("Red's relation is %v", b.Relation(0, 1))
	}
}

func TestALeaderRefusesAllianceToAnOutnumberedEnemy(t *testing.T) {
	for blue, want := range map[int]scenario.Relation{5: scenario.War, 18: scenario.Alliance} {
		t.Run(fmt.Sprint(blue), func(t *testing.T) {
			offer := "[[order]]\ntick = 10\nnation = \"Blue\"\ndo = \"offer_alliance\"\nother = \"Red\"\n"
			b := open(t, twoCastles("war", false, swordsmen("Red", 20, 70)+swordsmen("Blue", blue, 330)+offer))
			if b.run(2 * second); b.Relation(0, 1) != want || len(b.Proposals()) > 0 {
				t.Errorf("the relation is %v, with proposals %v", b.Relation(0, 1), b.Proposals())
			}
		})
	}
}

func TestASlaveRebelsOnceItIsTheStronger(t *testing.T) {
	b := open(t, twoCastles("slavery", false, swordsmen("Red", 10, 70)+swordsmen("Blue", 15, 330)+swordsmen("Red", 10, 60)+"tick = 100\n"))
	if b.run(100); b.Relation(0, 1) != scenario.Slavery {
		t.Fatalf("the weaker has come to %v", b.Relation(0, 1))
	}
	if b.run(2 * second); b.Relation(0, 1) != scenario.Peace {
		t.Errorf("the stronger has come to %v", b.Relation(0, 1))
	}
}

func TestAWizardWandersWithNoEconomy(t *testing.T) {
	b := open(t, "map.size = [200, 200]\nunit.wizard.speed = 8\nwizard = [{ at = [100, 100] }]\n"+alone)
	places := []navmesh.Point{b.units()[0].Position}
	for range 2 {
		b.run(40 * second)
		places = append(places, b.units()[0].Position)
	}
	if b.scenario.Economy != nil || places[0].DistanceTo(places[1]) < 2*metre || places[1].DistanceTo(places[2]) < 2*metre {
		t.Errorf("it has been at %v", places)
	}
}

func TestALeaderWithNoTownSendsAllAtAnEnemyWithNone(t *testing.T) {
	b := open(t, `map.size = [200, 60]
unit.swordsman.speed = 6
nation = [{ name = "Red", ai = true }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "host", nation = "Red", unit = "swordsman", count = 16, at = [5, 5] }, { name = "prey", nation = "Blue", unit = "swordsman", count = 2, at = [170, 30] }]`)
	if result := b.finish(45 * second); result.Winner == nil || *result.Winner != 0 {
		t.Errorf("it ends with %+v", result.Nations)
	}
	if behind := count(b.soldiersOf(0), func(u Unit) bool { return u.Position.X < 120*metre }); behind > 0 {
		t.Errorf("%d stayed behind", behind)
	}
}
