package lens

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestAnEyeThatCirclesInAValleyRidesOverItsSidesWithoutAJump(t *testing.T) {
	const floor = 500 * navmesh.Metre
	valley := Heights(func(p navmesh.Point) navmesh.Length { return 2 * max(p.X-floor, floor-p.X) })
	view, last := scenario.Viewpoint{Target: navmesh.Point{X: floor, Y: floor}, Distance: 50, Pitch: 10}, 0.0
	for step := range 720 {
		view.Bearing = float64(step) / 2
		l := valley.Lens(view, image.Pt(4, 3))
		if above := l.Eye.Z() - 2*math.Abs(l.Eye.X()); above < headroom || step > 0 && math.Abs(l.Eye.Z()-last) > 1 {
			t.Fatalf("at a bearing of %v the eye is %v m above the ground, and has gone from %v to %v m", view.Bearing, above, last, l.Eye.Z())
		}
		if x, y, _ := l.Project(view.Target, 0); math.Hypot(x-2, y-1.5) > 1e-6 || step == 0 && l.Eye != New(view, l.Size).Eye {
			t.Fatalf("at a bearing of %v the eye is at %v, and the target at pixel %v, %v", view.Bearing, l.Eye, x, y)
		}
		last = l.Eye.Z()
	}
}
