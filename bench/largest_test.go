package bench

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
)

// BenchmarkTenMillion runs more units than one storage block of Mesa's holds, and fails unless both back ends agree.
func BenchmarkTenMillion(b *testing.B) {
	const units, ticks = 10_000_000, 10
	path := write(b, scene.Hosts, units)
	var hashes []uint64
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		b.Run(backend, func(b *testing.B) {
			world := openWorld(b, openBackend(b, backend), path)
			run(b, world, 2) // which compile the passes
			for b.Loop() {
				b.ReportMetric(milliseconds(run(b, world, ticks)), "ms/tick")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(world.Device().Allocated())/units, "device-B/unit")
			hash, err := world.Hash()
			if hashes = append(hashes, hash); err != nil || hash != hashes[0] {
				b.Errorf("the hashes are %x (%v)", hashes, err)
			}
			b.Logf("hash %016x", hash)
		})
	}
}

// The smallest and quickest units that a scenario may have heed the most neighbours.
const swarmScenario = `version = 1
map = { size = [2000, 400] }
unit.gnat = { radius = 0.1, speed = 30 }
nation = [{ name = "Red" }]
army = [{ name = "swarm", nation = "Red", unit = "gnat", count = 1048576, at = [200, 200] }]
order = [{ army = "swarm", do = "move", to = [1800, 200] }]
`

// BenchmarkLongestCommand finds what a desktop's watchdog would time, with as many units as are dispatched at once.
func BenchmarkLongestCommand(b *testing.B) {
	swarm := filepath.Join(b.TempDir(), "swarm.toml")
	if err := os.WriteFile(swarm, []byte(swarmScenario), 0o644); err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name, path string
		ticks      int
	}{{"melee", write(b, scene.Melee, 1<<20), 20}, {"archery", write(b, scene.Archery, 1<<20), 40}, {"swarm", swarm, 3}} {
		b.Run(c.name, func(b *testing.B) {
			world := openWorld(b, openDevice(b), c.path)
			run(b, world, 2) // which compile the passes
			var longest time.Duration
			var pass string
			for b.Loop() {
				for _, frame := range framesOf(b, world, c.ticks) {
					for _, span := range frame.Spans {
						if span.GPU.Length > longest {
							longest, pass = span.GPU.Length, span.Name
						}
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(longest), "ms/"+pass)
		})
	}
}
