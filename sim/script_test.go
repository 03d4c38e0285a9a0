package sim

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A mayfly loses half its health a second, and a stake is a post that can be killed.
const scriptedField = atWar + post + `map.size = [100, 60]
unit.mayfly = { health = 100, heal = -50, strength = 0 }
unit.stake = { speed = 0, strength = 0, heal = 0, health = 20 }
`

// noticed is the tick on which Go acts on what the field was like after so many.
func noticed(ticks scenario.Tick) scenario.Tick { return ticks + report.Lag - 1 }

// firings returns the ticks on which the named orders have fired.
func (b battle) firings() map[string]scenario.Tick {
	b.t.Helper()
	ticks := map[string]scenario.Tick{}
	for _, e := range b.result().Events {
		if e.Kind != OrderFired {
			continue
		}
		name := b.scenario.Script.Cues[e.Cue].Name
		if _, again := ticks[name]; again && name != "" {
			b.t.Errorf("%q fired twice", name)
		}
		ticks[name] = e.Tick
	}
	return ticks
}

// tickWhen runs until the units are as wanted.
func (b battle) tickWhen(limit int, holds func([]Unit) bool) scenario.Tick {
	b.t.Helper()
	if !b.watch(limit, holds) {
		b.t.Fatalf("it had not happened by tick %d: %+v", b.Tick(), b.units())
	}
	return b.Tick()
}

func anyAttacking(units []Unit) bool {
	return slices.ContainsFunc(units, func(u Unit) bool { return u.State == Attacking })
}

func TestContactIsNoticedByBothSidesAFixedTimeAfterTheFirstBlow(t *testing.T) {
	b := open(t, scriptedField+`army = [{ name = "van", nation = "Red", unit = "swordsman", count = 1, at = [20, 30] },
	{ name = "rear", nation = "Red", unit = "post", count = 1, at = [5, 5] },
	{ name = "near", nation = "Blue", unit = "post", count = 1, at = [25, 30] },
	{ name = "far", nation = "Blue", unit = "post", count = 1, at = [95, 55] }]
order = [{ name = "struck", army = "near", do = "stop", when = "contact" },
	{ name = "friend", army = "rear", do = "stop", when = { contact = "enemy", of = "van" }, delay = 1.5 },
	{ name = "named", army = "far", do = "stop", when = [{ destroyed = "rear" }, { contact = "Red", of = "near" }] },
	{ name = "late", army = "near", do = "stop", when = "contact", tick = 100 },
	{ name = "wrong foe", army = "van", do = "attack", when = { contact = "far" } },
	{ name = "untouched", army = "rear", do = "attack", when = "contact" }]`)
	at := noticed(b.tickWhen(4*second, anyAttacking))
	b.run(5 * second)
	want := fmt.Sprint(map[string]scenario.Tick{"struck": at, "friend": at + 30, "named": at, "late": noticed(101)})
	if got := fmt.Sprint(b.firings()); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if r := b.result(); !slices.Equal(r.Unfired, []scenario.CueID{4, 5}) || r.Events[1].Condition != 1 {
		t.Errorf("unfired are %v, after %+v", r.Unfired, r.Events)
	}
}

func TestAFastUnitCannotSlipThroughAThinZone(t *testing.T) {
	b := open(t, scriptedField+`unit.dart = { speed = 30, acceleration = 100, strength = 0 }
army = [{ name = "dart", nation = "Blue", unit = "dart", count = 1, at = [5, 30] }, { name = "guard", nation = "Red", unit = "post", count = 1, at = [5, 5] }]
zone = [{ name = "wire", line = [[49, 20], [51, 40]], width = 0.01 }, { name = "aside", at = [50, 35], radius = 4 },
	{ name = "bay", polygon = [[60, 20], [99, 20], [99, 40], [60, 40], [60, 35], [97, 35], [97, 25], [60, 25]] }]
order = [{ army = "dart", do = "move", to = [90, 30] },
	{ name = "enemy", army = "guard", do = "stop", when = { entered = "wire" } },
	{ name = "nation", army = "guard", do = "stop", when = { entered = "wire", by = "Blue" } },
	{ name = "own", army = "dart", do = "stop", when = { entered = "wire" } },
	{ name = "two", army = "guard", do = "stop", when = { entered = "wire", count = 2 } },
	{ name = "missed", army = "guard", do = "stop", when = [{ entered = "aside" }, { entered = "bay", by = "dart" }] }]`)
	at := noticed(b.tickWhen(4*second, func(u []Unit) bool { return u[0].Position.X > 50*metre }))
	b.run(3 * second)
	if got := b.firings(); len(got) != 2 || got["enemy"] != at || got["nation"] != at {
		t.Errorf("fired %v, want two at %d", got, at)
	}
}

func TestZonesAreCountedAsOnPaper(t *testing.T) {
	const far = 60_000 // where products of coordinates need 64 bits
	zones, orders := "", ""
	for i := range twin.WatchesAtOnce + 1 {
		zones += fmt.Sprintf("{ name = 'z%d', polygon = [[0, 0], [%d, 0], [0, %[2]d]] },", i, far+i)
		orders += fmt.Sprintf("{ army = 'a', do = 'stop', when = { entered = 'z%d', by = 'a', count = 1000 } },", i)
	}
	device := openDevice(t, gpu.Options{Strict: true})
	for _, units := range []int{1, 129} {
		b := openOn(t, device, parse(t, alone+post+fmt.Sprintf(`map = { size = [64000, 64000], cell = 16 }
army = [{ name = "a", nation = "Red", unit = "post", count = %d, at = [100, 100] }]
zone = [%s]
order = [%s]`, units, zones, orders)))
		for _, step := range []float64{1, 0} { // in a row, and all on one point
			b.teleport(func(slot int) navmesh.Point { return at(far/2+0.5+step*float64(slot), far/2) })
			b.run(1)
			for i, r := range readBuffer[twin.Reading](b, "readings", twin.WatchesAtOnce+1) {
				want := count(b.units(), func(u Unit) bool { return u.Position.X+u.Position.Y < navmesh.Length(far+i)*metre })
				if int(r.Passed) != want || r.Taken == 0 {
					t.Errorf("of %d units, %v m apart, zone %d has %+v, want %d", units, step, i, r, want)
				}
			}
		}
		b.Close()
	}
}

func TestStrengthIsTheLivingShareOfAnArmyAGroupOrANation(t *testing.T) {
	b := open(t, scriptedField+`army = [{ name = "flies", nation = "Red", unit = "mayfly", count = 2, at = [10, 10] },
	{ name = "posts", nation = "Red", unit = "post", count = 2, at = [10, 30] }, { name = "foe", nation = "Blue", unit = "post", count = 1, at = [90, 50] }]
order = [{ do = "group", group = "most", units = [[0, 2]] },
	{ name = "army", army = "foe", do = "stop", when = { strength_below = 0.1, of = "flies" } },
	{ name = "dead", army = "foe", do = "stop", when = { destroyed = "flies" } },
	{ name = "group", group = "most", do = "stop", when = { strength_below = 0.34 } },
	{ name = "nation", army = "foe", do = "stop", when = { strength_below = 0.501, of = "Red" } },
	{ army = "foe", do = "stop", when = [{ strength_below = 0.5, of = "Red" }, { strength_below = 0.33, of = "most" }, { strength_below = 1 }, { destroyed = "Red" }] }]`)
	at := noticed(b.tickWhen(3*second, func(u []Unit) bool { return len(u) == 3 }))
	b.run(second)
	if got, want := fmt.Sprint(b.firings()), fmt.Sprint(map[string]scenario.Tick{"army": at, "dead": at, "group": at, "nation": at}); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOrdersFollowOneAnotherAsEachIsFinished(t *testing.T) {
	b := open(t, scriptedField+`unit.runner = { base = "swordsman", speed = 8, search = 2, strength = 1000 }
army = [{ name = "a", nation = "Red", unit = "runner", count = 4, at = [10, 10] }, { name = "b", nation = "Blue", unit = "stake", count = 1, at = [30, 30] },
	{ name = "c", nation = "Blue", unit = "stake", count = 1, at = [40, 30] }, { name = "d", nation = "Blue", unit = "stake", count = 1, at = [50, 30] }]
order = [{ name = "overruled", army = "a", do = "move", to = [10, 11] },
	{ name = "march", army = "a", do = "move", via = [[20, 10]], to = [20, 30] },
	{ name = "army", army = "a", do = "attack", target = "b", when = { finished = "march" } },
	{ name = "unit", army = "a", do = "attack", target_unit = 5, when = { finished = "army" } },
	{ name = "all", army = "a", do = "attack", when = { finished = "unit" } },
	{ name = "hold", army = "a", do = "hold", when = { finished = "all" } },
	{ name = "last", army = "a", do = "stop", when = { finished = "hold" } },
	{ name = "never", army = "a", do = "stop", when = { finished = "overruled" } }]`)
	near := b.tickWhen(15*second, func(u []Unit) bool { return u[0].Position.DistanceTo(at(20, 30)) < 2*metre })
	var deaths []scenario.Tick
	for left := 6; left >= 4; left-- {
		deaths = append(deaths, noticed(b.tickWhen(15*second, func(u []Unit) bool { return len(u) == left })))
	}
	b.run(second)
	got := b.firings()
	if got["army"] < near || got["army"] > near+2*second || !slices.Equal(deaths, []scenario.Tick{got["unit"], got["all"], got["hold"]}) ||
		got["last"] != noticed(got["hold"]+1) || got["never"] != 0 {
		t.Errorf("fired %v, after an arrival at %d and deaths at %v", got, near, deaths)
	}
}

func TestObstaclesRiseAndFallOnConditions(t *testing.T) {
	b := open(t, scriptedField+`army = [{ name = "fly", nation = "Red", unit = "mayfly", count = 1, at = [10, 10] }]
obstacle = [{ rectangle = [40, 0, 42, 10], until = { destroyed = "fly" } },
	{ rectangle = [50, 0, 52, 10], when = { destroyed = "fly" }, delay = 1, until = { arrived = "fly" } }]`)
	b.tickWhen(3*second, func(u []Unit) bool { return len(u) == 0 })
	for step, want := range []int{1, 2, 4} {
		if got := b.GroundChanges(); got != want {
			t.Errorf("after %d quarters of 3 s the ground has changed %d times, want %d", step, got, want)
		}
		b.run(15)
	}
}

const scriptedAmbush = scriptedField + `zone = [{ name = "ford", at = [30, 30], radius = 6 }, { name = "hill", rectangle = [0, 0, 9, 9] }]
victory = [{ zone = "hill", time = 5 }]
army = [{ name = "column", nation = "Red", unit = "swordsman", count = 100, at = [16, 30] },
	{ name = "ambush", nation = "Blue", unit = "swordsman", count = 40, at = [34, 30], when = { entered = "ford" }, delay = 0.5 }]
order = [{ name = "advance", army = "column", do = "attack", to = [60, 30] }, { army = "ambush", do = "hold" },
	{ name = "flee", army = "column", do = "withdraw", when = "contact", delay = 1 },
	{ army = "ambush", do = "attack", when = { finished = "flee" } }]`

func TestAScriptedBattleIsTheSameHoweverItIsDispatched(t *testing.T) {
	var first string
	for _, options := range []gpu.Options{{Strict: true}, {Reverse: true, GroupSize: 32}, {Backend: gpu.Vulkan, Strict: true}} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			r := openOn(t, openDevice(t, options), parse(t, scriptedAmbush)).finish(8 * second)
			got := fmt.Sprintf("%x %+v", r.Hash, r.Events)
			if first == "" {
				first = got
			}
			if got != first || len(r.Events) < 3 || r.Events[1].Kind != ArmyArrived || r.Armies[1].Spawned != 40 {
				t.Errorf("got  %s\nwant %s, with an arrival and a withdrawal", got, first)
			}
		})
	}
}

func TestTheHashCoversTheScriptAndNoNames(t *testing.T) {
	device := openDevice(t, gpu.Options{})
	hash := func(old, replacement string) uint64 {
		b := openOn(t, device, parse(t, strings.ReplaceAll(scriptedAmbush, old, replacement)))
		defer b.Close()
		return b.result().Hash
	}
	plain := hash("", "")
	for old, replacement := range map[string]string{
		"radius = 6": "radius = 7", "time = 5": "time = 6", "delay = 0.5": "delay = 1", `"withdraw"`: `"hold"`, `finished = "flee"`: `finished = "advance"`,
	} {
		if hash(old, replacement) == plain {
			t.Errorf("%q leaves the hash alone", replacement)
		}
	}
	if hash("flee", "run") != plain || hash("ford", "bridge") != plain {
		t.Error("a name changes the hash")
	}
}
