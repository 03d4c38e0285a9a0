package ground

import (
	"image"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestNoiseOnTheLargestMapTakesFewPlotsAndTheFinestNearTheEye(t *testing.T) {
	layout := navmesh.Layout{Size: navmesh.Point{X: navmesh.MaxSide, Y: navmesh.MaxSide}, Heightmap: &navmesh.Heightmap{Width: 4096, Height: 4096}}
	heights := lens.Heights(func(p navmesh.Point) navmesh.Length {
		return navmesh.Length(uint32(p.X>>15*7919+p.Y>>15) * uint32(p.Y>>15+1) * 2654435761 >> 15)
	})
	g := newLattice(layout, heights)
	s := survey{tree: newQuadtree(g), spacing: g.spacing}
	for _, distance := range []float64{30, 3000, 100_000} {
		target := navmesh.Point{X: navmesh.MaxSide / 3, Y: navmesh.MaxSide / 3}
		s.choose(heights.Lens(scenario.Viewpoint{Target: target, Distance: distance, Pitch: 20, Bearing: 135}, image.Pt(7680, 4320)))
		covering := 0
		for _, c := range s.chosen {
			corner, side := image.Pt(int(c.plot.Corner[0]), int(c.plot.Corner[1])), int(c.plot.Square)*twin.PlotSide
			if image.Pt(int(target.X), int(target.Y)).In(image.Rectangle{corner, corner.Add(image.Pt(side, side))}) {
				if covering++; distance == 30 && c.plot.Square != int32(g.spacing) {
					t.Errorf("the target stands on %+v", c.plot)
				}
			}
		}
		if len(s.chosen) > mostPlots || covering != 1 {
			t.Errorf("from %v m there are %d plots, and %d cover the target", distance, len(s.chosen), covering)
		}
	}
}
