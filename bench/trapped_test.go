package bench

import (
	"math"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// BenchmarkTrapped compares the tick of a crowd that has given up on an order with that of
// the same crowd once it has been told to stop.
func BenchmarkTrapped(b *testing.B) {
	const units, toSettle = 10_000, 1500
	for name, plight := range map[string]scene.Plight{"shut-in": scene.ShutIn, "hunting": scene.Hunting} {
		b.Run(name, func(b *testing.B) {
			device, path := openDevice(b), write(b, scene.Pens(plight), units)
			idle, trapped := openWorld(b, device, path), openWorld(b, device, path)
			if err := idle.Submit(scenario.Order{Tick: toSettle - warmUp, Action: scenario.Stop}); err != nil {
				b.Fatal(err)
			}
			run(b, idle, toSettle)
			run(b, trapped, toSettle)
			idleTick, trappedTick := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
			for b.Loop() {
				for range 4 * rounds {
					idleTick, trappedTick = min(idleTick, run(b, idle, ticks)), min(trappedTick, run(b, trapped, ticks))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(trappedTick)/float64(idleTick), "x-idle")
			b.ReportMetric(100*shareIn(b, trapped, sim.Moving), "%moving")
		})
	}
}
