package camera

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// reliefPoints is how many heights are taken along each side of the ground that is framed.
const reliefPoints = 9

// fittedOn is fitted for ground that may have height: it then backs away until the hills fit too.
func fittedOn(heights lens.Heights, view scenario.Viewpoint, ground box, height float64, size image.Point) scenario.Viewpoint {
	view = fitted(view, ground, height, size)
	if heights == nil {
		return view
	}
	l, axes := lens.New(view, size), axesOf(view.Bearing)
	halfWidth, halfHeight := halvesOf(view, size)
	step := ground.size().Mul(1.0 / (reliefPoints - 1))
	for i := range reliefPoints * reliefPoints {
		at := ground.low.Add(mgl64.Vec2{step[0] * float64(i%reliefPoints), step[1] * float64(i/reliefPoints)})
		offset := axes.Mul2x1(at).Sub(lens.Metres(view.Target))
		foot := heights.Above(view.Target, offset)
		for _, point := range [...]mgl64.Vec3{offset.Vec3(foot), offset.Vec3(foot + height)} {
			depth := max(math.Abs(point.Dot(l.Right))/halfWidth, math.Abs(point.Dot(l.Up))/halfHeight)
			view.Distance = max(view.Distance, depth-point.Dot(l.Forward))
		}
	}
	return view
}
