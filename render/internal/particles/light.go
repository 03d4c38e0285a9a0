package particles

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	lightCells = twin.LightCells * twin.LightCells
	// A cell of light is the first power of two of metres that is at least these, and this share of the eye's distance.
	smallestCell, cellShare = 2, 1. / 40
)

// lightMapFor lays the cells round a view's target. They keep to a lattice on the map, so that light does not swim as the camera moves.
func lightMapFor(view *twin.View) twin.LightMap {
	distance := lengthOf([3]float64{float64(view.Eye[0]), float64(view.Eye[1]), float64(view.Eye[2])})
	cell := math.Exp2(math.Ceil(math.Log2(max(smallestCell, cellShare*distance))))
	m := twin.LightMap{Density: float32(1 / cell), Shining: 1}
	for axis, centre := range view.Centre {
		m.Corner[axis] = float32(-math.Mod(navmesh.Length(centre).Metres(), cell) - cell*twin.LightCells/2)
	}
	return m
}
