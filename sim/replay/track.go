package replay

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// track is the path of a recorded camera, by time.
type track []key

// key is a frame's camera, as a file has it.
type key struct {
	Tick uint32
	Lag  float32 // of the frame, before that tick
	Pose pose
}

type pose struct {
	X, Y                            int32
	Distance, Bearing, Pitch, Field float32
}

const usualField = 40 // degrees, for a Field of 0

func poseOf(v scenario.Viewpoint) pose {
	return pose{int32(v.Target.X), int32(v.Target.Y), float32(v.Distance), float32(v.Bearing), float32(v.Pitch), float32(cmp.Or(v.Field, usualField))}
}

func (k key) time() float64 { return float64(k.Tick) - float64(k.Lag) }

// drawable is false for any number that is none.
func (k key) drawable() bool {
	p := k.Pose
	return k.Lag >= 0 && k.Lag <= 1 && p.Distance > 0 && p.Distance <= math.MaxFloat32 && math.Abs(float64(p.Bearing)) <= math.MaxFloat32 &&
		p.Pitch > 0 && p.Pitch <= 90 && p.Field > 0 && p.Field < 180
}

// extend reads a section's keys.
func (t track) extend(data []byte) (track, error) {
	size := binary.Size(key{})
	if len(data)%size != 0 {
		return nil, errors.New("a key breaks off")
	}
	keys := make([]key, len(data)/size)
	if _, err := binary.Decode(data, binary.LittleEndian, keys); err != nil {
		return nil, err
	}
	for _, k := range keys {
		if !k.drawable() || len(t) > 0 && k.Tick <= t[len(t)-1].Tick {
			return nil, fmt.Errorf("the key of tick %d is out of order, or sees nothing", k.Tick)
		}
		t = append(t, k)
	}
	return t, nil
}

// before returns the keys of earlier ticks.
func (t track) before(tick scenario.Tick) track {
	return t[:sort.Search(len(t), func(i int) bool { return t[i].Tick >= uint32(tick) })]
}

// at moves evenly from key to key, and stands still outside them.
func (t track) at(time float64) scenario.Viewpoint {
	if len(t) == 0 {
		return scenario.Viewpoint{}
	}
	next := sort.Search(len(t), func(i int) bool { return t[i].time() > time })
	from, to, share := t[max(next-1, 0)], t[min(next, len(t)-1)], 0.0
	if span := to.time() - from.time(); span > 0 {
		share = (time - from.time()) / span
	}
	a, b := from.Pose, to.Pose
	along := func(a, b int32) navmesh.Length {
		return navmesh.Length(math.Round(float64(a) + share*(float64(b)-float64(a))))
	}
	between := func(a, b float32) float64 {
		return min(max(float64(a)+share*(float64(b)-float64(a)), float64(min(a, b))), float64(max(a, b)))
	}
	return scenario.Viewpoint{
		Target: navmesh.Point{X: along(a.X, b.X), Y: along(a.Y, b.Y)}, Distance: between(a.Distance, b.Distance),
		Bearing: float64(a.Bearing) + share*math.Remainder(float64(b.Bearing)-float64(a.Bearing), 360),
		Pitch:   between(a.Pitch, b.Pitch), Field: between(a.Field, b.Field),
	}
}

// tracer picks the keys of a camera's frames: the last of each tick, and of a stay only the first and the last.
type tracer struct {
	keys []key // to be written
	// Nil until there has been one.
	latest *key // of a tick that may have more frames
	last   *key // of the tick before that
	kept   bool // last is among the keys
}

func (t *tracer) see(k key) {
	if t.latest != nil && t.latest.Tick != k.Tick {
		t.settle()
	}
	t.latest = &k
}

// settle takes the latest frame for the last of its tick.
func (t *tracer) settle() {
	if t.latest == nil {
		return
	}
	moved := t.last == nil || t.last.Pose != t.latest.Pose
	if moved && t.last != nil && !t.kept {
		t.keys = append(t.keys, *t.last)
	}
	if moved {
		t.keys = append(t.keys, *t.latest)
	}
	t.last, t.latest, t.kept = t.latest, nil, moved
}

// take returns the keys so far, encoded.
func (t *tracer) take() []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, t.keys) // a key has a fixed size
	t.keys = t.keys[:0]
	return data
}
