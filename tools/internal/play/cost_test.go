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
	if err := p.World.Device().Finish(); err != nil {
		b.Fatal(err)
	}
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

// BenchmarkInterface gives the share of a frame, with its tick, that goes to panels, the minimap and the marks of 100,000
// selected units. The same frames are drawn in turns with all that and by a bare renderer.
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
			if err != nil {
				b.Fatal(err)
			}
			p.Move(ui.Point{X: 640, Y: 300})
			const rounds, frames = 7, 8
			with, without := time.Duration(math.MaxInt64), time.Duration(math.MaxInt64)
			for b.Loop() {
				for range rounds {
					with = min(with, timed(b, p, func() {
						for range frames {
							p.Run(1)
						}
					}))
					without = min(without, timed(b, p, func() {
						for range frames {
							if p.World.Step() != nil || bare.Draw(render.Frame{Camera: p.Pilot.Camera()}) != nil {
								b.Fatal("a frame has failed")
							}
						}
					}))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(with.Seconds()*1000/frames, "ms/frame")
			b.ReportMetric(100*float64(with-without)/float64(with), "interface-%")
		})
	}
}
