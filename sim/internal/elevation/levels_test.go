package elevation

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"
)

func gridOf(width, height int, value func(x, y int) float64) *Grid {
	g := &Grid{Size: image.Pt(width, height), Values: make([]float32, width*height)}
	for i := range g.Values {
		g.Values[i] = float32(value(i%width, i/width))
	}
	return g
}

func (l Levels) metres(i int) float64 { return float64(l.Lowest+l.Step*int(l.Steps[i])) / 1000 }

func TestWholeMetresStayExact(t *testing.T) {
	for _, heights := range [][]float64{{5, 5}, {0, 1, 65}, {-3, 0, 66}, {-430, 0, 1, 8849}, {-12_000, 7, 12_000}} {
		levels := gridOf(len(heights), 1, func(x, _ int) float64 { return heights[x] }).Levels(Metres(1000))
		for i, want := range heights {
			if levels.metres(i) != want {
				t.Errorf("%v of %v comes to %v", want, heights, levels.metres(i))
			}
		}
	}
}

func TestVoidInAHillsideTakesItsSlope(t *testing.T) {
	slope := func(x, y int) float64 { return float64(3*x + y) }
	for _, radius := range []float64{1, 9, 110} {
		const side = 301
		levels := gridOf(side, side, func(x, y int) float64 {
			if math.Hypot(float64(x-141), float64(y-157)) < radius {
				return math.NaN()
			}
			return slope(x, y)
		}).Levels(Metres(1000))
		var miss, kink float64
		for i := 1; i < len(levels.Steps); i++ {
			if miss = max(miss, math.Abs(levels.metres(i)-slope(i%side, i/side))); i%side > 0 {
				kink = max(kink, math.Abs(levels.metres(i)-levels.metres(i-1)-3))
			}
		}
		if miss > 0.1*radius+0.1 || kink > 1 {
			t.Errorf("a void of radius %v misses the slope by %v m, and a step of 3 m by %v", radius, miss, kink)
		}
	}
}

func TestOneHeightFillsAllTheRest(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 77}, {130, 3}, {200, 131}} {
		g := gridOf(size.X, size.Y, func(_, _ int) float64 { return math.NaN() })
		g.Values[len(g.Values)-1] = 100
		if shades := g.Shades(255); slices.Min(shades) != 25_700 || slices.Max(shades) != 25_700 {
			t.Errorf("%v has shades from %d to %d", size, slices.Min(shades), slices.Max(shades))
		}
	}
}

func TestOnlyAVoidWithALowShoreIsFlooded(t *testing.T) {
	nan := math.NaN()
	rows := [][]float64{{nan, nan, 2, 50, nan}, {nan, 40, 30, 50, nan}, {nan, nan, 60, 50, 50}}
	g := gridOf(5, 3, func(x, y int) float64 { return rows[y][x] })
	g.Flood(0, 3)
	if g.Values[0] != 0 || g.Values[11] != 0 || g.Values[2] != 2 || !isVoid(g.Values[4]) || !isVoid(g.Values[9]) {
		t.Errorf("got %v", g.Values)
	}
}

// BenchmarkFill reports how much dearer a pixel is in a grid 16 times as large, both nearly all void.
func BenchmarkFill(b *testing.B) {
	cost := func(side int) float64 {
		g := gridOf(side, side, func(x, y int) float64 { return math.Sqrt(float64(2 - min(x, y))) })
		began := time.Now()
		g.Levels(Metres(1000))
		return float64(time.Since(began)) / float64(side*side)
	}
	for b.Loop() {
		small, large := cost(1024), cost(4096)
		b.ReportMetric(large, "ns/pixel")
		b.ReportMetric(large/small, "large/small")
	}
}
