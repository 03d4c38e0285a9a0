package ground

import (
	"image"
	"image/color"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
)

// lattice is the ground's samples of height, while what is drawn is worked out from them.
type lattice struct {
	spacing navmesh.Length
	size    image.Point
	heights []navmesh.Length
}

func newLattice(layout navmesh.Layout, heights lens.Heights) lattice {
	spacing := layout.HeightSpacing()
	g := lattice{spacing: spacing, size: image.Pt(int((layout.Size.X-1)/spacing)+2, int((layout.Size.Y-1)/spacing)+2)}
	g.heights = make([]navmesh.Length, g.size.X*g.size.Y)
	for i := range g.heights {
		g.heights[i] = heights(navmesh.Point{X: navmesh.Length(i%g.size.X) * spacing, Y: navmesh.Length(i/g.size.X) * spacing})
	}
	return g
}

// at returns the nearest sample for one off the map.
func (g lattice) at(x, y int) navmesh.Length {
	return g.heights[min(max(y, 0), g.size.Y-1)*g.size.X+min(max(x, 0), g.size.X-1)]
}

// slopes returns the picture that hills.frag reads.
func (g lattice) slopes() *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: g.size})
	level := func(lean float64) uint8 { return uint8(128.5 + 127*lean) }
	for y := range g.size.Y {
		for x := range g.size.X {
			normal := mgl64.Vec3{float64(g.at(x-1, y) - g.at(x+1, y)), float64(g.at(x, y-1) - g.at(x, y+1)), float64(2 * g.spacing)}.Normalize()
			picture.SetRGBA(x, y, color.RGBA{R: level(normal.X()), G: level(normal.Y())})
		}
	}
	return picture
}
