package bench

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
)

// farTicks after the order take in the first fields, and the longer ones that replace them.
const farTicks = 200

// progressOf returns the sum of each army's positions, along the way out of its pen.
func progressOf(tb testing.TB, world *sim.World) (sums [scene.FarGroups]int) {
	tb.Helper()
	units, err := world.Units()
	if err != nil {
		tb.Fatal(err)
	}
	for _, u := range units {
		sums[u.Army] += scene.FarExit(int(u.Army)) * int(u.Position.X)
	}
	return sums
}

// ticksToSetOut runs the far scene, and returns how long after the order the last army was first
// drawn towards the way out of its pen, and how long until the last was walking that way.
func ticksToSetOut(tb testing.TB, world *sim.World) (led, walking int) {
	tb.Helper()
	run(tb, world, scene.FarOrderTick)
	var pace [scene.FarGroups]int
	var isLed, isWalking [scene.FarGroups]bool
	last := progressOf(tb, world)
	// A millimetre a tick for each unit is more than jostling adds up to.
	least := world.Scenario().Armies[0].Count
	for ; slices.Contains(isWalking[:], false); walking++ {
		if walking == farTicks {
			tb.Fatalf("army %d has not set out after %d ticks", slices.Index(isWalking[:], false), walking)
		}
		if slices.Contains(isLed[:], false) {
			led++
		}
		run(tb, world, 1)
		now := progressOf(tb, world)
		for i := range now {
			step := now[i] - last[i]
			isWalking[i] = isWalking[i] || step > 5*least
			isLed[i], pace[i] = isLed[i] || isWalking[i] || step-pace[i] > 3*least, step
		}
		last = now
	}
	return led, walking
}

// BenchmarkFarGoals compares the dearest tick after 200 groups are ordered to far goals with a tick
// of the weave scene. Every run does the same work in the same tick, so each tick's best time counts.
func BenchmarkFarGoals(b *testing.B) {
	const units = 100_000
	device, far := openDevice(b), write(b, scene.Far, units)
	weave := openWorld(b, device, write(b, scene.Weave, units))
	run(b, weave, warmUp)
	led, walking := ticksToSetOut(b, openWorld(b, device, far))
	weaveTick, times := time.Duration(math.MaxInt64), slices.Repeat([]time.Duration{math.MaxInt64}, farTicks)
	for b.Loop() {
		for range rounds {
			world := openWorld(b, device, far)
			run(b, world, scene.FarOrderTick)
			for i := range times {
				times[i] = min(times[i], run(b, world, 1))
			}
			world.Close()
			weaveTick = min(weaveTick, run(b, weave, ticks))
		}
	}
	dearest := slices.Max(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(weaveTick), "weave-ms/tick")
	b.ReportMetric(float64(dearest)/float64(weaveTick), "dearest-x-weave")
	b.ReportMetric(float64(slices.Index(times, dearest)), "ticks-to-dearest")
	b.ReportMetric(float64(times[0])/float64(weaveTick), "order-x-weave")
	b.ReportMetric(float64(slices.Max(times[1:]))/float64(weaveTick), "later-x-weave")
	b.ReportMetric(float64(led), "ticks-until-all-led")
	b.ReportMetric(float64(walking), "ticks-until-all-walk")
}

func TestNoneOfTwoHundredLostGroupsStarves(t *testing.T) {
	// The budgets of a tenth as many units are about a quarter as large.
	led, walking := ticksToSetOut(t, openWorld(t, openDevice(t), write(t, scene.Far, 10_000)))
	if led > 80 || walking > 100 {
		t.Errorf("the last group was led after %d ticks, and walking after %d", led, walking)
	}
}
