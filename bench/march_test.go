package bench

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var (
	marchUnits  = flag.Int("march.units", 100_000, "the army of BenchmarkMarch")
	marchLength = flag.Int("march.metres", 10_000, "how far it goes")
	marchShare  = flag.Int("march.percent", 0, "how much of it must arrive; with 0, its first unit")
)

// The army is of swordsmen sped up eight times, which spares time and asks more of the making of tiles.
const marchScenario = `version = 1
map = { size = [64000, 64000], generate = true }
nation = [{ name = "Red" }]
unit.runner = { speed = 20, acceleration = 100, turn_rate = 3600, headway = 0.05, health = 10000 }
army = [{ name = "host", nation = "Red", unit = "runner", count = %d, at = [20000, 30000] }]
order = [{ army = "host", do = "move", to = [%d, 30000] }]
`

// heldMegabytes returns what Go and the device hold.
func heldMegabytes(world *sim.World) float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return (float64(stats.HeapAlloc) + float64(world.Device().Allocated())) / 1e6
}

// distancesLeft has the least first.
func distancesLeft(tb testing.TB, world *sim.World) []navmesh.Length {
	tb.Helper()
	units, err := world.Units()
	if err != nil {
		tb.Fatal(err)
	}
	distances := make([]navmesh.Length, len(units))
	for i, u := range units {
		distances[i] = u.Position.DistanceTo(world.Scenario().Orders[0].To)
	}
	slices.Sort(distances)
	return distances
}

// timeStage returns the times of some ticks. Up to the last that is dearer than a limit, they are run
// again from a save, and each gets the better of its times: the work is the same, and the machine's stalls are not.
func timeStage(tb testing.TB, world *sim.World, ticks int, limit time.Duration) (times []time.Duration) {
	tb.Helper()
	var start bytes.Buffer
	if err := world.Save(&start); err != nil {
		tb.Fatal(err)
	}
	doubtful := 0
	for i := range ticks {
		if times = append(times, run(tb, world, 1)); times[i] > limit {
			doubtful = i + 1
		}
	}
	if doubtful == 0 {
		return times
	}
	save, err := sim.ReadSave("the stage's start", &start)
	if err != nil {
		tb.Fatal(err)
	}
	again, err := save.Open(world.Device())
	if err != nil {
		tb.Fatal(err)
	}
	defer again.Close()
	for i := range doubtful {
		times[i] = min(times[i], run(tb, again, 1))
	}
	return times
}

// medianTickOf times a scene afresh, since the machine's speed drifts during a march. It does without
// openWorld, whose clean-up would keep each world in the memory that is being watched.
func medianTickOf(tb testing.TB, device *gpu.Device, s *scenario.Scenario) time.Duration {
	tb.Helper()
	world, err := sim.Open(device, s)
	if err != nil {
		tb.Fatal(err)
	}
	defer world.Close()
	run(tb, world, warmUp)
	times := make([]time.Duration, 5*ticks)
	for i := range times {
		times[i] = run(tb, world, 1)
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// BenchmarkMarch compares each tick of a long march over generated ground with a tick of the weave scene, and
// watches memory. With -v it shows each stage as it ends. Fords draw a large army out into a column, whose tail
// comes in several times later than its head.
func BenchmarkMarch(b *testing.B) {
	const stage, mostStages, arrived, aim = 500, 400, 400 * navmesh.Metre, 3
	path := filepath.Join(b.TempDir(), "march.toml")
	if err := os.WriteFile(path, fmt.Appendf(nil, marchScenario, *marchUnits, 20_000+*marchLength), 0o644); err != nil {
		b.Fatal(err)
	}
	weaving, err := scenario.Load(write(b, scene.Weave, *marchUnits))
	if err != nil {
		b.Fatal(err)
	}
	device := openDevice(b)
	var costs, held []float64 // of each tick, in weave ticks; after each stage
	for b.Loop() {
		world, dearest := openWorld(b, device, path), 0.0
		run(b, world, 1) // in which the driver compiles its shaders
		costs, held = nil, nil
		for left := distancesLeft(b, world); left[(len(left)-1)*min(max(*marchShare, 0), 100)/100] > arrived; {
			if len(held) == mostStages {
				b.Fatalf("the army is still %v to %v m from its goal", left[0], left[len(left)-1])
			}
			weave := float64(medianTickOf(b, device, weaving))
			for _, took := range timeStage(b, world, stage, time.Duration(max(dearest, aim)*weave)) {
				costs, dearest = append(costs, float64(took)/weave), max(dearest, float64(took)/weave)
			}
			held, left = append(held, heldMegabytes(world)), distancesLeft(b, world)
			latest := slices.Sorted(slices.Values(costs[len(costs)-stage:]))
			b.Logf("tick %d: %v m to go for the first and %v for the median, %.0f MB; in weave ticks of %.1f ms, a median of %.2f and at most %.2f",
				world.Tick(), left[0], left[len(left)/2], held[len(held)-1], weave/1e6, latest[stage/2], latest[stage-1])
		}
		world.Close()
	}
	sorted := slices.Sorted(slices.Values(costs))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(costs)), "ticks")
	b.ReportMetric(sorted[len(sorted)/2], "median-x-weave")
	b.ReportMetric(sorted[len(sorted)*99/100], "p99-x-weave")
	b.ReportMetric(sorted[len(sorted)-1], "dearest-x-weave")
	b.ReportMetric(float64(2+slices.Index(costs, sorted[len(sorted)-1])), "dearest-tick")
	b.ReportMetric(held[0], "first-stage-MB")
	b.ReportMetric(slices.Max(held[:len(held)/2+1]), "first-half-MB")
	b.ReportMetric(slices.Max(held[len(held)/2:]), "second-half-MB")
}
