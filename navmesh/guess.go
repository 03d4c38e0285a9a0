package navmesh

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/navmesh/internal/landscape"
)

// guesses returns one terrain for each square of a grid, from one sample of each. A generated river
// or cliff makes an unbroken line of squares, however narrow it is.
func (r *relief) guesses(width Length, squares image.Point) []TerrainID {
	terrains, spots := make([]TerrainID, squares.X*squares.Y), make([]Spot, squares.X*squares.Y)
	const undecided = math.MaxUint8
	onAllCores(squares.Y, func(y int) {
		for x := range squares.X {
			i, middle := y*squares.X+x, Point{min(Length(x)*width+width/2, r.size.X), min(Length(y)*width+width/2, r.size.Y)}
			if terrains[i] = undecided; r.country == nil {
				s := r.surveyOf(Rect{middle, middle})
				spots[i] = s.spotAt(middle)
				continue
			}
			spot, barrier := r.country.land.Square(int64(middle.X), int64(middle.Y), int64(width), 1<<r.spacingBits)
			if spots[i] = spotOf(spot); barrier != landscape.NoBarrier {
				terrains[i] = barriers[barrier]
			}
		}
	})
	height := func(x, y int) Length {
		return max(spots[min(max(y, 0), squares.Y-1)*squares.X+min(max(x, 0), squares.X-1)].Height, r.water)
	}
	for i, spot := range spots {
		if x, y := i%squares.X, i/squares.X; terrains[i] == undecided {
			spot.Rubble = 0 // which is never wide
			terrains[i] = r.terrainOf(spot, gradeOf(height(x+1, y)-height(x-1, y), height(x, y+1)-height(x, y-1), 2*width))
		}
	}
	return terrains
}

var barriers = [...]TerrainID{landscape.Deep: OpenWater, landscape.Ford: Shallows, landscape.Cliff: Cliff}
