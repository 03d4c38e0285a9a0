package bench

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
)

const (
	warmUp = 60 // ticks: fields are solved and targets found
	rounds = 5  // of each side, interleaved; the best counts
	ticks  = 20 // in a round: every unit takes its turns
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func BenchmarkTick(b *testing.B) {
	for _, s := range scenes {
		for _, units := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(s.name, "/", units), func(b *testing.B) {
				world := openWorld(b, openDevice(b), write(b, s.write, units))
				run(b, world, warmUp)
				b.ReportAllocs()
				for b.Loop() {
					if err := world.Step(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

// BenchmarkMillion compares a million units with a tenth as many, and their loading with their tick.
func BenchmarkMillion(b *testing.B) {
	const million = 1_000_000
	for _, s := range scenes {
		b.Run(s.name, func(b *testing.B) {
			device := openDevice(b)
			small := openWorld(b, device, write(b, s.write, million/10))
			run(b, small, warmUp)
			path, before := write(b, s.write, million), device.Allocated()
			start := time.Now()
			large := openWorld(b, device, path)
			loading := time.Since(start)
			run(b, large, warmUp)

			smallTick, largeTick := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
			for b.Loop() {
				for range rounds {
					smallTick, largeTick = min(smallTick, run(b, small, ticks)), min(largeTick, run(b, large, ticks))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(largeTick), "ms/tick")
			b.ReportMetric(float64(largeTick)/float64(smallTick), "x-100k-tick")
			b.ReportMetric(float64(loading)/float64(largeTick), "ticks/load")
			b.ReportMetric(float64(device.Allocated()-before)/million, "device-B/unit")
		})
	}
}

// BenchmarkPeer compares a tick with the step of another simulator. MYRIAD_PEER names a program
// that takes a number of agents and of steps, and prints the milliseconds that a step took.
func BenchmarkPeer(b *testing.B) {
	peer := os.Getenv("MYRIAD_PEER")
	if peer == "" {
		b.Skip("MYRIAD_PEER is not set")
	}
	for _, c := range []struct {
		name  string
		write scene.Scene
		units int
	}{{"melee", scene.Melee, 100_000}, {"weave", scene.Weave, 10_000}, {"weave", scene.Weave, 100_000}, {"weave", scene.Weave, 1_000_000}} {
		b.Run(fmt.Sprint(c.name, "/", c.units), func(b *testing.B) {
			world := openWorld(b, openDevice(b), write(b, c.write, c.units))
			run(b, world, warmUp)
			ours, theirs := math.Inf(1), math.Inf(1)
			for b.Loop() {
				for range rounds {
					ours, theirs = min(ours, milliseconds(run(b, world, ticks))), min(theirs, peerStep(b, peer, c.units))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours, "ms/tick")
			b.ReportMetric(theirs, "peer-ms/step")
			b.ReportMetric(theirs/ours, "x-peer")
			b.ReportMetric(100*shareIn(b, world, sim.Attacking), "%fighting")
		})
	}
}

func peerStep(b *testing.B, peer string, agents int) float64 {
	output, err := exec.Command(peer, strconv.Itoa(agents), strconv.Itoa(ticks)).Output()
	if err != nil {
		b.Fatal(err)
	}
	step, err := strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
	if err != nil {
		b.Fatal(err)
	}
	return step
}
