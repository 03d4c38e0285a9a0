package bench

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
)

var (
	marchUnits  = flag.Int("march.units", 100_000, "the army of BenchmarkMarch")
	marchLength = flag.Int("march.metres", 10_000, "how far it goes")
)

// The army is several times as fast as any real one, which spares time and asks more of the making of tiles.
const marchScenario = `version = 1
map = { size = [64000, 64000], generate = true }
nation = [{ name = "Red" }]
unit.runner = { speed = 20, acceleration = 40, health = 10000 }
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

// distanceLeft is that of the median unit.
func distanceLeft(tb testing.TB, world *sim.World) navmesh.Length {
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
	return distances[len(distances)/2]
}

// BenchmarkMarch compares each tick of a long march over generated ground with a tick of the weave scene, and
// watches memory. The march is run once, so its dearest tick may owe something to the machine.
func BenchmarkMarch(b *testing.B) {
	const stage, mostStages, arrived = 500, 200, 400 * navmesh.Metre
	path := filepath.Join(b.TempDir(), "march.toml")
	if err := os.WriteFile(path, fmt.Appendf(nil, marchScenario, *marchUnits, 20_000+*marchLength), 0o644); err != nil {
		b.Fatal(err)
	}
	device, weavePath := openDevice(b), write(b, scene.Weave, *marchUnits)
	weaveTick, times := time.Duration(math.MaxInt64), make([]time.Duration, 0, stage*mostStages)
	var held []float64
	for b.Loop() {
		weave := openWorld(b, device, weavePath)
		run(b, weave, warmUp)
		for range rounds {
			weaveTick = min(weaveTick, run(b, weave, ticks))
		}
		weave.Close()
		world := openWorld(b, device, path)
		run(b, world, 1) // in which the driver compiles its shaders
		for times, held = times[:0], nil; distanceLeft(b, world) > arrived; held = append(held, heldMegabytes(world)) {
			if len(held) == mostStages {
				b.Fatalf("the army is still %v m from its goal", distanceLeft(b, world))
			}
			for range stage {
				times = append(times, run(b, world, 1))
			}
		}
		world.Close()
	}
	sorted := slices.Sorted(slices.Values(times))
	inWeaves := func(share float64) float64 {
		return float64(sorted[int(share*float64(len(sorted)-1))]) / float64(weaveTick)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(weaveTick), "weave-ms/tick")
	b.ReportMetric(float64(len(times)), "ticks")
	b.ReportMetric(inWeaves(0.5), "median-x-weave")
	b.ReportMetric(inWeaves(0.99), "p99-x-weave")
	b.ReportMetric(inWeaves(0.999), "p99.9-x-weave")
	b.ReportMetric(inWeaves(1), "dearest-x-weave")
	b.ReportMetric(float64(1+slices.Index(times, slices.Max(times))), "ticks-to-dearest")
	b.ReportMetric(slices.Max(held[:len(held)/2+1]), "first-half-MB")
	b.ReportMetric(slices.Max(held[len(held)/2:]), "second-half-MB")
}
