package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/camera"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Camera is where a picture is taken from.
type Camera scenario.Viewpoint

// Above returns a camera that looks straight down on some ground, with north at the top and next
// to no perspective. A picture of another shape shows more on two sides.
func Above(ground navmesh.Rect, size image.Point) Camera {
	const field = 8
	width, height := ground.Max.X.Metres()-ground.Min.X.Metres(), ground.Max.Y.Metres()-ground.Min.Y.Metres()
	return Camera{
		Target:   navmesh.Point{X: ground.Min.X/2 + ground.Max.X/2, Y: ground.Min.Y/2 + ground.Max.Y/2},
		Distance: max(height, width*float64(size.Y)/float64(size.X)) / 2 / math.Tan(mgl64.DegToRad(field/2)),
		Pitch:    90, Field: field,
	}
}

// Battleground returns the whole map or, if the armies, their goals and their orders cover only a
// small part of it, that part.
func Battleground(s *scenario.Scenario) navmesh.Rect { return camera.Frame(s) }

// Project returns the pixel, from the top left of a picture of that size, that shows a point of
// the ground, as if that were level with the target. It reports false for one behind the camera.
func (c Camera) Project(size image.Point, p navmesh.Point) (x, y float64, ok bool) {
	return lens.New(scenario.Viewpoint(c), size).Project(p, 0)
}

// Ground returns the point of the ground that a pixel shows, as if that were level with the target. It reports false for the sky.
func (c Camera) Ground(size image.Point, x, y float64) (navmesh.Point, bool) {
	return lens.New(scenario.Viewpoint(c), size).Ground(x, y)
}

// Heights gives the height of the ground at any point, as World.SceneryHeightAt does.
type Heights func(navmesh.Point) navmesh.Length

// Project is Camera.Project on ground that has these heights.
func (h Heights) Project(c Camera, size image.Point, p navmesh.Point) (x, y float64, ok bool) {
	l := lens.Heights(h).Lens(scenario.Viewpoint(c), size)
	return l.Project(p, (h(p) - l.Level).Metres())
}

// Ground is Camera.Ground on ground that has these heights. It looks twelve times as far as the
// target, or 500 km. Where it meets none it reports false, and gives the point under the end of its sight.
func (h Heights) Ground(c Camera, size image.Point, x, y float64) (navmesh.Point, bool) {
	const sight, farthest = 12, 500_000
	l := lens.Heights(h).Lens(scenario.Viewpoint(c), size)
	return lens.Heights(h).Ground(l, x, y, min(sight*l.Eye.Len(), farthest))
}
