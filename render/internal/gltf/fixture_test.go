package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

// object is JSON that a test may make as wrong as it likes.
type object = map[string]any

// file builds a model.
type file struct {
	top object
	bin []byte
}

var corners = []mgl32.Vec3{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}

// triangle is a scene of node 0, with mesh 0, whose accessors 0 and 1 are corners and their normals.
func triangle() *file {
	f := &file{top: object{}}
	f.set("asset", `{"version":"2.0"}`)
	f.set("scenes", `[{"nodes":[0]}]`)
	f.set("nodes", `[{"mesh":0}]`)
	f.set("meshes", `[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1}}]}]`)
	f.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0)
	f.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1)
	return f
}

const primitivePath = "meshes.0.primitives.0."

// set puts JSON at a path such as nodes.0.mesh. An index one past the end of a list adds to it.
func (f *file) set(path, text string) *file {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		panic(text + ": " + err.Error())
	}
	put(f.top, strings.Split(path, "."), value)
	return f
}

func put(into any, path []string, value any) any {
	if len(path) == 0 {
		return value
	}
	if i, err := strconv.Atoi(path[0]); err == nil {
		list, _ := into.([]any)
		if i == len(list) {
			list = append(list, nil)
		}
		list[i] = put(list[i], path[1:], value)
		return list
	}
	fields, ok := into.(object)
	if !ok {
		fields = object{}
	}
	if fields[path[0]] = put(fields[path[0]], path[1:], value); fields[path[0]] == nil {
		delete(fields, path[0])
	}
	return fields
}

// add appends to a list at the top, and returns the index.
func (f *file) add(key, text string) string {
	list, _ := f.top[key].([]any)
	index := strconv.Itoa(len(list))
	f.set(key+"."+index, text)
	return index
}

func (f *file) view(data any) string {
	start := len(f.bin)
	var err error
	if f.bin, err = binary.Append(f.bin, binary.LittleEndian, data); err != nil {
		panic(err)
	}
	length := len(f.bin) - start
	f.bin = append(f.bin, make([]byte, -length&3)...)
	f.set("buffers.0.byteLength", strconv.Itoa(len(f.bin)))
	return f.add("bufferViews", `{"buffer":0,"byteOffset":`+strconv.Itoa(start)+`,"byteLength":`+strconv.Itoa(length)+`}`)
}

func (f *file) accessor(kind string, componentType whole, data any) string {
	count := binary.Size(data) / components[componentType].size / widths[kind]
	return f.add("accessors", `{"bufferView":`+f.view(data)+`,"type":"`+kind+`","componentType":`+
		strconv.Itoa(int(componentType))+`,"count":`+strconv.Itoa(count)+`}`)
}

func (f *file) floats(kind string, numbers ...float32) string {
	return f.accessor(kind, float, numbers)
}

func (f *file) normalized(kind string, componentType whole, data any) string {
	index := f.accessor(kind, componentType, data)
	f.set("accessors."+index+".normalized", "true")
	return index
}

func (f *file) attribute(name, accessor string) *file {
	return f.set(primitivePath+"attributes."+name, accessor)
}

// animate adds a clip of one channel.
func (f *file) animate(node, path, interpolation, values string, times ...float32) *file {
	f.add("animations", `{"channels":[{"sampler":0,"target":{"node":`+node+`,"path":"`+path+`"}}],
		"samplers":[{"input":`+f.floats("SCALAR", times...)+`,"output":`+values+`,"interpolation":"`+interpolation+`"}]}`)
	return f
}

// skinned gives the triangle joints at nodes 1 and 2, one and two along z, which share its last corner.
func (f *file) skinned() *file {
	f.set("nodes", `[{"mesh":0,"skin":0},{"translation":[0,0,1],"children":[2]},{"translation":[0,0,1]}]`)
	f.set("skins", `[{"joints":[1,2]}]`)
	f.attribute("JOINTS_0", f.accessor("VEC4", unsignedByte, []uint8{0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}))
	return f.attribute("WEIGHTS_0", f.floats("VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0))
}

// textured gives the triangle material 0, texture 0 and image 0, which is the JSON given.
func (f *file) textured(image string) *file {
	f.set("images.0", image).set("textures.0.source", "0").set("materials.0.pbrMetallicRoughness.baseColorTexture.index", "0")
	return f.set(primitivePath+"material", "0").attribute("TEXCOORD_0", f.floats("VEC2", 0, 0, 1, 0, 0, 1))
}

func (f *file) json() []byte {
	text, err := json.Marshal(f.top)
	if err != nil {
		panic(err)
	}
	return text
}

func (f *file) glb() []byte { return glbOf(f.json(), f.bin) }

func glbOf(text, bin []byte) []byte {
	text = append(slices.Clip(text), "   "[:-len(text)&3]...)
	word := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte("glTF"), word(2), word(28+len(text)+len(bin)),
		word(len(text)), []byte("JSON"), text, word(len(bin)), []byte("BIN\x00"), bin)
}

func (f *file) parse(t testing.TB) *Model {
	t.Helper()
	m, err := Parse("model.glb", f.glb())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func dataURI(data []byte) string {
	return `"data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString(data) + `"`
}

func pngOf(width, height int) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func write(t *testing.T, folder, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func posed(m *Model, clip int, seconds float64) (positions, normals []mgl32.Vec3) {
	positions, normals = make([]mgl32.Vec3, len(m.Vertices)), make([]mgl32.Vec3, len(m.Vertices))
	m.Pose(clip, seconds, positions, normals)
	return positions, normals
}

func wantNear(t *testing.T, what string, got []mgl32.Vec3, want ...mgl32.Vec3) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < 1e-3 }) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func wantAt(t *testing.T, m *Model, clip int, seconds float64, want ...mgl32.Vec3) {
	t.Helper()
	positions, _ := posed(m, clip, seconds)
	wantNear(t, "positions", positions, want...)
}

// fronts gives the way that each triangle faces at rest, by its winding.
func fronts(m *Model) (all []mgl32.Vec3) {
	p, _ := posed(m, Rest, 0)
	for c := range slices.Chunk(m.Indices, 3) {
		all = append(all, p[c[1]].Sub(p[c[0]]).Cross(p[c[2]].Sub(p[c[0]])).Normalize())
	}
	return all
}

func wantRefused(t *testing.T, err error, name, cause string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(err.Error(), name+": ") || !strings.Contains(err.Error(), cause) {
		t.Errorf("got the error %v, want one about %s with %q", err, name, cause)
	}
}

func wantWarning(t *testing.T, m *Model, text string) {
	t.Helper()
	if len(m.Warnings) != 1 || !strings.Contains(m.Warnings[0], text) {
		t.Errorf("got the warnings %q, want one with %q", m.Warnings, text)
	}
}
