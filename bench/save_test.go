package bench

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/sim"
)

// BenchmarkSave compares the first save of a million units, which also packs their scenario, with their tick. It goes to a disk, and is synced.
func BenchmarkSave(b *testing.B) {
	const million = 1_000_000
	for _, s := range scenes {
		b.Run(s.name, func(b *testing.B) {
			device, path := openDevice(b), filepath.Join(b.TempDir(), "battle.save")
			world := openWorld(b, device, write(b, s.write, million))
			run(b, world, warmUp)
			var first time.Duration
			tick, later := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
			for b.Loop() {
				first = timeSave(b, world, path)
				for range 3 {
					tick, later = min(tick, run(b, world, ticks/2)), min(later, timeSave(b, world, path))
				}
			}
			world.Close()
			file, err := os.ReadFile(path)
			if err != nil {
				b.Fatal(err)
			}
			start := time.Now()
			save, err := sim.ReadSave(path, bytes.NewReader(file))
			if err == nil {
				world, err = save.Open(device)
			}
			if err != nil {
				b.Fatal(err)
			}
			defer world.Close()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(tick), "ms/tick")
			b.ReportMetric(float64(len(file))/million, "B/unit")
			b.ReportMetric(float64(first)/float64(tick), "ticks/first-save")
			b.ReportMetric(float64(later)/float64(tick), "ticks/save")
			b.ReportMetric(float64(time.Since(start))/float64(tick), "ticks/load")
		})
	}
}

func timeSave(b *testing.B, world *sim.World, path string) time.Duration {
	start := time.Now()
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	for _, step := range []func() error{func() error { return world.Save(file) }, file.Sync, file.Close} {
		if err := step(); err != nil {
			b.Fatal(err)
		}
	}
	return time.Since(start)
}
