package bench

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
)

// The passes that keep missiles in flight, and those that pick their targets and launch them.
var (
	flightPasses   = []string{"fly", "pierce", "burst"}
	shootingPasses = []string{"chart", "lookout", "seek", "nock", "loose", "restock"}
)

// missilesInFlight reads the pool as missile/records.glsl lays it out.
func missilesInFlight(tb testing.TB, world *sim.World) (flying int) {
	tb.Helper()
	const words, phaseShift, phaseMask, inFlight = 8, 24, 3, 1
	buffers, _ := world.Buffers()
	flights := make([][words]uint32, world.Scenario().MaxMissiles)
	if err := buffers["flights"].Read(0, gpu.Bytes(flights)); err != nil {
		tb.Fatal(err)
	}
	for _, flight := range flights {
		if flight[words-1]>>phaseShift&phaseMask == inFlight {
			flying++
		}
	}
	return flying
}

// missileCosts runs a round, and returns the device's time in a tick for flight and for shooting, and the mean number in flight.
func missileCosts(tb testing.TB, world *sim.World, ticks int) (flight, shooting time.Duration, flying int) {
	tb.Helper()
	timer := world.Device().StartProfile(gpu.Fences)
	defer timer.Stop()
	var costs profile.Costs
	for range ticks {
		timer.Begin()
		run(tb, world, 1)
		timer.End()
		for frame, ok := timer.Next(); ok; frame, ok = timer.Next() {
			costs.Add(frame)
		}
		flying += missilesInFlight(tb, world)
	}
	for _, cost := range costs {
		if slices.Contains(flightPasses, cost.Name) {
			flight += cost.GPU
		} else if slices.Contains(shootingPasses, cost.Name) {
			shooting += cost.GPU
		}
	}
	if flight == 0 || shooting == 0 {
		tb.Fatalf("the passes of missiles are not among %v", costs)
	}
	return flight / time.Duration(ticks), shooting / time.Duration(ticks), flying / ticks
}

// BenchmarkMissiles compares 100,000 missiles in flight with a tick of as many units of the weave scene.
// A round lasts from one volley to the next, so that it has launches, high flight and hits in their true shares.
func BenchmarkMissiles(b *testing.B) {
	const units = 100_000
	device := openDevice(b)
	weave, archery := openWorld(b, device, write(b, scene.Weave, units)), openWorld(b, device, write(b, scene.Archery, units))
	run(b, weave, warmUp)
	run(b, archery, warmUp)
	weaveTick, flight, shooting, flying := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64), time.Duration(math.MaxInt64), math.MaxInt
	for b.Loop() {
		for range rounds {
			f, s, n := missileCosts(b, archery, int(archery.Scenario().Types[0].BlowWait))
			weaveTick, flight, shooting, flying = min(weaveTick, run(b, weave, ticks)), min(flight, f), min(shooting, s), min(flying, n)
		}
	}
	if flying < units {
		b.Errorf("only %d missiles were in flight", flying)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(flying), "in-flight")
	b.ReportMetric(milliseconds(weaveTick), "weave-ms/tick")
	b.ReportMetric(float64(flight)/float64(weaveTick), "flight-x-weave")
	b.ReportMetric(float64(flight+shooting)/float64(weaveTick), "with-shooting-x-weave")
}

func TestArcherySceneKeepsAnArrowInTheAirForEachArcher(t *testing.T) {
	const units = 256
	world := openWorld(t, openDevice(t), write(t, scene.Archery, units))
	run(t, world, warmUp)
	if _, _, flying := missileCosts(t, world, int(world.Scenario().Types[0].BlowWait)); flying < units || flying > 3*units/2 {
		t.Errorf("%d archers have %d in flight", units, flying)
	}
}
