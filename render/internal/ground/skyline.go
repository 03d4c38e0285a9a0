package ground

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
)

// skyline is how high the ground reaches all round the eye, of that which has been passed on the way outward.
type skyline struct {
	eye    mgl64.Vec3
	slopes []float64 // by bearing: a rise over a run, below which all that comes later is hidden
}

func (s *skyline) reset(eye mgl64.Vec3, focal float64) {
	const pixels, most = 8, 1 << 14 // in a bearing, and bearings
	count := min(int(2*math.Pi*focal/pixels)+1, most)
	s.eye, s.slopes = eye, slices.Grow(s.slopes[:0], count)[:count]
	for i := range s.slopes {
		s.slopes[i] = math.Inf(-1)
	}
}

// pass reports whether any of some ground shows over the skyline, and raises that by it.
func (s *skyline) pass(b lens.Box) bool {
	low, high := b.Low.Sub(s.eye), b.High.Sub(s.eye)
	near := math.Hypot(max(low.X(), -high.X(), 0), max(low.Y(), -high.Y(), 0))
	far := math.Hypot(max(-low.X(), high.X()), max(-low.Y(), high.Y()))
	if near == 0 {
		return true
	}
	middle, first, last := math.Atan2(low.Y()+high.Y(), low.X()+high.X()), 0.0, 0.0
	for _, corner := range [...]mgl64.Vec2{{low.X(), low.Y()}, {high.X(), low.Y()}, {low.X(), high.Y()}, {high.X(), high.Y()}} {
		aside := math.Remainder(math.Atan2(corner.Y(), corner.X())-middle, 2*math.Pi)
		first, last = min(first, aside), max(last, aside)
	}
	bearing := func(aside float64) int { return int((1 + (middle+aside)/(2*math.Pi)) * float64(len(s.slopes))) }
	top, foot, shows := max(high.Z()/near, high.Z()/far), min(low.Z()/near, low.Z()/far), false
	for from, to, i := bearing(first), bearing(last), bearing(first); i <= to; i++ {
		slope := &s.slopes[i%len(s.slopes)]
		if shows = shows || top >= *slope; i > from && i < to {
			*slope = max(*slope, foot)
		}
	}
	return shows
}
