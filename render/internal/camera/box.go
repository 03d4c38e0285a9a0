package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
)

// box is a rectangle of ground in metres, along the map's axes or a camera's.
type box struct{ low, high mgl64.Vec2 }

// nothing is the box that holds no point.
var nothing = box{mgl64.Vec2{math.Inf(1), math.Inf(1)}, mgl64.Vec2{math.Inf(-1), math.Inf(-1)}}

func boxOf(r navmesh.Rect) box { return box{lens.Metres(r.Min), lens.Metres(r.Max)} }

func around(points ...navmesh.Point) box {
	b := nothing
	for _, p := range points {
		b = b.with(box{lens.Metres(p), lens.Metres(p)})
	}
	return b
}

func (b box) empty() bool        { return b.low[0] > b.high[0] || b.low[1] > b.high[1] }
func (b box) middle() mgl64.Vec2 { return b.low.Add(b.high).Mul(0.5) }
func (b box) size() mgl64.Vec2   { return b.high.Sub(b.low) }
func (b box) area() float64      { return b.size()[0] * b.size()[1] }
func (b box) longer() float64    { return max(b.size()[0], b.size()[1]) }

func (b box) corners() [4]mgl64.Vec2 {
	return [...]mgl64.Vec2{b.low, {b.low[0], b.high[1]}, b.high, {b.high[0], b.low[1]}}
}

func (b box) with(other box) box {
	if other.empty() {
		return b
	}
	return box{lesser(b.low, other.low), greater(b.high, other.high)}
}

// within returns the part of b that lies in another box, which may be empty.
func (b box) within(other box) box { return box{greater(b.low, other.low), lesser(b.high, other.high)} }

func (b box) grown(margin float64) box {
	return box{b.low.Sub(mgl64.Vec2{margin, margin}), b.high.Add(mgl64.Vec2{margin, margin})}
}

// towards returns the box that is a share of the way from b to another.
func (b box) towards(other box, share float64) box {
	return box{b.low.Add(other.low.Sub(b.low).Mul(share)), b.high.Add(other.high.Sub(b.high).Mul(share))}
}

// turned returns the box that holds b after a change of axes.
func (b box) turned(axes mgl64.Mat2) box {
	if b.empty() {
		return nothing
	}
	turned := nothing
	for _, corner := range b.corners() {
		corner = axes.Mul2x1(corner)
		turned = turned.with(box{corner, corner})
	}
	return turned
}

// axesOf maps east and south to the right and forward of one who faces a bearing, and back again.
func axesOf(bearing float64) mgl64.Mat2 {
	east, north := math.Sincos(mgl64.DegToRad(bearing))
	return mgl64.Mat2{north, east, east, -north}
}

func lesser(a, b mgl64.Vec2) mgl64.Vec2  { return mgl64.Vec2{min(a[0], b[0]), min(a[1], b[1])} }
func greater(a, b mgl64.Vec2) mgl64.Vec2 { return mgl64.Vec2{max(a[0], b[0]), max(a[1], b[1])} }
