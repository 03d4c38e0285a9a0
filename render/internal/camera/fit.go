package camera

import (
	"cmp"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	nearest     = 12   // metres
	pictureFill = 0.92 // of its width or height
)

// fitted returns the nearest viewpoint with the angles of view that shows all of some ground, and
// what stands on it up to a height. The ground is along the camera's axes.
func fitted(view scenario.Viewpoint, ground box, height float64, size image.Point) scenario.Viewpoint {
	down, level := math.Sincos(mgl64.DegToRad(view.Pitch))
	halfWidth, halfHeight := halvesOf(view, size)

	// Perspective enlarges the near edge, so the target that centres the ground lies short of its middle.
	const halvings = 24
	target, near, far := ground.middle(), ground.low[1], ground.high[1]
	for range halvings {
		target[1] = (near + far) / 2
		var ups, depths [4]float64 // from the target, of the foot and the top of both edges
		view.Distance = nearest
		for i := range ups {
			ahead, above := []float64{ground.low[1], ground.high[1]}[i/2]-target[1], height*float64(i%2)
			ups[i], depths[i] = ahead*down+above*level, ahead*level-above*down
			view.Distance = max(view.Distance, max(ground.size()[0]/2/halfWidth, math.Abs(ups[i])/halfHeight)-depths[i])
		}
		top, bottom := math.Inf(-1), math.Inf(1)
		for i, up := range ups {
			top, bottom = max(top, up/(view.Distance+depths[i])), min(bottom, up/(view.Distance+depths[i]))
		}
		if top+bottom > 0 {
			near = target[1]
		} else {
			far = target[1]
		}
	}
	view.Target = lens.Point(axesOf(view.Bearing).Mul2x1(target))
	return view
}

// halvesOf returns half the width and half the height that a subject may fill, a metre from the eye.
func halvesOf(view scenario.Viewpoint, size image.Point) (width, height float64) {
	height = pictureFill * math.Tan(mgl64.DegToRad(cmp.Or(view.Field, lens.UsualField)/2))
	return height * float64(size.X) / float64(size.Y), height
}

// pitchFor returns how steeply to look on ground of that length. From low down, the far side of a
// vast battle would be lost in the distance.
func pitchFor(length float64) float64 {
	const usual, steepest = 40, 58   // degrees
	const large, vastest = 400, 4000 // metres
	return usual + (steepest-usual)*mgl64.Clamp(math.Log(length/large)/math.Log(vastest/large), 0, 1)
}
