package ground

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"
)

const (
	noiseBits = 8
	noiseSide = 1 << noiseBits
)

// octaves are the coarsest and finest numbers of blotches across each channel.
var octaves = [4][2]int{{4, 16}, {4, 32}, {16, 64}, {64, 256}}

// Noise returns four channels of blotches that tile, each around half brightness.
var Noise = sync.OnceValue(func() *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, noiseSide, noiseSide))
	random := rand.New(rand.NewPCG(1, 1))
	for channel, span := range octaves {
		sums := make([]float64, noiseSide*noiseSide)
		for cells, weight := span[0], 1.0; cells <= span[1]; cells, weight = 2*cells, 0.6*weight {
			addOctave(sums, cells, weight, random)
		}
		for i, sum := range sums {
			picture.Pix[4*i+channel] = uint8(min(max(128+150*sum, 0), 255))
		}
	}
	return picture
})

// addOctave adds gradient noise, which shows less of its lattice than values at the corners would.
func addOctave(sums []float64, cells int, weight float64, random *rand.Rand) {
	slopes := make([][2]float64, cells*cells)
	for i := range slopes {
		slopes[i][0], slopes[i][1] = math.Sincos(2 * math.Pi * random.Float64())
	}
	ease := func(t float64) float64 { return t * t * (3 - 2*t) }
	shift := float64(random.IntN(noiseSide)) + 0.5
	for i := range sums {
		x, y := (float64(i%noiseSide)+shift)*float64(cells)/noiseSide, (float64(i/noiseSide)+shift)*float64(cells)/noiseSide
		for corner := range 4 {
			column, row := int(x)+corner%2, int(y)+corner/2
			dx, dy, slope := x-float64(column), y-float64(row), slopes[row%cells*cells+column%cells]
			sums[i] += weight * ease(1-math.Abs(dx)) * ease(1-math.Abs(dy)) * (slope[0]*dx + slope[1]*dy)
		}
	}
}
