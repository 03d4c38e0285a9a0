package ground

import (
	"image"
	"math"
	"math/rand/v2"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/cores"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const (
	patternBits = 9
	patternSide = 1 << patternBits
	cellsAcross = 32
)

// pattern gives four numbers from -1 to 1 for a point of a square that tiles. The first two tilt a surface.
type pattern func(at mgl64.Vec2) mgl64.Vec4

// patterns returns the layers that wilds.glsl reads.
var patterns = sync.OnceValue(func() []*image.RGBA {
	random := rand.New(rand.NewPCG(2, 1))
	stones := newMosaic(random)
	kinds := [...]pattern{twin.Domes: stones.domes, twin.Facets: stones.facets, twin.Ripples: ripples(random)}
	pictures := make([]*image.RGBA, len(kinds))
	cores.Each(len(kinds), func(layer int) {
		picture := image.NewRGBA(image.Rect(0, 0, patternSide, patternSide))
		for i := range patternSide * patternSide {
			for channel, value := range kinds[layer](mgl64.Vec2{float64(i % patternSide), float64(i / patternSide)}.Mul(1.0 / patternSide)) {
				picture.Pix[4*i+channel] = uint8(128 + 127*mgl64.Clamp(value, -1, 1))
			}
		}
		pictures[layer] = picture
	})
	return pictures
})

// mosaic cuts a square into cells, each round a seed.
type mosaic [cellsAcross * cellsAcross]struct {
	seed, tilt mgl64.Vec2
	tone       float64
}

func newMosaic(random *rand.Rand) *mosaic {
	var m mosaic
	either := func() float64 { return 2*random.Float64() - 1 }
	for i := range m {
		m[i].seed, m[i].tilt, m[i].tone = mgl64.Vec2{random.Float64(), random.Float64()}, mgl64.Vec2{either(), either()}, either()
	}
	return &m
}

// cellAt also returns the way from its seed, and how much farther the next seed is, in cells.
func (m *mosaic) cellAt(at mgl64.Vec2) (cell int, way mgl64.Vec2, inset float64) {
	at = at.Mul(cellsAcross)
	nearest, next := math.Inf(1), math.Inf(1)
	for i := range 9 {
		x, y := int(at.X())+i%3-1, int(at.Y())+i/3-1
		index := y&(cellsAcross-1)*cellsAcross + x&(cellsAcross-1)
		dx, dy := at[0]-float64(x)-m[index].seed[0], at[1]-float64(y)-m[index].seed[1]
		if square := dx*dx + dy*dy; square < nearest {
			cell, way, nearest, next = index, mgl64.Vec2{dx, dy}, square, nearest
		} else if square < next {
			next = square
		}
	}
	return cell, way, math.Sqrt(next) - math.Sqrt(nearest)
}

// domes are pebbles, or the crowns of trees: their slope, their height and their tone.
func (m *mosaic) domes(at mgl64.Vec2) mgl64.Vec4 {
	cell, way, inset := m.cellAt(at)
	return mgl64.Vec4{1.4 * way.X(), 1.4 * way.Y(), min(1-3*way.LenSqr(), 7*inset-0.9), m[cell].tone}
}

// facets are broken rock: their slope, their cracks and their tone.
func (m *mosaic) facets(at mgl64.Vec2) mgl64.Vec4 {
	cell, way, inset := m.cellAt(at)
	tilt := m[cell].tilt.Mul(0.7).Add(way.Mul(0.45))
	return mgl64.Vec4{tilt.X(), tilt.Y(), min(9*inset-1, 0), m[cell].tone}
}

// ripples are waves that run every way: their slope, and their height.
func ripples(random *rand.Rand) pattern {
	const waves, longest, shortest, turns = 28, 5, 40, 1024 // the middle two in waves across the square
	var circle [turns]mgl64.Vec2
	for i := range circle {
		circle[i][1], circle[i][0] = math.Sincos(2 * math.Pi * float64(i) / turns)
	}
	var all [waves]struct {
		x, y, phase int
		way         mgl64.Vec2
		height      float64
	}
	for i := range all {
		count := longest * math.Pow(shortest/longest, float64(i)/waves)
		sin, cos := math.Sincos(1.1 * random.NormFloat64())
		all[i].x, all[i].y, all[i].phase = int(math.Round(count*sin)), int(math.Round(count*cos)), random.IntN(turns)
		all[i].way, all[i].height = mgl64.Vec2{sin, cos}.Mul(0.13), 0.2*math.Sqrt(longest/count)
	}
	return func(at mgl64.Vec2) (sum mgl64.Vec4) {
		x, y := int(at.X()*turns), int(at.Y()*turns)
		for i := range all {
			w := &all[i]
			turn := &circle[(w.x*x+w.y*y+w.phase)&(turns-1)]
			sum[0], sum[1], sum[2] = sum[0]+w.way[0]*turn[0], sum[1]+w.way[1]*turn[0], sum[2]+w.height*turn[1]
		}
		return sum
	}
}
