package bench

import (
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var scenes = []struct {
	name  string
	write scene.Scene
}{{"weave", scene.Weave}, {"melee", scene.Melee}, {"hosts", scene.Hosts}}

func openDevice(tb testing.TB) *gpu.Device {
	tb.Helper()
	return openBackend(tb, gpu.GL)
}

func openBackend(tb testing.TB, backend string) *gpu.Device {
	tb.Helper()
	device, err := gpu.Open(gpu.Options{Backend: backend})
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(device.Close)
	return device
}

func write(tb testing.TB, s scene.Scene, units int) string {
	tb.Helper()
	path, err := s(tb.TempDir(), units)
	if err != nil {
		tb.Fatal(err)
	}
	return path
}

func openWorld(tb testing.TB, device *gpu.Device, path string) *sim.World {
	tb.Helper()
	s, err := scenario.Load(path)
	if err != nil {
		tb.Fatal(err)
	}
	world, err := sim.Open(device, s)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(world.Close)
	if err := device.Finish(); err != nil {
		tb.Fatal(err)
	}
	return world
}

// run returns the mean time of some ticks, until the device has finished them.
func run(tb testing.TB, world *sim.World, ticks int) time.Duration {
	tb.Helper()
	start := time.Now()
	for range ticks {
		if err := world.Step(); err != nil {
			tb.Fatal(err)
		}
	}
	if err := world.Device().Finish(); err != nil {
		tb.Fatal(err)
	}
	return time.Since(start) / time.Duration(ticks)
}

func shareIn(tb testing.TB, world *sim.World, state sim.UnitState) float64 {
	tb.Helper()
	units, err := world.Units()
	if err != nil {
		tb.Fatal(err)
	}
	count := 0
	for _, u := range units {
		if u.State == state {
			count++
		}
	}
	return float64(count) / float64(len(units))
}
