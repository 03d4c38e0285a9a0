package profile

import (
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func onEachBackend(t *testing.T, test func(t *testing.T, d *gpu.Device)) {
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		t.Run(backend, func(t *testing.T) {
			d, err := gpu.Open(gpu.Options{Backend: backend, Strict: true})
			if err != nil {
				t.Fatal(err)
			}
			defer d.Close()
			before := d.Allocated()
			if test(t, d); d.Finish() != nil || d.Allocated() != before {
				t.Errorf("%d bytes are left, and the device has %v", d.Allocated()-before, d.Err())
			}
		})
	}
}

func TestTimersAreBelievedOnlyIfEveryKindOfCommandIsNearTheClock(t *testing.T) {
	const ms = time.Millisecond
	dispatch := reading{"dispatch", 66 * ms, 68 * ms}
	for timer, want := range map[time.Duration]gpu.Timing{0: gpu.Fences, 70: gpu.Fences, 3 * ms: gpu.Fences, 64 * ms: gpu.Timers, 130 * ms: gpu.Fences} {
		got := judge([]reading{dispatch, {"draw", timer, 65 * ms}})
		if got.Timing != want || strings.Contains(got.Reason, "for a draw that took 65.000 ms") != (want == gpu.Fences) {
			t.Errorf("%v for 65 ms: %+v", timer, got)
		}
	}
}

func TestOneSpoiltReadingDoesNotCondemnTheTimers(t *testing.T) {
	clocks := []time.Duration{50, 30, 11}
	best := truest(func() (r reading) {
		r, clocks = reading{timer: 10, clock: clocks[0]}, clocks[1:]
		return r
	})
	if !best.honest() || truest(func() reading { return reading{timer: 1, clock: 10} }).honest() {
		t.Errorf("the best reading is %+v, or a steady lie was believed", best)
	}
}

func TestTheCheckOfTimersRunsCleanlyAndGivesItsReading(t *testing.T) {
	onEachBackend(t, func(t *testing.T, d *gpu.Device) {
		if timers, err := CheckTimers(d); err != nil || !strings.Contains(timers.Reason, "that took") {
			t.Errorf("got %+v, %v", timers, err)
		}
	})
}

const skirmish = `version = 1
map = { size = [80, 60], walls = [[39, 10, 41, 50]] }
unit.swordsman = { health = 20, corpse_time = 1, sink_time = 1 }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", count = 600, at = [22, 20] }, { name = "b", nation = "Blue", unit = "swordsman", count = 300, at = [22, 45] },
        { name = "c", nation = "Blue", unit = "swordsman", count = 150, at = [65, 30] }, { name = "d", nation = "Blue", unit = "swordsman", count = 3, at = [78, 2] }]
order = [{ army = "a", do = "attack", target = "b" }, { army = "c", do = "attack", target = "a" }]`

func TestACensusCountsAsGoDoesAndLeavesTheHashAlone(t *testing.T) {
	s, err := scenario.Parse("test.toml", []byte(skirmish))
	if err != nil {
		t.Fatal(err)
	}
	onEachBackend(t, func(t *testing.T, d *gpu.Device) {
		world, err := sim.Open(d, s)
		if err != nil {
			t.Fatal(err)
		}
		defer world.Close()
		census, err := NewCensus(world)
		if err != nil {
			t.Fatal(err)
		}
		defer census.Close()
		dead := make([]int, 101) // by tick
		for tick := 1; tick < len(dead) && world.Step() == nil; tick++ {
			tallies, _ := world.Tallies()
			for _, tally := range tallies {
				dead[tick] += tally.Dead
			}
		}
		units, _ := world.Units()
		states := map[sim.UnitState]int{}
		for _, u := range units {
			states[u.State]++
		}
		before, _ := world.Hash()
		result := census.Count()
		after, _ := world.Hash()
		_ = world.Step() // the count is of the tick at which it was queued
		got, err := result()
		want := Phases{
			Standing: states[sim.Idle], Moving: states[sim.Moving], Approaching: states[sim.Approaching], Attacking: states[sim.Attacking],
			Fallen: dead[100] - dead[79], Sinking: dead[79] - dead[60], TilesSolved: got.TilesSolved,
		}
		if err != nil || got != want || before != after || min(got.Standing, got.Moving, got.Approaching, got.Attacking, got.Fallen, got.Sinking, int(got.TilesSolved)) == 0 {
			t.Errorf("got %+v, %v; want %+v, and none of them 0", got, err, want)
		}
	})
}
