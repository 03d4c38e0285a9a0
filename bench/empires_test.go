package bench

import (
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// BenchmarkEmpires finds Go's share, outside the driver, of the first minute of sixteen nations with 100,000 units.
func BenchmarkEmpires(b *testing.B) {
	const units, minute = 100_000, 60 * scenario.TicksPerSecond
	device := openDevice(b)
	var own []time.Duration
	var inGo, inAll time.Duration
	for b.Loop() {
		world := openWorld(b, device, write(b, scene.Empires, units))
		run(b, world, 1) // the driver compiles its shaders
		timer := device.StartProfile(gpu.Fences)
		for range minute {
			timer.Begin()
			run(b, world, 1)
			timer.End()
			for frame, ok := timer.Next(); ok; frame, ok = timer.Next() {
				own, inGo, inAll = append(own, frame.Go), inGo+frame.Go, inAll+frame.Time.Length
			}
		}
		timer.Stop()
		world.Close()
	}
	slices.Sort(own)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds(inAll)/float64(len(own)), "ms/tick")
	b.ReportMetric(milliseconds(inGo)/float64(len(own)), "go-ms/tick")
	b.ReportMetric(milliseconds(own[len(own)/2]), "go-ms-p50")
	b.ReportMetric(milliseconds(own[len(own)*99/100]), "go-ms-p99")
	b.ReportMetric(100*float64(inGo)/float64(inAll), "go-%")
}

func TestAllTheEmpiresGatherBuildAndFight(t *testing.T) {
	const units = 1600
	world := openWorld(t, openDevice(t), write(t, scene.Empires, units))
	s, workers, all := world.Scenario(), 0, 0
	for _, army := range s.Armies {
		if army.Site == nil {
			all += army.Count
		}
		if s.Types[army.Type].IsWorker() {
			workers += army.Count
		}
	}
	if len(s.Nations) != 16 || all != units || workers != units/5 {
		t.Fatalf("%d nations have %d units, of which %d are workers", len(s.Nations), all, workers)
	}
	run(t, world, 400)
	result, err := world.Result()
	if err != nil {
		t.Fatal(err)
	}
	for id, nation := range s.Nations {
		books, carried := result.Economy.Books[id], result.Economy.Carried[id]
		for _, good := range []scenario.ResourceID{scenario.Iron, scenario.Gold, scenario.Lumber} {
			if books.Collected[good]+carried[good] == 0 || books.Spent[good] == 0 {
				t.Errorf("%s has gathered %v of %s, and spent %v", nation.Name, books.Collected[good]+carried[good], s.Economy.Resources[good].Name, books.Spent[good])
			}
		}
		if result.Nations[id].Dead == 0 {
			t.Errorf("%s has lost nobody", nation.Name)
		}
	}
}
