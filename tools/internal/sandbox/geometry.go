package sandbox

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// vector is in metres, east and south.
type vector = mgl64.Vec2

func rounded(v vector, step float64) vector {
	return vector{math.Round(v[0]/step) * step, math.Round(v[1]/step) * step}
}

// axesOf returns the right hand and the front of what has a bearing.
func axesOf(bearing int) (right, front vector) {
	sin, cos := math.Sincos(float64(bearing) * math.Pi / 180)
	return vector{cos, sin}, vector{sin, -cos}
}

// bearingOf returns that of a direction, to the nearest so many degrees.
func bearingOf(v vector, step int) int {
	return (int(math.Round(math.Atan2(v[0], -v[1])*180/math.Pi/float64(step)))*step + 360) % 360
}

// box is the ground between two corners.
type box struct{ low, high vector }

var nowhere = box{vector{math.Inf(1), math.Inf(1)}, vector{math.Inf(-1), math.Inf(-1)}}

func boxOf(points ...vector) box { return nowhere.with(points...) }

func (b box) with(points ...vector) box {
	for _, p := range points {
		b = box{vector{min(b.low[0], p[0]), min(b.low[1], p[1])}, vector{max(b.high[0], p[0]), max(b.high[1], p[1])}}
	}
	return b
}

func (b box) grown(by float64) box { return box{b.low.Sub(vector{by, by}), b.high.Add(vector{by, by})} }

func (b box) middle() vector { return b.low.Add(b.high).Mul(0.5) }

func (b box) corners() []vector {
	return []vector{b.low, {b.high[0], b.low[1]}, b.high, {b.low[0], b.high[1]}}
}

func (b box) meets(o box) bool {
	return b.low[0] <= o.high[0] && o.low[0] <= b.high[0] && b.low[1] <= o.high[1] && o.low[1] <= b.high[1]
}

// nearest returns the point of it that is nearest to p. Where it is inside out, its low side counts.
func (b box) nearest(p vector) vector {
	return vector{max(min(p[0], b.high[0]), b.low[0]), max(min(p[1], b.high[1]), b.low[1])}
}

func (b box) has(p vector) bool { return b.nearest(p) == p }

// beam is a line with a width and square ends.
type beam struct {
	from, to vector
	width    float64
}

func (b beam) axes() (along, across vector) {
	if along = (vector{1, 0}); b.to != b.from {
		along = b.to.Sub(b.from).Normalize()
	}
	return along, vector{-along[1], along[0]}
}

func (b beam) corners() []vector {
	_, across := b.axes()
	across = across.Mul(b.width / 2)
	return []vector{b.from.Sub(across), b.to.Sub(across), b.to.Add(across), b.from.Add(across)}
}

func (b beam) covers(p vector, margin float64) bool {
	along, across := b.axes()
	p = p.Sub(b.from.Add(b.to).Mul(0.5))
	return math.Abs(p.Dot(along)) < b.to.Sub(b.from).Len()/2+margin && math.Abs(p.Dot(across)) < b.width/2+margin
}

// sweep is the ground that a round brush passes over.
type sweep struct {
	from, to vector
	radius   float64
}

func (s sweep) bounds() box { return boxOf(s.from, s.to).grown(s.radius) }

func (s sweep) seenFrom(origin vector) sweep {
	return sweep{s.from.Sub(origin), s.to.Sub(origin), s.radius}
}

// chord returns the stretch of a parallel that it covers, which is inside out if there is none.
func (s sweep) chord(y float64) (west, east float64) {
	west, east = math.Inf(1), math.Inf(-1)
	for _, end := range [...]vector{s.from, s.to} {
		if square := s.radius*s.radius - (y-end[1])*(y-end[1]); square >= 0 {
			west, east = min(west, end[0]-math.Sqrt(square)), max(east, end[0]+math.Sqrt(square))
		}
	}
	way := s.to.Sub(s.from)
	_, across := beam{from: s.from, to: s.to}.axes()
	for _, side := range [...]float64{-s.radius, s.radius} {
		start := s.from.Add(across.Mul(side))
		if share := (y - start[1]) / way[1]; share >= 0 && share <= 1 {
			west, east = min(west, start[0]+share*way[0]), max(east, start[0]+share*way[0])
		}
	}
	return west, east
}
