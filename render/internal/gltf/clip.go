package gltf

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl32"
)

// property is what a channel moves.
type property uint8

const (
	translation property = iota
	rotation
	scale
	morphWeights
)

var properties = map[string]property{"translation": translation, "rotation": rotation, "scale": scale, "weights": morphWeights}

type interpolation uint8

const (
	linear interpolation = iota
	step
	cubic
)

var interpolations = map[string]interpolation{"": linear, "LINEAR": linear, "STEP": step, "CUBICSPLINE": cubic}

// channel is the keys of one property of one node.
type channel struct {
	node          int
	property      property
	interpolation interpolation
	times         []float32
	values        []float32 // a cubic key is a tangent in, a value and a tangent out
}

func (r *reader) readClips() error {
	rising := map[whole]bool{} // channels often share their times
	for i, animation := range r.doc.Animations {
		clip := Clip{Name: animation.Name}
		var channels []channel
		for j, from := range animation.Channels {
			moved, known := properties[from.Target.Path]
			if from.Target.Node == nil || !known {
				continue // an extension's
			}
			c := channel{node: int(*from.Target.Node), property: moved}
			if err := r.readKeys(&c, animation.Samplers[from.Sampler], rising); err != nil {
				return fmt.Errorf("animation %d, channel %d: %w", i, j, err)
			}
			if len(c.times) > 0 {
				clip.Seconds = max(clip.Seconds, float64(c.times[len(c.times)-1]))
			}
			if len(c.values) > 0 {
				channels = append(channels, c)
			}
		}
		if clip.Seconds > mostSeconds {
			return fmt.Errorf("animation %d: %w", i, limitError{"seconds", mostSeconds})
		}
		r.model.Clips = append(r.model.Clips, clip)
		r.rig.clips = append(r.rig.clips, channels)
	}
	return nil
}

// readKeys leaves a channel without values if it has nothing to move.
func (r *reader) readKeys(c *channel, from samplerJSON, rising map[whole]bool) (err error) {
	var known bool
	if c.interpolation, known = interpolations[from.Interpolation]; !known {
		return fmt.Errorf("its interpolation %q is not LINEAR, STEP or CUBICSPLINE", brief(from.Interpolation))
	}
	if r.count(from.Input) > mostKeys {
		return limitError{"keys", mostKeys}
	}
	if c.times, err = r.floats(from.Input, "SCALAR"); err != nil {
		return err
	}
	if !rising[from.Input] && !slices.IsSorted(c.times) {
		return fmt.Errorf("the times in accessor %d go backwards", from.Input)
	}
	rising[from.Input] = true
	kind, elements := "VEC3", len(c.times)
	switch c.property {
	case rotation:
		kind = "VEC4"
	case morphWeights:
		kind, elements = "SCALAR", elements*r.rig.nodes[c.node].weights
	}
	if c.interpolation == cubic {
		elements *= 3
	}
	if elements == 0 {
		return nil
	}
	if count := r.count(from.Output); count != elements {
		return fmt.Errorf("its %d keys need %d values, but accessor %d has %d", len(c.times), elements, from.Output, count)
	}
	c.values, err = r.floats(from.Output, kind)
	return err
}

// sample writes the channel's value at a time.
func (c *channel) sample(value []float32, seconds float32) {
	width := len(value)
	element := func(i int) []float32 { return c.values[i*width:][:width] }
	next := sort.Search(len(c.times), func(i int) bool { return c.times[i] > seconds })
	key := max(next-1, 0)
	if next == 0 || next == len(c.times) || c.interpolation == step {
		if c.interpolation == cubic {
			key = 3*key + 1
		}
		copy(value, element(key))
		return
	}
	span := c.times[next] - c.times[key]
	t := (seconds - c.times[key]) / span
	switch {
	case c.interpolation == cubic:
		from, leaving, arriving, to := element(3*key+1), element(3*key+2), element(3*next), element(3*next+1)
		ease := t * t * (3 - 2*t)
		for i := range value {
			value[i] = (1-ease)*from[i] + ease*to[i] + span*t*(1-t)*((1-t)*leaving[i]-t*arriving[i])
		}
	case c.property == rotation:
		turned := slerp(mgl32.Vec4(element(key)), mgl32.Vec4(element(next)), t)
		copy(value, turned[:])
	default:
		from, to := element(key), element(next)
		for i := range value {
			value[i] = from[i] + t*(to[i]-from[i])
		}
	}
}

// slerp turns the shorter way, at an even speed. Its result may have any length.
func slerp(from, to mgl32.Vec4, t float32) mgl32.Vec4 {
	cosine := from.Dot(to)
	if cosine < 0 {
		to, cosine = to.Mul(-1), -cosine
	}
	a, b := 1-t, t
	if cosine < 0.9999 {
		angle := math.Acos(float64(cosine))
		a, b = float32(math.Sin(float64(a)*angle)), float32(math.Sin(float64(b)*angle))
	}
	return from.Mul(a).Add(to.Mul(b))
}
