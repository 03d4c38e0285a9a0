package camera

import (
	"cmp"
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// pose is a viewpoint as numbers that can each be blended alone.
type pose [6]float64

const (
	poseEast  = iota // metres
	poseSouth        // metres
	poseRange        // the logarithm of the distance, so that a zoom goes by ratio
	poseBearing
	posePitch
	poseField
)

func poseOf(v scenario.Viewpoint) pose {
	return pose{v.Target.X.Metres(), v.Target.Y.Metres(), math.Log(cmp.Or(v.Distance, 1)), v.Bearing, v.Pitch, cmp.Or(v.Field, lens.UsualField)}
}

func (p pose) viewpoint() scenario.Viewpoint {
	return scenario.Viewpoint{
		Target: lens.Point(mgl64.Vec2{p[poseEast], p[poseSouth]}), Distance: math.Exp(p[poseRange]),
		Bearing: math.Mod(math.Mod(p[poseBearing], 360)+360, 360), Pitch: min(p[posePitch], 90), Field: p[poseField],
	}
}

// Path passes smoothly through a camera's keys, and holds before the first and after the last.
type Path struct {
	keys  []scenario.CameraKey
	poses []pose
}

// NewPath takes at least one key, in the order of their ticks.
func NewPath(keys []scenario.CameraKey) Path {
	poses := make([]pose, len(keys))
	for i, key := range keys {
		poses[i] = poseOf(key.Viewpoint)
		if i > 0 { // the short way round; half a turn goes the way that it is written
			poses[i][poseBearing] = poses[i-1][poseBearing] + math.Remainder(key.Bearing-keys[i-1].Bearing, 360)
		}
	}
	return Path{keys, poses}
}

// At returns the viewpoint at a time in ticks.
func (p Path) At(tick float64) scenario.Viewpoint {
	next := sort.Search(len(p.keys), func(i int) bool { return float64(p.keys[i].Tick) > tick })
	if next == 0 || next == len(p.keys) {
		return p.keys[max(next-1, 0)].Viewpoint
	}
	last := next - 1
	span := p.span(last)
	t := (tick - float64(p.keys[last].Tick)) / span
	blend := p.poses[last]
	for i := range blend { // a cubic through both keys, with their slopes
		blend[i] += (p.poses[next][i]-blend[i])*t*t*(3-2*t) + span*t*(1-t)*((1-t)*p.slope(last, i)-t*p.slope(next, i))
	}
	return blend.viewpoint()
}

// span returns the ticks from a key to the next.
func (p Path) span(key int) float64 { return float64(p.keys[key+1].Tick - p.keys[key].Tick) }

// slope returns how fast one number changes at a key. It is 0 at the ends and where the number
// turns back, and otherwise a harmonic mean of the rates on both sides, which cannot overshoot.
func (p Path) slope(key, i int) float64 {
	if key == 0 || key == len(p.keys)-1 {
		return 0
	}
	before, after := p.span(key-1), p.span(key)
	in, out := (p.poses[key][i]-p.poses[key-1][i])/before, (p.poses[key+1][i]-p.poses[key][i])/after
	if in*out <= 0 {
		return 0
	}
	return 3 * (before + after) / ((before+2*after)/in + (2*before+after)/out)
}
