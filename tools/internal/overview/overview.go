// Package overview paints generated ground from above, with no device.
package overview

import (
	"image"
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/navmesh"
)

// Picture returns that of a layout with a Landscape, in so many pixels, lit from the north-west. It has no paints or walls.
func Picture(m navmesh.Layout, size image.Point) *image.RGBA {
	const sheer, strongest = 0.9, 0.45 // the first is a rise over a run
	terrains := m.AllTerrains()
	longest := max(m.Size.X, m.Size.Y)
	spacing := longest/navmesh.Length(max(size.X, size.Y)) + 1
	row := int(m.Size.X/spacing) + 2
	sights := m.Scenery().Sights(spacing, image.Rect(0, 0, row, int(m.Size.Y/spacing)+2))
	steepening := min(max(0.1*float64(longest)/float64(m.Landscape.Hills), 1.5), 4)
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		near := sights[y*int(m.Size.Y)/size.Y/int(spacing)*row+x*int(m.Size.X)/size.X/int(spacing):]
		rise := func(to int) float64 {
			return float64(max(near[to].Height, 0)-max(near[0].Height, 0)) / float64(spacing)
		}
		c, light := terrains[terrainOf(near[0], math.Hypot(rise(1), rise(row)) > sheer)].Color, steepening*(rise(1)+rise(row))
		lit := func(v uint8) uint8 {
			return uint8(min(float64(v)*(1+strongest*light/math.Hypot(1, light)), math.MaxUint8))
		}
		picture.SetRGBA(x, y, color.RGBA{lit(c.R), lit(c.G), lit(c.B), math.MaxUint8})
	}
	return picture
}

func terrainOf(s navmesh.Sight, sheer bool) navmesh.TerrainID {
	switch {
	case s.Height < -navmesh.Wading, s.Height >= 0 && s.Stream > math.MaxUint8/2:
		return navmesh.OpenWater
	case s.Height < 0:
		return navmesh.Shallows
	case sheer:
		return navmesh.Cliff
	case s.Rubble > 0:
		return navmesh.Rubble
	case s.Woods > 0:
		return navmesh.Forest
	}
	return navmesh.Plain
}
