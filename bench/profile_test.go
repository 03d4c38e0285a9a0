package bench

import (
	"math"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
)

// profiled is run, with each tick a frame of a profile. It also returns the device's time in a tick's passes.
func profiled(b *testing.B, world *sim.World, timing gpu.Timing, ticks int) (tick, passes time.Duration) {
	p := world.Device().StartProfile(timing)
	var costs profile.Costs
	collect := func() {
		for frame, ok := p.Next(); ok; frame, ok = p.Next() {
			costs.Add(frame)
		}
	}
	start := time.Now()
	for range ticks {
		p.Begin()
		if err := world.Step(); err != nil {
			b.Fatal(err)
		}
		p.End()
		collect()
	}
	p.Stop()
	collect()
	_, passes = costs.Sum()
	return time.Since(start) / time.Duration(ticks), passes / time.Duration(ticks)
}

// BenchmarkProfiling compares the ticks of two like worlds, in many short turns: one is profiled, in the way that suits the device.
func BenchmarkProfiling(b *testing.B) {
	const turns, each = 40, 4
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		for name, units := range map[string]int{"10k": 10_000, "100k": 100_000} {
			b.Run(backend+"/"+name, func(b *testing.B) {
				device, path := openBackend(b, backend), write(b, scene.Melee, units)
				timers, err := profile.CheckTimers(device)
				if err != nil {
					b.Fatal(err)
				}
				plain, watched := openWorld(b, device, path), openWorld(b, device, path)
				run(b, plain, warmUp)
				run(b, watched, warmUp)
				var logs, share, count float64
				for b.Loop() {
					for range turns {
						bare := run(b, plain, each)
						tick, passes := profiled(b, watched, timers.Timing, each)
						logs, share, count = logs+math.Log(float64(tick)/float64(bare)), share+float64(passes)/float64(tick), count+1
						plain, watched = watched, plain
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(math.Exp(logs/count), "x-plain-by-"+string(timers.Timing))
				b.ReportMetric(share/count, "passes/tick")
			})
		}
	}
}
