package play

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// In multitude, a box that leaves out the army's eastern edge takes 100,000, whose ids are no one range.
const multitude = `version = 1
map.size = [1000, 700]
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "host", nation = "Red", unit = "swordsman", count = 104000, at = [400, 300] }, { name = "picket", nation = "Blue", unit = "swordsman", count = 100, at = [980, 680] }]
`

const multitudeSize = 100_000

type topBar struct{ *hud.Game }

func (b topBar) Lay() { b.UI.Panel(b.Places().Bar) }

func openMultitude(b *testing.B) *hudtest.Player {
	p := hudtest.Open(b, multitude, append([]hud.Maker{func(g *hud.Game) hud.Part { return topBar{g} }}, parts...)...)
	p.Run(30)
	return p
}

// timed includes the device's work.
func timed(b *testing.B, p *hudtest.Player, work func()) time.Duration {
	start := time.Now()
	work()
	must(b, p.World.Device().Finish())
	return time.Since(start)
}

func selectMultitude(b *testing.B, p *hudtest.Player) {
	if p.Drag(window.LeftButton, p.At(150, 50), p.At(572, 520)); p.Selection.Count < multitudeSize || p.Selection.Count == 104_000 {
		b.Fatalf("the box took %d", p.Selection.Count)
	}
}

// BenchmarkOrdering sets the dearest frame against the median, while 100,000 units are selected, sent away, and drawn up in
// a line. Each frame has a tick, and its time is its best of five runs.
func BenchmarkOrdering(b *testing.B) {
	best := slices.Repeat([]time.Duration{math.MaxInt64}, 60)
	for b.Loop() {
		for range 5 {
			p := openMultitude(b)
			deeds := map[int]func(){
				10: func() { selectMultitude(b, p) },
				20: func() { p.RightClick(p.At(700, 300)) },
				40: func() { p.Drag(window.RightButton, p.At(750, 60), p.At(750, 510)) },
			}
			for frame := range best {
				best[frame] = min(best[frame], timed(b, p, func() {
					if deed := deeds[frame]; deed != nil {
						deed()
					}
					p.Run(1)
				}))
			}
			if len(p.Given) != 3 {
				b.Fatalf("one selection and two orders came to %d orders", len(p.Given))
			}
		}
	}
	median, dearest := slices.Sorted(slices.Values(best))[len(best)/2], slices.Max(best)
	b.Log(best)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median.Seconds()*1000, "median-ms")
	b.ReportMetric(float64(dearest)/float64(median), "dearest/median")
	b.ReportMetric(float64(slices.Index(best, dearest)), "dearest-frame")
}

// BenchmarkInterface gives the share of a frame, with its tick, that goes to the panels, the minimap and their queries
// while 100,000 units are selected; and that share with their marks and bars too. A bare renderer takes turns with both,
// and the median round counts.
func BenchmarkInterface(b *testing.B) {
	middle := navmesh.Point{X: 400 * navmesh.Metre, Y: 300 * navmesh.Metre}
	for _, view := range []struct {
		name     string
		distance float64
	}{{"far", 700}, {"middle", 150}, {"near", 40}} {
		b.Run(view.name, func(b *testing.B) {
			p := openMultitude(b)
			selectMultitude(b, p)
			p.Pilot.Directed = render.Camera{Target: middle, Distance: view.distance, Pitch: 45}
			bare, err := render.Open(p.World, render.Options{Size: p.Size, Samples: 1, VertexBudget: 200_000})
			must(b, err)
			p.Move(ui.Point{X: 640, Y: 300})
			showing := func(s prefs.Showing) func() {
				return func() {
					p.Prefs.Marks, p.Prefs.Bars = s, s
					p.Frame()
				}
			}
			draws := [...]func(){func() { must(b, bare.Draw(render.Frame{Camera: p.Pilot.Camera()})) }, showing(prefs.Never), showing(prefs.Selected)}
			const rounds, frames = 15, 6
			var whole, plain, marked []float64
			for b.Loop() {
				for range rounds {
					var tick time.Duration
					var drawn [len(draws)]time.Duration
					for i, draw := range draws {
						for range frames {
							tick += timed(b, p, func() { must(b, p.World.Step()) }) / time.Duration(len(draws))
							drawn[i] += timed(b, p, draw)
						}
					}
					share := func(i int) float64 { return 100 * float64(drawn[i]-drawn[0]) / float64(tick+drawn[i]) }
					whole, plain, marked = append(whole, (tick+drawn[1]).Seconds()*1000/frames), append(plain, share(1)), append(marked, share(2))
				}
			}
			b.ReportMetric(0, "ns/op")
			for unit, values := range map[string][]float64{"ms/frame": whole, "interface-%": plain, "with-marks-%": marked} {
				b.ReportMetric(slices.Sorted(slices.Values(values))[len(values)/2], unit)
			}
		})
	}
}
