package kit

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

type writer struct {
	document
	model *Model
	data  []byte
}

// GLB is the model as a glTF binary. It must have a clip.
func (m *Model) GLB() ([]byte, error) {
	w := &writer{model: m}
	w.Asset = asset{Version: "2.0", Generator: "Myriad's armoury"}
	w.skeleton()
	w.Meshes = make([]primitives, 1)
	for _, mesh := range m.meshes {
		w.mesh(mesh)
	}
	for _, c := range m.clips {
		w.clip(c)
	}
	w.Buffers = []buffer{{len(w.data)}}

	text, err := json.Marshal(w.document)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", m.Name, err)
	}
	text = pad(text, ' ')
	word := binary.LittleEndian.AppendUint32
	const headers = 12 + 8 + 8
	return slices.Concat(
		word(word([]byte("glTF"), 2), uint32(headers+len(text)+len(w.data))),
		word(nil, uint32(len(text))), []byte("JSON"), text,
		word(nil, uint32(len(w.data))), []byte("BIN\x00"), w.data,
	), nil
}

// skeleton writes a node for each bone, one over them all, as glTF asks, and one for the mesh.
func (w *writer) skeleton() {
	var joints []int
	var inverses []float32
	root := node{Name: "skeleton"}
	for _, b := range w.model.bones {
		place := w.local(w.model.clips[0].poses[0], b)
		w.Nodes = append(w.Nodes, node{Name: b.name, Translation: narrow(place.At[:]...), Rotation: quaternion(place.Turn)})
		parent := &root
		if b.parent != nil {
			parent = &w.Nodes[b.parent.index]
		}
		parent.Children = append(parent.Children, b.index)
		joints = append(joints, b.index)
		inverse := mgl64.Translate3D(b.At.Mul(-w.model.Scale).Elem())
		inverses = append(inverses, narrow(inverse[:]...)...)
	}
	w.Scenes = []scene{{[]int{len(w.Nodes), len(w.Nodes) + 1}}}
	w.Nodes = append(w.Nodes, root, node{Name: w.model.Name, Mesh: new(int), Skin: new(int)})
	w.Skins = []skin{{joints, w.floats("MAT4", forOther, inverses)}}
}

// local is a bone's place in its parent's axes.
func (w *writer) local(p Pose, b *Bone) Place {
	place := p.Of(b)
	if b.parent != nil {
		parent := p.Of(b.parent)
		back := parent.Turn.Inverse()
		place = Place{back.Rotate(place.At.Sub(parent.At)), back.Mul(place.Turn)}
	}
	return Place{place.At.Mul(w.model.Scale), nearest(place.Turn.Normalize(), mgl64.QuatIdent())}
}

func (w *writer) mesh(m *mesh) {
	var positions, normals, shares []float32
	var joints []uint16
	for _, v := range m.vertices {
		at := v.at.Mul(w.model.Scale)
		positions = append(positions, narrow(at[:]...)...)
		normals = append(normals, narrow(v.normal[:]...)...)
		second := v.weights.second.index
		if v.weights.share == 0 {
			second = 0 // as glTF asks of a joint with no weight
		}
		joints = append(joints, uint16(v.weights.first.index), uint16(second), 0, 0)
		shares = append(shares, narrow(1-v.weights.share, v.weights.share, 0, 0)...)
	}
	w.Meshes[0].Primitives = append(w.Meshes[0].Primitives, primitive{
		Attributes: map[string]int{
			"POSITION":  w.bounded("VEC3", forVertices, positions),
			"NORMAL":    w.floats("VEC3", forVertices, normals),
			"JOINTS_0":  w.shorts("VEC4", forVertices, joints),
			"WEIGHTS_0": w.floats("VEC4", forVertices, shares),
		},
		Indices:  w.shorts("SCALAR", forIndices, m.indices),
		Material: len(w.Materials),
	})
	colour := m.material.Color.Vec4(1)
	w.Materials = append(w.Materials, namedMaterial{m.material.Name, pbr{BaseColorFactor: narrow(colour[:]...)}})
}

func (w *writer) clip(c clip) {
	var times []float32
	for i := range c.poses {
		times = append(times, float32(c.seconds*float64(i)/float64(len(c.poses)-1)))
	}
	a, input := animation{Name: c.name}, w.bounded("SCALAR", forOther, times)
	animate := func(b *Bone, path, kind string, values []float32) {
		a.Channels = append(a.Channels, channel{len(a.Samplers), target{b.index, path}})
		a.Samplers = append(a.Samplers, sampler{input, w.floats(kind, forOther, values)})
	}
	for _, b := range w.model.bones {
		var translations, rotations []float32
		stored, moves := w.local(w.model.clips[0].poses[0], b), false
		turn := stored.Turn
		for _, p := range c.poses {
			place := w.local(p, b)
			turn = nearest(place.Turn, turn)
			moves = moves || place.At.Sub(stored.At).Len() > 1e-6
			translations = append(translations, narrow(place.At[:]...)...)
			rotations = append(rotations, quaternion(turn)...)
		}
		animate(b, "rotation", "VEC4", rotations)
		if moves {
			animate(b, "translation", "VEC3", translations)
		}
	}
	w.Animations = append(w.Animations, a)
}

// bounded is floats for the accessors that must state their least and greatest values.
func (w *writer) bounded(kind string, use int, values []float32) int {
	index, width := w.floats(kind, use, values), widths[kind]
	a := &w.Accessors[index]
	a.Min, a.Max = slices.Clone(values[:width]), slices.Clone(values[:width])
	for i, v := range values {
		a.Min[i%width], a.Max[i%width] = min(a.Min[i%width], v), max(a.Max[i%width], v)
	}
	return index
}

func (w *writer) floats(kind string, use int, values []float32) int {
	var data []byte
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, math.Float32bits(v))
	}
	return w.accessor(accessor{ComponentType: float, Type: kind, Count: len(values) / widths[kind]}, use, data)
}

func (w *writer) shorts(kind string, use int, values []uint16) int {
	var data []byte
	for _, v := range values {
		data = binary.LittleEndian.AppendUint16(data, v)
	}
	return w.accessor(accessor{ComponentType: unsignedShort, Type: kind, Count: len(values) / widths[kind]}, use, data)
}

func (w *writer) accessor(a accessor, use int, data []byte) int {
	a.BufferView = len(w.BufferViews)
	w.BufferViews = append(w.BufferViews, bufferView{ByteOffset: len(w.data), ByteLength: len(data), Target: use})
	w.data = pad(append(w.data, data...), 0)
	w.Accessors = append(w.Accessors, a)
	return len(w.Accessors) - 1
}

func pad(data []byte, with byte) []byte {
	for len(data)%4 != 0 {
		data = append(data, with)
	}
	return data
}

func narrow(values ...float64) []float32 {
	out := make([]float32, len(values))
	for i, v := range values {
		out[i] = float32(v)
	}
	return out
}

func quaternion(q mgl64.Quat) []float32 { return narrow(q.V[0], q.V[1], q.V[2], q.W) }
