package bench

import (
	"fmt"
	"testing"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// BenchmarkSky compares frames of siege under several skies with the same frame under none. A third of the picture is sky.
func BenchmarkSky(b *testing.B) {
	skies := []struct{ name, table string }{{"none", ""}, {"noon", `{ time = 12 }`}, {"night", `{ time = 22 }`}, {"rain", `{ weather = "rainy" }`}}
	for _, samples := range []int{1, 4} {
		b.Run(fmt.Sprint(samples), func(b *testing.B) {
			device := openDevice(b)
			var jobs []func() error
			for _, sky := range skies {
				s, err := scenario.Load("siege")
				if err == nil && sky.table != "" {
					s, err = s.With(scenario.Change{Key: "sky", Value: sky.table})
				}
				if err != nil {
					b.Fatal(err)
				}
				world, err := sim.Open(device, s)
				if err != nil {
					b.Fatal(err)
				}
				b.Cleanup(world.Close)
				camera := render.Camera{Target: overlooking(world, 0, 0, 0).Target, Distance: 120, Bearing: 62, Pitch: 7}
				jobs = append(jobs, drawing(openRenderer(b, world, samples), camera))
			}
			best := bestOf(b, device, jobs...)
			b.ReportMetric(milliseconds(best[0]), "none-ms/frame")
			for i, sky := range skies[1:] {
				b.ReportMetric(float64(best[i+1])/float64(best[0]), sky.name+"-x-none")
			}
		})
	}
}
