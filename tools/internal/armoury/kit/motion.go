package kit

import (
	"maps"
	"math"
)

// Control names something that an animator sets, such as where a hand is.
type Control string

// Stance is a setting of controls. Those that it lacks are zero.
type Stance map[Control]Vec

// With is a copy in which some controls are replaced.
func (s Stance) With(changes Stance) Stance {
	out := maps.Clone(s)
	maps.Copy(out, changes)
	return out
}

// Plus is a copy in which some controls are added to.
func (s Stance) Plus(changes Stance) Stance {
	out := maps.Clone(s)
	for control, by := range changes {
		out[control] = out[control].Add(by)
	}
	return out
}

// Key sets some controls at a share of a clip.
type Key struct {
	At float64
	Is Stance
}

// Play is the stance at a share of a clip that begins in start. Each control passes smoothly through
// the keys that name it, never overshoots them, and stays at the last.
func Play(start Stance, keys []Key, share float64) Stance {
	tracks := map[Control][]Key{}
	for _, key := range keys {
		for control := range key.Is {
			if tracks[control] == nil {
				tracks[control] = []Key{{0, start}}
			}
			tracks[control] = append(tracks[control], key)
		}
	}
	out := maps.Clone(start)
	for control, track := range tracks {
		var v Vec
		for axis := range v {
			v[axis] = curve(len(track), share, func(i int) (float64, float64) { return track[i].At, track[i].Is[control][axis] })
		}
		out[control] = v
	}
	return out
}

// PlayAndReturn is Play for a clip that ends as it began.
func PlayAndReturn(start Stance, keys []Key, share float64) Stance {
	end := Stance{}
	for _, key := range keys {
		for control := range key.Is {
			end[control] = start[control]
		}
	}
	return Play(start, append(keys[:len(keys):len(keys)], Key{1, end}), share)
}

// curve is a monotone cubic through n knots, level at the first and the last.
func curve(n int, at float64, knot func(i int) (time, value float64)) float64 {
	chord := func(i int) float64 {
		t0, v0 := knot(i)
		t1, v1 := knot(i + 1)
		return (v1 - v0) / (t1 - t0)
	}
	slope := func(i int) float64 {
		if i == 0 || i == n-1 || chord(i-1)*chord(i) <= 0 {
			return 0
		}
		return 2 / (1/chord(i-1) + 1/chord(i))
	}
	for i := range n - 1 {
		t0, v0 := knot(i)
		if t1, v1 := knot(i + 1); at < t1 {
			return hermite(v0, v1, slope(i)*(t1-t0), slope(i+1)*(t1-t0), (at-t0)/(t1-t0))
		}
	}
	_, last := knot(n - 1)
	return last
}

func hermite(from, to, leaving, arriving, t float64) float64 {
	return from + (to-from)*t*t*(3-2*t) + leaving*t*(1-t)*(1-t) - arriving*t*t*(1-t)
}

// Ease rises smoothly from 0 at from to 1 at to.
func Ease(from, to, at float64) float64 {
	return hermite(0, 1, 0, 0, min(max((at-from)/(to-from), 0), 1))
}

// Wave is a cosine with a period of 1.
func Wave(phase float64) float64 { return math.Cos(2 * math.Pi * phase) }

// Gait is how a foot moves under a body that walks on the spot.
type Gait struct {
	Stride  float64 // the ground covered in a cycle
	Planted float64 // the share of a cycle for which the foot is down
	Lift    float64
}

// Foot is how far the foot is from the middle of its step, at a phase since it landed. It also gives
// the phase as one from 0 to 1 on the ground, and on from 1 to 2 in the air.
func (g Gait) Foot(phase float64) (offset Vec, step float64) {
	phase -= math.Floor(phase)
	half := g.Stride * g.Planted / 2
	if phase < g.Planted {
		return Vec{0, 0, half - g.Stride*phase}, phase / g.Planted
	}
	t := (phase - g.Planted) / (1 - g.Planted)
	// It leaves and lands moving backward, though slower than the ground, or it would swing out of reach.
	// It rises steeply, so that it is plain when it is down.
	drift := -0.4 * g.Stride * (1 - g.Planted)
	return Vec{0, g.Lift * t * (1 - t) * (5.5 - 3*t), hermite(-half, half, drift, drift, t)}, 1 + t
}
