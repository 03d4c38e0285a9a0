package sim

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// skirmish uses every kind of order, three sizes of unit, walls, a roster and reinforcements.
const skirmish = atWar + `max_units = 700
map = { size = [150, 100], cell = 0.5, walls = [[70, 0, 72, 40], [70, 48, 72, 90], [100, 60, 120, 62]] }
unit.swordsman = { corpse_time = 1, sink_time = 1 }
unit.ogre = { radius = 1.6, mass = 900, health = 900 }
army = [{ name = "foot", nation = "Red", unit = "swordsman", count = 300, at = [50, 44] },
        { name = "ogres", nation = "Red", unit = "ogre", count = 5, at = [50, 80] },
        { name = "scouts", nation = "Red", unit = "horseman", roster = "0.csv" },
        { name = "guard", nation = "Blue", unit = "knight", count = 150, at = [90, 44] },
        { name = "levy", nation = "Blue", unit = "swordsman", count = 150, at = [90, 80] },
        { name = "relief", nation = "Blue", unit = "horseman", count = 110, at = [20, 20], tick = 450 }]
order = [{ army = "foot", do = "attack", target = "guard" }, { army = "guard", do = "attack", to = [60, 44] },
         { army = "ogres", do = "attack", target_unit = 500 }, { army = "levy", do = "move", to = [60, 95] },
         { tick = 300, army = "levy", do = "attack" }, { tick = 200, army = "scouts", do = "move", target = "foot" },
         { army = "relief", do = "attack" }, { tick = 550, army = "guard", do = "stop" }]`

const scouts = "x,y,goal_x,goal_y\n10,10,140,10\n13,10,110,70\n16,10,,\n"

// A change to the simulation changes these. Check that the outcome is still plausible, then pin them anew.
const (
	skirmishHash    = "d0b4f82bd3cccc02"
	skirmishOutcome = "[{Spawned:308 Alive:152 Dead:156 Kills:67 Routed:152} {Spawned:410 Alive:343 Dead:67 Kills:156 Routed:0}]"
)

func TestThePinnedBattleIsTheSameHoweverItIsDispatched(t *testing.T) {
	for _, options := range []gpu.Options{
		{}, {Strict: true}, {Strict: true, Reverse: true}, {GroupSize: 32}, {GroupSize: 64, Reverse: true}, {GroupSize: 256, Reverse: true},
		{Split: true}, {Backend: gpu.Vulkan}, {Backend: gpu.Vulkan, Strict: true},
	} {
		t.Run(fmt.Sprintf("%+v", options), func(t *testing.T) {
			wantPinned(t, openDevice(t, options))
		})
	}
}

func TestThePinnedBattleIsTheSameOnSwiftShaderWithNoCompiler(t *testing.T) {
	useSwiftShader(t)
	t.Setenv("PATH", t.TempDir())
	device := openDevice(t, gpu.Options{Backend: gpu.Vulkan})
	if info := device.Info(); !strings.Contains(info.Name, "SwiftShader") || !info.Software {
		t.Fatalf("opened %+v", info)
	}
	wantPinned(t, device)
}

func wantPinned(t *testing.T, device *gpu.Device) {
	t.Helper()
	result := openOn(t, device, parse(t, skirmish, scouts)).finish(700)
	hash, outcome := fmt.Sprintf("%016x", result.Hash), fmt.Sprintf("%+v", result.Nations)
	if hash != skirmishHash || outcome != skirmishOutcome {
		t.Errorf("got  %s %s\nwant %s %s", hash, outcome, skirmishHash, skirmishOutcome)
	}
}

func TestLookingAtAWorldDoesNotChangeIt(t *testing.T) {
	watched, left := open(t, skirmish, scouts), open(t, skirmish, scouts)
	watched.watch(60, func([]Unit) bool { watched.result(); return false })
	if left.run(60); watched.result().Hash != left.result().Hash {
		t.Error("the hashes differ")
	}
}

func TestTheHashCoversTheStateAndNoNames(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	hash := func(old, replacement string) uint64 {
		b := openOn(t, device, parse(t, strings.ReplaceAll(skirmish, old, replacement), scouts))
		defer b.Close()
		return b.result().Hash
	}
	plain := hash("", "")
	for old, replacement := range map[string]string{
		"max_units = 700": "max_units = 700\nseed = 2", "at = [50, 80]": "at = [50.001, 80]", "health = 900": "health = 900, defence = 31",
		"120, 62": "121, 62", "tick = 550": "tick = 551", `"war"`: `"peace"`, "at = [20, 20]": "at = [21, 20]",
		`"relief", nation = "Blue"`: `"relief", nation = "Red"`,
	} {
		if hash(old, replacement) == plain {
			t.Errorf("%q leaves the hash alone", replacement)
		}
	}
	if hash("Red", "Green") != plain || hash("levy", "militia") != plain {
		t.Error("a name or a colour changes the hash")
	}
}

func TestASubmittedOrderIsTheSameAsAWrittenOne(t *testing.T) {
	written := open(t, strings.Replace(skirmish, "order = [", `order = [{ tick = 20, army = "foot", do = "move", to = [10, 50] }, `, 1), scouts)
	submitted := open(t, skirmish, scouts)
	submitted.run(10)
	order := scenario.Order{Tick: 20, Action: scenario.Move, To: at(10, 50)}
	if err := submitted.Submit(order); err != nil {
		t.Fatal(err)
	}
	if submitted.finish(60).Hash != written.finish(60).Hash {
		t.Error("the hashes differ")
	}
	if err := submitted.Submit(order); err == nil || !strings.Contains(err.Error(), "too late") {
		t.Errorf("an order for the past gave %v", err)
	}
	if err := submitted.Submit(scenario.Order{Tick: 99, Army: 17}); err == nil {
		t.Error("an order for no army was taken")
	}
}

func TestReportsComeAFixedNumberOfTicksLate(t *testing.T) {
	b := open(t, skirmish, scouts)
	b.run(300)
	then, _ := b.Tallies()
	if b.run(3); b.Report().Tick != 300 || !slices.Equal(b.Report().Armies, then) || then[0].Dead == 0 {
		t.Errorf("the report is %+v, want tick 300 and %+v", b.Report(), then)
	}
}

func TestABattleEndsWhenOneNationOrAllianceIsLeft(t *testing.T) {
	const sides = `map.size = [200, 60]
nation = [{ name = "A" }, { name = "B" }, { name = "C" }]
unit.doomed = { heal = -100 }
relation = [{ between = ["A", "B"], state = %q }]
army = [{ name = "a", nation = "A", unit = %q, count = 1, at = [10, 10] }, { name = "b", nation = "B", unit = %[2]q, count = 2, at = [100, 10] },
        { name = "c", nation = "C", unit = "doomed", count = 1, at = [190, 10], tick = %d }]`
	for _, c := range []struct {
		state, unit string
		enters      int
		want        string
	}{
		{"alliance", "knight", 0, "tick 23, winner 1"}, {"alliance", "knight", 30, "tick 53, winner 1"},
		{"peace", "knight", 0, "tick 100, no winner"}, {"peace", "doomed", 0, "tick 23, no winner"},
	} {
		result := open(t, fmt.Sprintf(sides, c.state, c.unit, c.enters)).finish(100)
		got := fmt.Sprintf("tick %d, no winner", result.Tick)
		if result.Winner != nil {
			got = fmt.Sprintf("tick %d, winner %d", result.Tick, *result.Winner)
		}
		if got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestMoreUnitsThanTheDeviceHoldsIsAFaultThatSaysHowMany(t *testing.T) {
	device := openDevice(t, gpu.Options{})
	s := parse(t, "max_units = 1\nmap.size = [10, 10]")
	s.MaxUnits = capacityOf(device) + 1
	_, err := Open(device, s)
	var faults scenario.Faults
	if !errors.As(err, &faults) || faults[0].Line != 2 || !strings.HasSuffix(faults[0].Cause, fmt.Sprint("holds ", s.MaxUnits-1)) {
		t.Errorf("got %v", err)
	}
}

func TestClosingAWorldFreesItsMemory(t *testing.T) {
	device := openDevice(t, gpu.Options{Strict: true})
	before, objects := device.Allocated(), device.Objects()
	b := openOn(t, device, parse(t, skirmish, scouts))
	b.run(30)
	b.Close()
	if err := b.Step(); err == nil || device.Allocated() != before || device.Objects() != objects || device.Err() != nil {
		t.Errorf("a step gave %v, %d bytes and %d objects are left, and the device has %v", err, device.Allocated()-before, device.Objects()-objects, device.Err())
	}
}

func TestAUnitInAMeleeTakesNoMoreMemoryThanIsReckoned(t *testing.T) {
	const slots = 1_000_000
	device := openDevice(t, gpu.Options{})
	openOn(t, device, parse(t, fmt.Sprintln("max_units =", slots)+atWar+`map = { size = [1500, 1500] }
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 9, at = [9, 9] }, { name = "b", nation = "Blue", unit = "knight", count = 9, at = [19, 9] }]`))
	if each := device.Allocated() / slots; each > units.BytesEach || each < units.BytesEach*3/4 {
		t.Errorf("it takes %d bytes, and %d are reckoned", each, units.BytesEach)
	}
}

func TestEveryBuiltInScenarioPassesItsCheck(t *testing.T) {
	for _, builtin := range scenario.Builtins() {
		s, err := scenario.Load(builtin.Name)
		if err == nil {
			err = Check(s)
		}
		if err != nil {
			t.Error(err)
		}
	}
}
