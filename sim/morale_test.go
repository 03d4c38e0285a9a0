package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A bogey frightens, but does nothing else.
const bogey = "unit.bogey = { speed = 0, search = 0, morale = 0, health = 1000000 }\n"

func isRouted(u Unit) bool { return u.State == Routing }

// wantSoundCounts holds the running counts of routers and attackers against the units.
func (b battle) wantSoundCounts() {
	b.t.Helper()
	slots := b.store.Slots
	fighters, attackers := readBuffer[twin.Fighter](b, "fighters", slots), make([]uint32, slots)
	for _, f := range fighters {
		if phase := f.State >> twin.PhaseShift & 3; phase != twin.Searching && f.State&twin.Shooting == 0 {
			attackers[f.State&(1<<twin.PhaseShift-1)] += 1 + phase/twin.Attacking<<twin.StrikersShift
		}
	}
	if !slices.Equal(attackers, readBuffer[uint32](b, "attackers", slots)) {
		b.t.Fatalf("tick %d: the counts of attackers are wrong", b.Tick())
	}
	units := b.units()
	for army, tally := range readBuffer[twin.Tally](b, "tallies", len(b.scenario.Armies)) {
		if routed := count(units, func(u Unit) bool { return int(u.Army) == army && isRouted(u) }); routed != int(tally.Routed) {
			b.t.Fatalf("tick %d: %d of army %d rout, and its tally says %d", b.Tick(), routed, army, tally.Routed)
		}
	}
}

// slay kills units as a wound would, at the next tick.
func (b battle) slay(first, count int) {
	b.store.Lives.Write(4*first, gpu.Bytes(slices.Repeat([]int32{1}, count)))
}

// ringOf is a roster of units in arcs about a point.
func ringOf(x, y, fromDegrees, toDegrees float64, radii ...float64) string {
	roster := "x,y\n"
	for _, r := range radii {
		for angle := fromDegrees * math.Pi / 180; angle < toDegrees*math.Pi/180-0.9/r; angle += 1 / r {
			roster += fmt.Sprintf("%.3f,%.3f\n", x+r*math.Cos(angle), y+r*math.Sin(angle))
		}
	}
	return roster
}

const evenFight = atWar + `map.size = [120, 80]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = %d, at = [52, 40] }, { name = "b", nation = "Blue", unit = "swordsman", count = %d, at = [68, 40] }]
order = [{ army = "a", do = "attack", target = "b" }, { army = "b", do = "attack", target = "a" }]`

func TestAnEvenFightEndsWhenEitherArmyBreaksAfterHeavyLosses(t *testing.T) {
	const strong = 100
	device, s := quietDevice(t), parse(t, fmt.Sprintf(evenFight, strong, strong))
	var wins [2]int
	for s.Seed = range 6 {
		b := openOn(t, device, s)
		result := b.finish(60 * second)
		if b.Close(); result.Winner == nil {
			t.Fatalf("seed %d: nobody won: %+v", s.Seed, result.Nations)
		}
		wins[*result.Winner]++
		if loser := result.Nations[1-*result.Winner]; loser.Dead < strong/3 || loser.Dead > strong*2/3 || loser.Routed != loser.Alive {
			t.Errorf("seed %d: the loser has %+v", s.Seed, loser)
		}
	}
	if min(wins[0], wins[1]) == 0 {
		t.Errorf("the wins are %v", wins)
	}
}

func TestNobodyRoutsWithoutMorale(t *testing.T) {
	device := quietDevice(t)
	for _, setting := range []string{"tactics = false", "tactics.morale = false", "unit.swordsman.morale = 0"} {
		b := openOn(t, device, parse(t, setting+"\n"+fmt.Sprintf(evenFight, 12, 24)))
		if result := b.finish(60 * second); result.Nations[0].Alive != 0 || b.set.Buffers["nerves"] != nil {
			t.Errorf("%s: the fight left %+v, or took memory for morale", setting, result.Nations)
		}
	}
}

func TestARoutKeepsItsCountsAndIsTheSameHoweverItIsDispatched(t *testing.T) {
	// One past a workgroup, with slots that are used again at once.
	text := strings.Replace(fmt.Sprintf(evenFight, 49, 80), "army = [", `max_units = 129
unit.swordsman = { corpse_time = 0, sink_time = 0, health = 50 }
army = [{ name = "late", nation = "Red", unit = "swordsman", count = 20, at = [50, 40], tick = 140 }, `, 1)
	wantOneHashEverywhere(t, parse(t, text), func(b battle) {
		routers, cutDown := map[scenario.UnitID]bool{}, 0
		for range 60 {
			b.run(4)
			b.wantSoundCounts()
			for _, u := range b.units() {
				routers[u.ID] = routers[u.ID] || isRouted(u)
			}
		}
		for _, u := range b.units() {
			delete(routers, u.ID)
		}
		for _, routed := range routers {
			if routed {
				cutDown++
			}
		}
		if cutDown == 0 {
			b.t.Error("nobody died in flight")
		}
	})
}

func TestMoraleIsTheSameWithAllOnOnePointOrWithNobody(t *testing.T) {
	s := parse(t, "unit.swordsman.morale = 1\n"+fmt.Sprintf(evenFight, 1, 300))
	wantOneHashEverywhere(t, s, func(b battle) {
		for range 3 * second {
			b.teleport(func(int) navmesh.Point { return at(0, 0) })
			b.run(1)
		}
		b.wantSoundCounts()
	})
	open(t, "max_units = 1\nunit.swordsman.morale = 1\n"+atWar+`map.size = [9, 9]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [4, 4], tick = 99 }]`).run(2 * second)
}

// Only the encircled break, wherever the front lies, and on a map so large that the coarse tables wrap.
func TestEncirclementBreaksThoseWhomAFrontDoesNot(t *testing.T) {
	var friends, foes strings.Builder
	friends.WriteString("x,y\n")
	foes.WriteString("x,y\n")
	arcs := [][2]float64{{0, 360}, {0, 150}, {45, 195}, {100, 250}, {200, 350}}
	for i, arc := range arcs {
		x := 100 + 401*float64(i)
		friends.WriteString(block(x-2.5, 97.5, 6, 6, 1)[4:])
		foes.WriteString(ringOf(x, 100, arc[0], arc[1], 11, 13, 15)[4:])
	}
	b := open(t, atWar+bogey+`map = { size = [2000, 2000], cell = 8 }
unit.levy = { speed = 0, search = 0, morale = 25 }
army = [{ name = "a", nation = "Red", unit = "levy", roster = "0.csv" }, { name = "b", nation = "Blue", unit = "bogey", roster = "1.csv" }]`, friends.String(), foes.String())
	b.run(12 * second)
	for i, arc := range arcs {
		if routed := count(b.units()[36*i:36*(i+1)], isRouted); routed != 0 && i > 0 || routed < 36 && i == 0 {
			t.Errorf("%d of 36 rout with the enemy from %v to %v degrees", routed, arc[0], arc[1])
		}
	}
}

// The sick die once their health is set to 1, and the rest are shaken.
const shaken = atWar + bogey + `unit.levy = { search = 0, heal = -0.02, fear = { losses = 400, army_losses = %d, recovery = 30, panic = %d } }
unit.guard = { search = 0, morale = 30, fear = { panic = %[2]d, recovery = 30 } }
unit.porter = { strength = 0, morale = 1 }
`

func TestUnitsFleeLossesThenRallyAndGoBackUnlessTheirArmyIsShattered(t *testing.T) {
	device := quietDevice(t)
	for _, armyLosses := range []int{0, 190} {
		b := openOn(t, device, parse(t, fmt.Sprintf(shaken, armyLosses, 100)+`map.size = [200, 100]
army = [{ name = "a", nation = "Red", unit = "levy", count = 40, at = [100, 50] }, { name = "b", nation = "Blue", unit = "bogey", roster = "0.csv" }]
order = [{ army = "a", do = "move", to = [100, 50] }]`, block(110, 45, 2, 10, 1)))
		b.run(2 * second)
		b.slay(0, 25)
		b.run(12 * second)
		if fled := count(b.units(), func(u Unit) bool { return isRouted(u) && u.Position.X < 90*metre }); fled != 15 {
			t.Fatalf("%d of 15 have fled west: %+v", fled, b.units()[:15])
		}
		b.run(32 * second)
		b.wantSoundCounts()
		back := count(b.units(), func(u Unit) bool { return u.Army == 0 && !isRouted(u) && u.Position.DistanceTo(at(100, 50)) < 6*metre })
		if routed := count(b.units(), isRouted); armyLosses == 0 && back != 15 || armyLosses > 0 && routed != 15 {
			t.Errorf("with a fear of %d for the army's losses, %d are back and %d rout", armyLosses, back, routed)
		}
	}
}

func TestARoutSpreadsToThoseThatItPassesButNotToTheUnarmed(t *testing.T) {
	device := quietDevice(t)
	for _, fear := range []int{0, 100} {
		b := openOn(t, device, parse(t, fmt.Sprintf(shaken, 400, fear)+`map.size = [200, 100]
army = [{ name = "a", nation = "Red", unit = "levy", count = 90, at = [100, 50] }, { name = "guard", nation = "Red", unit = "guard", count = 6, at = [80, 50] },
        { name = "unarmed", nation = "Red", unit = "porter", count = 6, at = [90, 52] },
        { name = "b", nation = "Blue", unit = "bogey", roster = "0.csv" }]`, block(110, 45, 2, 10, 1)+block(80, 30, 2, 2, 1)[4:]))
		b.run(2 * second)
		b.slay(0, 40)
		var routed [4]bool
		for range 14 {
			b.run(second)
			for _, u := range b.units() {
				routed[u.Army] = routed[u.Army] || isRouted(u)
			}
		}
		if want := [4]bool{true, fear > 0}; routed != want {
			t.Errorf("with a panic of %d, the armies that routed are %v, want %v", fear, routed, want)
		}
	}
}

func TestARouterFindsItsWayOutOfACorner(t *testing.T) {
	b := open(t, fmt.Sprintf(shaken, 400, 0)+`map = { size = [100, 100], walls = [[48, 48, 100, 50], [48, 50, 50, 100]] }
army = [{ name = "a", nation = "Red", unit = "levy", roster = "0.csv" }, { name = "b", nation = "Blue", unit = "bogey", roster = "1.csv" }]`,
		block(3, 3, 2, 2, 1)+block(53, 53, 2, 2, 1)[4:]+block(90, 10, 4, 4, 1)[4:], block(10, 10, 2, 2, 1)+block(60, 60, 2, 2, 1)[4:])
	b.slay(8, 16)
	b.run(25 * second)
	for _, u := range b.units()[:8] {
		if !isRouted(u) || min(u.Position.DistanceTo(at(0, 0)), u.Position.DistanceTo(at(50, 50))) < 15*metre {
			t.Errorf("%+v is still in its corner, or has not routed", u)
		}
	}
}
