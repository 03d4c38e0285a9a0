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
	times map[string]int // the accessors of times, which channels share
}

// GLB is the model as a glTF binary. It must have a clip.
func (m *Model) GLB() ([]byte, error) {
	if len(m.bones) > math.MaxUint8+1 {
		return nil, fmt.Errorf("model %s: %d bones are too many to number in a byte", m.Name, len(m.bones))
	}
	w := &writer{model: m, times: map[string]int{}}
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
		n := node{Name: b.name, Translation: narrow(place.At[:]...), Rotation: quaternion(place.Turn)}
		if place.Shrunk > unchanged {
			n.Scale = narrow(scaleOf(place)...)
		}
		w.Nodes = append(w.Nodes, n)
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
		back := Place{Turn: parent.Turn.Inverse(), Shrunk: 1 - 1/(1-parent.Shrunk)}
		place.At = place.At.Sub(parent.At)
		place = back.Then(place)
	}
	return Place{place.At.Mul(w.model.Scale), nearest(place.Turn.Normalize(), mgl64.QuatIdent()), place.Shrunk}
}

func (w *writer) mesh(m *mesh) {
	var positions, normals []float32
	var joints, shares []byte
	for _, v := range m.vertices {
		at := v.at.Mul(w.model.Scale)
		positions = append(positions, narrow(at[:]...)...)
		normals = append(normals, narrow(v.normal[:]...)...)
		second := v.weights.second.index
		if v.weights.share == 0 {
			second = 0 // as glTF asks of a joint with no weight
		}
		joints = append(joints, byte(v.weights.first.index), byte(second), 0, 0)
		share := byte(math.Round(v.weights.share * math.MaxUint8))
		shares = append(shares, math.MaxUint8-share, share, 0, 0)
	}
	fours := accessor{ComponentType: unsignedByte, Type: "VEC4", Count: len(m.vertices)}
	attributes := map[string]int{"POSITION": w.bounded("VEC3", forVertices, positions), "JOINTS_0": w.accessor(fours, forVertices, joints)}
	fours.Normalized = true
	attributes["WEIGHTS_0"] = w.accessor(fours, forVertices, shares)
	if !w.model.Flat {
		attributes["NORMAL"] = w.floats("VEC3", forVertices, normals)
	}
	w.Meshes[0].Primitives = append(w.Meshes[0].Primitives, primitive{
		Attributes: attributes,
		Indices:    w.shorts("SCALAR", forIndices, m.indices),
		Material:   len(w.Materials),
	})
	colour := m.material.Color.Vec4(1)
	w.Materials = append(w.Materials, namedMaterial{m.material.Name, pbr{BaseColorFactor: narrow(colour[:]...)}})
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
