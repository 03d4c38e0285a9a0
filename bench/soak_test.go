package bench

import (
	"flag"
	"image"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var soakTicks = flag.Int("soak.ticks", 200_000, "the length of BenchmarkSoak")

const everything = "testdata/everything.toml"

// holdings are what a process has at one time.
type holdings struct {
	heap, device, resident float64 // megabytes; the last has the driver's own too
	objects                float64
}

func holdingsOf(b *testing.B, world *sim.World) holdings {
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	statm, err := os.ReadFile("/proc/self/statm")
	if err != nil {
		b.Fatal(err)
	}
	pages, err := strconv.Atoi(strings.Fields(string(statm))[1])
	if err != nil {
		b.Fatal(err)
	}
	d := world.Device()
	return holdings{float64(stats.HeapAlloc) / 1e6, float64(d.Allocated()) / 1e6, float64(pages*os.Getpagesize()) / 1e6, float64(d.Objects())}
}

// playOn does for 1,000 ticks what a player's machine does: it gives an order, steps, draws, hashes and saves.
func playOn(b *testing.B, world *sim.World, r *render.Renderer) {
	round := navmesh.Length(world.Tick() / 1000)
	to := navmesh.Point{X: (100 + round*83%220) * navmesh.Metre, Y: (110 + round*47%140) * navmesh.Metre}
	if err := world.Submit(scenario.Order{Tick: world.Tick(), Action: scenario.Move, To: to}); err != nil {
		b.Fatal(err)
	}
	for range 4 {
		run(b, world, 250)
		if err := r.Draw(render.Frame{Camera: render.Camera{Target: to, Distance: 60, Pitch: 30}}); err != nil {
			b.Fatal(err)
		}
	}
	if err := world.Save(io.Discard); err != nil {
		b.Fatal(err)
	}
}

// BenchmarkSoak plays a battle with every system in it for a long time. It fails if the most that is held in its last
// quarter is over 5% more than in its second, by when the towns have grown. With -v it shows each stage.
func BenchmarkSoak(b *testing.B) {
	const stages = 20
	var held []holdings
	for b.Loop() {
		world := openWorld(b, openDevice(b), everything)
		r, err := render.Open(world, render.Options{Size: image.Pt(320, 180), Samples: 1})
		if err != nil {
			b.Fatal(err)
		}
		held = held[:0]
		for stage := 1; stage <= stages; stage++ {
			for int(world.Tick()) < *soakTicks*stage/stages {
				playOn(b, world, r)
			}
			result, err := world.Result()
			if err != nil {
				b.Fatal(err)
			}
			held = append(held, holdingsOf(b, world))
			b.Logf("tick %d: %+v, %d events, %+v", world.Tick(), held[stage-1], len(result.Events), result.Nations)
		}
		r.Close()
	}
	b.ReportMetric(0, "ns/op")
	for name, of := range map[string]func(holdings) float64{
		"heap-MB": func(h holdings) float64 { return h.heap }, "device-MB": func(h holdings) float64 { return h.device },
		"resident-MB": func(h holdings) float64 { return h.resident }, "objects": func(h holdings) float64 { return h.objects },
	} {
		var series []float64
		for _, h := range held {
			series = append(series, of(h))
		}
		early, late := slices.Max(series[stages/4:stages/2]), slices.Max(series[stages*3/4:])
		b.ReportMetric(early, "early-"+name)
		b.ReportMetric(late, "late-"+name)
		if late > 1.05*early {
			b.Errorf("%s rose from %.1f to %.1f", name, early, late)
		}
	}
}
