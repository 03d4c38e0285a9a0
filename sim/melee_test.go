package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// duel sets a unit of type "it", with those fields, some way west of a post.
func duel(t *testing.T, fields string, apart float64, more string) battle {
	t.Helper()
	return open(t, atWar+post+fmt.Sprintf(`tactics = false
map.size = [200, 40]
unit.it = { %s }
army = [{ name = "it", nation = "Red", unit = "it", count = 1, at = [20, 20] },
        { name = "post", nation = "Blue", unit = "post", count = 1, at = [%v, 20] }]
%s`, fields, 20+apart, more))
}

func TestAnEnemyIsFoundWithinHalfASecondButOnlyWithinTheSearchDistance(t *testing.T) {
	for _, c := range []struct {
		search, apart float64
		found         bool
	}{{12, 11.9, true}, {12, 12.1, false}, {60, 59.9, true}, {60, 60.1, false}, {0, 1, false}} {
		b := duel(t, fmt.Sprint("search = ", c.search), c.apart, "")
		if found := b.watch(second/2, func(u []Unit) bool { return u[0].State >= Approaching }); found != c.found {
			t.Errorf("%+v: found is %v", c, found)
		}
	}
}

func TestAttackStartsAtTheInnerReachAndEndsAtTheOuter(t *testing.T) {
	b := duel(t, "inner_reach = 2, outer_reach = 5", 10, "")
	gap := func(u []Unit) float64 { return u[0].Position.DistanceTo(u[1].Position).Metres() - 0.8 }
	if !b.watch(10*second, func(u []Unit) bool { return u[0].State == Attacking }) {
		t.Fatal("it never attacked")
	}
	if g := gap(b.units()); g > 2.01 || g < 1.8 {
		t.Errorf("it began to attack at a gap of %.2f m, want just under 2", g)
	}
	for _, c := range []struct {
		gap  float64
		want UnitState
	}{{4.9, Attacking}, {5.1, Approaching}, {4, Approaching}} {
		b.teleport(func(slot int) navmesh.Point { return at(30-float64(1-slot)*(c.gap+0.8), 20) })
		if b.run(1); b.units()[0].State != c.want {
			t.Errorf("at a gap of %v m it is %v, want %v", c.gap, b.units()[0].State, c.want)
		}
	}
}

func TestBlowsLandAfterTheDelayAndComeAWaitApart(t *testing.T) {
	for _, c := range []struct{ wait, delay int }{{16, 6}, {10, 0}, {10, 10}, {1, 0}, {1, 1}} {
		b := duel(t, fmt.Sprintf("strength = 10000, blow_wait = %v, blow_delay = %v", float64(c.wait)/second, float64(c.delay)/second), 1.2, "")
		began, health := -1, b.units()[1].Health
		var blows []int
		b.watch(4*second, func(u []Unit) bool {
			if began < 0 && u[0].State == Attacking {
				began = int(b.Tick())
			}
			if u[1].Health < health {
				blows, health = append(blows, int(b.Tick())-began), u[1].Health
			}
			return len(blows) == 3
		})
		if want := []int{c.delay, c.delay + c.wait, c.delay + 2*c.wait}; !slices.Equal(blows, want) {
			t.Errorf("%+v: blows landed %v ticks into the attack, want %v", c, blows, want)
		}
	}
}

func TestDamageIsRolledFromStrengthAgainstDefence(t *testing.T) {
	for _, strength := range []float64{3, 60, 900} {
		b := duel(t, fmt.Sprint("blow_wait = 0.05, blow_delay = 0, strength = ", strength), 1.2, "")
		b.run(second)
		const blows = 600
		mean := strength * strength / (strength + 30)
		health, total, hardest := b.units()[1].Health, 0.0, 0.0
		b.watch(blows, func(u []Unit) bool {
			damage := float64(health-u[1].Health) / float64(scenario.Point)
			health, total, hardest = u[1].Health, total+damage, max(hardest, damage)
			return false
		})
		if math.Abs(total/blows/mean-1) > 0.08 || hardest > 2*mean || hardest < 1.9*mean {
			t.Errorf("strength %v: blows average %.2f and reach %.2f, want %.2f and twice that", strength, total/blows, hardest, mean)
		}
	}
}

func TestTheHardestBlowsTogetherDoNotOverflow(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	s := parse(t, atWar+post+`map.size = [60, 60]
unit.giant = { strength = 1000000, inner_reach = 10, outer_reach = 10, blow_delay = 0, blow_wait = 600 }
army = [{ name = "a", nation = "Red", unit = "giant", count = 30, at = [30, 30] },
        { name = "b", nation = "Blue", unit = "post", count = 1, at = [30, 30] }]
order = [{ army = "a", do = "attack", target_unit = 30 }]`)
	for s.Seed = range 12 {
		if result := openOn(t, device, s).finish(second); result.Nations[0].Kills != 1 {
			t.Errorf("seed %d: thirty such blows left %+v", s.Seed, result.Nations)
		}
	}
}

func TestHealingIsExactAndStopsAtFullHealth(t *testing.T) {
	b := open(t, atWar+`map.size = [60, 60]
unit.healer = { heal = 1.234 }
unit.sick = { heal = -0.033 }
army = [{ name = "a", nation = "Red", unit = "healer", count = 2, at = [10, 10] },
        { name = "b", nation = "Blue", unit = "sick", count = 1, at = [50, 50] }]`)
	b.store.Lives.Write(0, []byte{0x10, 0x27, 0, 0}) // 10 points
	b.run(2 * second)
	u := b.units()
	if got, want := []scenario.Points{u[0].Health, u[1].Health, u[2].Health}, []scenario.Points{12_468, 100_000, 99_934}; !slices.Equal(got, want) {
		t.Errorf("healths after two seconds are %v, want %v", got, want)
	}
}

func TestATargetHasNoMoreAttackersThanItsCap(t *testing.T) {
	for _, limit := range []int{1, 3} {
		b := open(t, atWar+fmt.Sprintf(`map.size = [60, 60]
unit.post = { speed = 0, strength = 0, health = 1000000, max_attackers = %d }
army = [{ name = "b", nation = "Blue", unit = "post", count = 1, at = [30, 30] },
        { name = "a", nation = "Red", unit = "swordsman", count = 200, at = [30, 30] }]
order = [{ army = "a", do = "attack" }]`, limit))
		b.watch(10*second, func(u []Unit) bool {
			if n := count(u, func(u Unit) bool { return u.State >= Approaching }); n > limit {
				t.Fatalf("tick %d: %d have the target, whose cap is %d", b.Tick(), n, limit)
			}
			return false
		})
		if n := count(b.units(), func(u Unit) bool { return u.State == Attacking }); n != limit {
			t.Errorf("%d are striking, want the cap of %d", n, limit)
		}
	}
}

func TestAUnitGivesUpOnATargetThatGetsNoNearer(t *testing.T) {
	b := duel(t, "speed = 0, patience = 2", 8, "")
	b.watch(second, func(u []Unit) bool { return u[0].State == Approaching })
	found := b.Tick()
	b.watch(5*second, func(u []Unit) bool { return u[0].State != Approaching })
	if waited := b.Tick() - found; waited < 2*second || waited > 2*second+1 {
		t.Errorf("it gave up after %d ticks, want 2 s", waited)
	}
	if b.watch(2*second-1, func(u []Unit) bool { return u[0].State == Approaching }) {
		t.Error("it went straight back to the same target")
	}
}

func TestAnOrderedTargetIsChasedRoundAWallAndPastOthersUntilItDies(t *testing.T) {
	b := open(t, atWar+post+`map = { size = [160, 60], walls = [[40, 0, 42, 45]] }
unit.runner = { speed = 1.8, strength = 0 }
unit.hunter = { speed = 4, patience = 0 }
army = [{ name = "hunter", nation = "Red", unit = "hunter", count = 1, at = [20, 10] },
        { name = "bait", nation = "Blue", unit = "post", count = 1, at = [22, 10] },
        { name = "runner", nation = "Blue", unit = "runner", count = 1, at = [45, 10] }]
order = [{ army = "hunter", do = "attack", target_unit = 2 }, { army = "runner", do = "move", to = [155, 10] }]`)
	if !b.watch(60*second, func(u []Unit) bool { return len(u) == 2 }) {
		t.Fatalf("the runner lives: %+v", b.units())
	}
	b.run(3 * second)
	if u := b.units(); u[1].Health != 1_000_000*scenario.Point || u[0].State != Idle {
		t.Errorf("the bait was struck, or the hunter has not stopped: %+v", u)
	}
}

func TestNobodyFightsThroughAWall(t *testing.T) {
	b := open(t, atWar+`map = { size = [20, 20], cell = 0.25, walls = [[10, 0, 10.25, 20]] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 1, at = [9.6, 10] },
        { name = "b", nation = "Blue", unit = "swordsman", count = 1, at = [10.65, 10] }]
order = [{ army = "a", do = "attack" }, { army = "b", do = "attack", target_unit = 0 }]`)
	if b.watch(5*second, func(u []Unit) bool { return min(u[0].Health, u[1].Health) < 100*scenario.Point }) {
		t.Errorf("tick %d: %+v", b.Tick(), b.units())
	}
}

func TestOnlyNationsAtWarFight(t *testing.T) {
	var nations, armies []string
	for i := range scenario.MaxNations {
		nations = append(nations, fmt.Sprintf(`{ name = "n%d" }`, i))
		armies = append(armies, fmt.Sprintf(`{ name = "a%d", nation = "n%[1]d", unit = "swordsman", count = 4, at = [30, 30] }`, i))
	}
	b := open(t, fmt.Sprintf(`tactics = false
map.size = [60, 60]
nation = [%s]
army = [%s]
relation = [{ between = ["n30", "n31"], state = "war" }, { between = ["n1", "n2"], state = "alliance" }]
order = [{ army = "a30", do = "attack" }, { army = "a3", do = "attack", target = "a4" }, { army = "a5", do = "attack", target_unit = 0 }]`,
		strings.Join(nations, ", "), strings.Join(armies, ", ")))
	b.run(40 * second)
	result := b.result()
	if hurt := count(b.units(), func(u Unit) bool { return u.Army < 30 && u.Health < 100*scenario.Point }); hurt > 0 {
		t.Errorf("%d units at peace are hurt", hurt)
	}
	if a, z := result.Nations[30], result.Nations[31]; a.Dead+z.Dead < 4 || a.Kills != z.Dead || z.Kills != a.Dead || b.Decided() {
		t.Errorf("those at war have %+v and %+v, and decided is %v", a, z, b.Decided())
	}
}

func TestAMarchIgnoresEnemiesUntilItArrives(t *testing.T) {
	b := duel(t, "", 6, `order = [{ army = "it", do = "move", to = [34, 22] }]`)
	if b.watch(5*second, func(u []Unit) bool { return u[0].State >= Approaching }) {
		t.Fatalf("it turned aside at %+v", b.units()[0])
	}
	if !b.watch(8*second, func(u []Unit) bool { return u[0].State == Attacking }) {
		t.Errorf("it never defended its place: %+v", b.units()[0])
	}
}

func TestTheSlotsOfTheSunkAreReused(t *testing.T) {
	b := open(t, atWar+`max_units = 12
map.size = [60, 60]
unit.mayfly = { heal = -100, corpse_time = 1, sink_time = 1 }
army = [{ name = "early", nation = "Red", unit = "swordsman", count = 4, at = [10, 50], tick = 50 },
        { name = "late", nation = "Red", unit = "swordsman", count = 9, at = [10, 30], tick = 60 },
        { name = "first", nation = "Red", unit = "mayfly", count = 10, at = [10, 10] },
        { name = "far", nation = "Blue", unit = "swordsman", count = 1, at = [55, 55] }]
order = [{ army = "late", do = "move", to = [30, 10] }]`)
	b.run(20 * second)
	result := b.result()
	want := []Tally{{Spawned: 1, Alive: 1}, {Spawned: 9, Alive: 9}, {Spawned: 10, Dead: 10}, {Spawned: 1, Alive: 1}}
	if !slices.Equal(result.Armies, want) {
		t.Errorf("armies are %+v, want %+v", result.Armies, want)
	}
	if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], `3 units of army "early"`) || !strings.Contains(result.Warnings[0], "max_units") {
		t.Errorf("warnings are %q", result.Warnings)
	}
	for i, u := range b.units()[1:10] {
		if int(u.ID) != 4+i || u.Position.DistanceTo(at(30, 10)) > 3*metre {
			t.Errorf("%+v should have id %d, and have obeyed the order given before it entered", u, 4+i)
		}
	}
}

func TestFrontsFormByThemselves(t *testing.T) {
	b := open(t, atWar+`map.size = [120, 80]
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "0.csv" }, { name = "b", nation = "Blue", unit = "swordsman", roster = "1.csv" }]
order = [{ army = "a", do = "attack" }, { army = "b", do = "attack" }]`, block(35, 22, 12, 30, 1.2), block(72, 22, 12, 30, 1.2))
	b.run(12 * second)
	units := b.units()
	fighting := count(units, func(u Unit) bool { return u.State == Attacking })
	onTheLine := count(units, func(u Unit) bool { return u.State == Attacking && u.Position.X > 56*metre && u.Position.X < 64*metre })
	if fighting < 50 || onTheLine < fighting*9/10 {
		t.Errorf("%d are fighting, and %d of them on the middle line", fighting, onTheLine)
	}
}
