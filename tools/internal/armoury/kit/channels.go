package kit

import (
	"fmt"
	"math"
	"slices"
)

// unchanged is the most by which two values of a channel differ and are the same.
const unchanged = 1e-6

func alike(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(a, b float64) bool { return math.Abs(a-b) <= unchanged })
}

func scaleOf(p Place) []float64 { return slices.Repeat([]float64{1 - p.Shrunk}, 3) }

var paths = []struct {
	name, kind string
	value      func(Place) []float64
}{
	{"rotation", "VEC4", func(p Place) []float64 { return append(p.Turn.V[:], p.Turn.W) }},
	{"translation", "VEC3", func(p Place) []float64 { return p.At[:] }},
	{"scale", "VEC3", scaleOf},
}

// clip leaves out what stays as the file stores it, but for one channel that gives the clip its length.
func (w *writer) clip(c clip) {
	a := animation{Name: c.name}
	for _, b := range w.model.bones {
		stored := w.local(w.model.clips[0].poses[0], b)
		places, turn := make([]Place, len(c.poses)), stored.Turn
		for i, p := range c.poses {
			places[i] = w.local(p, b)
			turn = nearest(places[i].Turn, turn)
			places[i].Turn = turn
		}
		for _, path := range paths {
			var values [][]float64
			for _, place := range places {
				values = append(values, path.value(place))
			}
			if a.Channels == nil || slices.ContainsFunc(values, func(v []float64) bool { return !alike(v, path.value(stored)) }) {
				a.Channels = append(a.Channels, channel{len(a.Samplers), target{b.index, path.name}})
				a.Samplers = append(a.Samplers, w.sampler(path.kind, c.seconds, values))
			}
		}
	}
	w.Animations = append(w.Animations, a)
}

// sampler takes values at even steps, and drops those amid a run of the same.
func (w *writer) sampler(kind string, seconds float64, values [][]float64) sampler {
	var times, kept []float32
	last := len(values) - 1
	for i, v := range values {
		if i == 0 || i == last || !alike(v, values[i-1]) || !alike(v, values[i+1]) {
			times, kept = append(times, float32(seconds*float64(i)/float64(last))), append(kept, narrow(v...)...)
		}
	}
	key := fmt.Sprint(times)
	if _, known := w.times[key]; !known {
		w.times[key] = w.bounded("SCALAR", forOther, times)
	}
	return sampler{w.times[key], w.floats(kind, forOther, kept)}
}
