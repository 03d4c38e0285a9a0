package deployment

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
)

func TestAMarkOnHighGroundLiesWhereThatIsDrawn(t *testing.T) {
	c := newChart(image.NewRGBA(image.Rect(0, 0, 400, 400)), render.Camera{Distance: 1000, Pitch: 90, Field: 8})
	offset := func() float64 { return c.project(vector{20, 0})[0].X() - 200 }
	flat, scale := offset(), c.metresPerPixel()
	c.heights = func(p navmesh.Point) navmesh.Length { return 25 * p.X } // halfway to the eye, there
	if math.Abs(offset()-2*flat) > 0.01 || c.metresPerPixel() != scale {
		t.Errorf("it is %v pixels out, against %v on flat ground, at %v m a pixel", offset(), flat, c.metresPerPixel())
	}
}
