package gltf

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// everything uses most of the format. Its accessors 2 to 4 are joints, weights and a morph target.
func everything() *file {
	f := triangle().skinned().morphed()
	f.animate("1", "rotation", "LINEAR", f.floats("VEC4", 0, 0, 0, 1, 0, 0, 1, 0), 0, 1)
	f.animate("0", "weights", "CUBICSPLINE", f.floats("SCALAR", 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 0, 0), 0, 1)
	f.textured(`{"bufferView":`+f.view(pngOf(2, 2))+`}`).set("textures.0.sampler", "0").set("samplers.0.wrapS", "33071")
	f.set("accessors.4.sparse", `{"count":1,"indices":{"bufferView":`+f.view([]uint8{2, 3})+`,"componentType":5121},"values":{"bufferView":1}}`)
	f.set("meshes.0.primitives.1", `{"attributes":{"POSITION":0},"mode":5}`).set("bufferViews.0.byteStride", "12")
	return f.set(primitivePath+"indices", f.accessor("SCALAR", unsignedByte, []uint8{0, 1, 2}))
}

func TestFaultIsNamed(t *testing.T) {
	everything().parse(t)
	for _, c := range []struct{ path, value, cause string }{
		{"asset", "null", "no asset.version"},
		{"asset.version", `"1.0"`, "glTF 1"},
		{"asset.version", `"3.0"`, `glTF "3.0"`},
		{"asset.minVersion", `"2.1"`, `needs glTF "2.1"`},
		{"extensionsRequired", `["KHR_draco_mesh_compression"]`, "without Draco"},
		{"extensionsRequired", `["EXT_meshopt_compression"]`, "without meshopt"},
		{"extensionsRequired", `["KHR_texture_basisu"]`, "in place of KTX2"},
		{"extensionsRequired", `["ACME_fur"]`, `"ACME_fur"`},
		{"scene", "1", "scene 1, which is out of range"},
		{"scenes.0.nodes", "[3]", "scene 0 refers to node 3"},
		{"scenes.0.nodes", "[1]", "no triangles"},
		{"nodes.0.mesh", "-1", "node 0 refers to mesh -1"},
		{"nodes.0.mesh", "0.5", `"0.5" for nodes.mesh, which must be a whole number`},
		{"nodes.0.skin", "1", "skin 1, which is out of range"},
		{"nodes.2.children", "[1]", "cycle"},
		{"nodes.0.children", "[0]", "cycle: node 0"},
		{"nodes", `[{"children":[1]},{"children":[2]},{"children":[1]}]`, "cycle: node 1"},
		{"nodes.0.children", "[2]", "node 2 has two parents, nodes 0 and 1"},
		{"nodes.1.scale", "[1,1]", "node 1: its scale has 2 numbers"},
		{"nodes.1.scale", "[1e39,1,1]", "nodes.scale, which must be a finite number"},
		{"nodes.1.scale", "[1e38,1,1]", "finite number"},
		{"skins.0.joints", "[1]", "joint 1 of mesh 0 is out of range"},
		{"skins.0.inverseBindMatrices", "0", "MAT4 is needed"},
		{primitivePath + "material", "7", "mesh 0 refers to material 7"},
		{primitivePath + "mode", "7", "mode 7"},
		{primitivePath + "indices", "0", "unsigned integers"},
		{primitivePath + "attributes.WEIGHTS_0", "null", "no WEIGHTS_0"},
		{"accessors.0.count", "2", "vertex index 2 is out of range"},
		{"accessors.1.count", "2", "NORMAL has 2 elements, but POSITION has 3"},
		{"accessors.0.byteOffset", "4", "needs bytes 4 to 40 of buffer view 0, which has 36"},
		{"accessors.0.componentType", "5124", "componentType 5124"},
		{"accessors.4.sparse.indices.byteOffset", "1", "sparse: index 3 is out of range"},
		{"bufferViews.0.byteStride", "4", "byteStride"},
		{"bufferViews.0.byteLength", "9999", "buffer view 0 is out of range"},
		{"buffers.0.byteLength", "9999", "truncated"},
		{"textures.0.source", "1", "texture 0 refers to image 1"},
		{"materials.0.alphaMode", `"CLEAR"`, `alphaMode "CLEAR"`},
		{"animations.0.channels.0.sampler", "1", "animation 0 refers to sampler 1"},
		{"animations.0.samplers.0.interpolation", `"CUBICSPLINE"`, "2 keys need 6 values"},
		{"animations.0.samplers.0.interpolation", `"SMOOTH"`, `"SMOOTH"`},
	} {
		_, err := Parse("model.glb", everything().set(c.path, c.value).glb())
		wantRefused(t, err, "model.glb", c.cause)
	}
}

func TestBadNumbersAreRefused(t *testing.T) {
	for cause, spoil := range map[string]func(f *file){
		"NaN, which is not a finite": func(f *file) { binary.LittleEndian.PutUint32(f.bin, math.Float32bits(float32(math.NaN()))) },
		"+Inf, which is not a finite": func(f *file) {
			f.animate("0", "scale", "STEP", f.floats("VEC3", 1, float32(math.Inf(1)), 1), 0)
		},
		"go backwards":           func(f *file) { f.animate("0", "scale", "STEP", "0", 0, 2, 1) },
		"more than 3600 seconds": func(f *file) { f.animate("0", "scale", "STEP", "0", 0, 2, 1e30) },
	} {
		f := triangle()
		spoil(f)
		_, err := Parse("model.glb", f.glb())
		wantRefused(t, err, "model.glb", cause)
	}
}

func TestOtherFilesAreToldApart(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                     "empty",
		"Kaydara FBX Binary":                   "not a .glb or .gltf",
		"version https://git-lfs.example/":     "Git LFS",
		"glTF\x01\x00\x00\x00\x0c\x00\x00\x00": "glTF 1",
		"glTF\x02\x00\x00\x00\x00\x00\x00\x00": "no JSON",
		`{"scene":"main","nodes":{"a":{}},"asset":{"version":1}}`: "glTF 1",
		"{\n\"asset\": {},\n}": "line 3",
	} {
		_, err := Parse("model.glb", []byte(text))
		wantRefused(t, err, "model.glb", cause)
	}
}

func TestEveryTruncationIsCalledOne(t *testing.T) {
	for _, whole := range [][]byte{everything().glb(), everything().json()} {
		for length := len(glbMagic); length < len(whole); length += 3 {
			_, err := Parse("cut", whole[:length])
			wantRefused(t, err, "cut", "truncated")
		}
	}
}

func listOf(entry string, count int) string {
	return "[" + strings.Repeat(entry+",", count-1) + entry + "]"
}

func TestClaimsPastTheLimitsTakeLittleMemory(t *testing.T) {
	claim := func(kind string, componentType, count int) string {
		return fmt.Sprintf(`{"type":%q,"componentType":%d,"count":%d}`, kind, componentType, count)
	}
	vast := pngOf(1, 1)
	binary.BigEndian.PutUint64(vast[16:], 30000<<32|30000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	chain := triangle()
	for i := range mostDepth {
		chain.set(fmt.Sprintf("nodes.%d.children", i), fmt.Sprintf("[%d]", i+1))
	}
	plain := func(key, value string) []byte {
		return []byte(`{"asset":{"version":"2.0"},"` + key + `":` + value + `}`)
	}
	for _, c := range []struct {
		what string
		data []byte
	}{
		{"vertices", triangle().set("accessors.0", claim("VEC3", float, 2e9)).glb()},
		{"vertices", triangle().set("accessors.0", claim("VEC3", float, 3000)).attribute("NORMAL", "0").
			set("scenes", "null").set("nodes", listOf(`{"mesh":0}`, 1000)).glb()},
		{"triangles", triangle().set("accessors.2", claim("SCALAR", unsignedInt, 2e9)).set(primitivePath+"indices", "2").glb()},
		{"keys", triangle().animate("0", "scale", "STEP", "0", 0).set("accessors.2", claim("SCALAR", float, 2e9)).glb()},
		{"numbers", triangle().skinned().set("accessors.4", claim("MAT4", float, 2e9)).set("skins.0.inverseBindMatrices", "4").glb()},
		{"pixels", triangle().textured(`{"uri":` + dataURI(vast) + `}`).glb()},
		{"claims 1999998 elements", triangle().set("accessors.0", claim("VEC3", float, 1_999_998)).glb()},
		{"buffers or images", plain("images", listOf("{}", mostParts+1))},
		{"levels of nodes", chain.set(fmt.Sprint("nodes.", mostDepth), "{}").glb()},
		{"nodes", plain("nodes", listOf("{}", mostNodes+1))},
		{"entries in one list", plain("nodes", listOf("0", mostListEntries+1))},
		{"entries in the lists", plain("skins", listOf(`{"joints":`+listOf("0", 1000)+`}`, mostEntries/1000))},
		{"levels of brackets", plain("extras", strings.Repeat("[", 1e6))},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse("vast.glb", c.data)
		runtime.ReadMemStats(&after)
		wantRefused(t, err, "vast.glb", " "+c.what)
		if taken := after.TotalAlloc - before.TotalAlloc; taken > 100<<20 {
			t.Errorf("too many %s took %d MiB", c.what, taken>>20)
		}
	}
}

// wantSoundOrRefused holds whatever is read to what its users rely on, and reports whether it was read.
func wantSoundOrRefused(t *testing.T, data []byte) bool {
	t.Helper()
	m, err := Parse("model", data)
	if err != nil {
		wantRefused(t, err, "model", "")
		return false
	}
	if len(m.Indices) == 0 || len(m.Indices)%3 != 0 || int(slices.Max(m.Indices)) >= len(m.Vertices) {
		t.Fatalf("indices %v of %d vertices, from %q", m.Indices, len(m.Vertices), data)
	}
	for clip := Rest; clip < len(m.Clips); clip++ {
		positions, normals := posed(m, clip, 0.4)
		for i, v := range m.Vertices {
			sum := float64(positions[i].Len() + v.UV.Len() + v.Color.Len())
			if length := normals[i].Len(); math.IsNaN(sum) || math.IsInf(sum, 0) || !(length > 0.999 && length < 1.001) || v.Material >= len(m.Materials) {
				t.Fatalf("vertex %v at %v facing %v, from %q", v, positions[i], normals[i], data)
			}
		}
	}
	return true
}

// paths lists every place in some JSON.
func paths(prefix string, value any) (all []string) {
	switch value := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			all = append(append(all, prefix+key), paths(prefix+key+".", value[key])...)
		}
	case []any:
		for i, entry := range value {
			all = append(append(all, fmt.Sprint(prefix, i)), paths(fmt.Sprint(prefix, i, "."), entry)...)
		}
	}
	return all
}

func TestAnyValueInAnyPlaceIsReadOrRefused(t *testing.T) {
	for _, path := range paths("", everything().top) {
		f := everything()
		for _, value := range []string{"-1", "0", "2147483647", "[]", "{}", "null"} {
			wantSoundOrRefused(t, f.set(path, value).glb())
		}
	}
}

func TestMutatedFilesAreReadOrRefused(t *testing.T) {
	f, random := everything(), rand.New(rand.NewPCG(1, 2))
	original := f.json()
	numbers := regexp.MustCompile(`\b\d+\b`).FindAllIndex(original, -1)
	values := strings.Fields("-1 0 1 2 3 4 5 6 12 5120 5123 5126 1e9 1e-30")
	const rounds = 2000
	read := 0
	for range rounds {
		at, bin := numbers[random.IntN(len(numbers))], slices.Clone(f.bin)
		text := slices.Concat(original[:at[0]], []byte(values[random.IntN(len(values))]), original[at[1]:])
		for range random.IntN(8) {
			bin[random.IntN(len(bin))] = byte(random.Uint32())
		}
		data := glbOf(text, bin)
		if random.IntN(4) == 0 {
			data[random.IntN(len(data))] ^= 1 << random.IntN(8)
		}
		if wantSoundOrRefused(t, data) {
			read++
		}
	}
	if read < rounds/10 || read > rounds*9/10 {
		t.Errorf("%d of %d were read, so one outcome is hardly tested", read, rounds)
	}
}

func FuzzParse(f *testing.F) {
	model := everything()
	f.Add(model.glb())
	f.Add(model.set("buffers.0.uri", dataURI(model.bin)).json())
	f.Fuzz(func(t *testing.T, data []byte) { wantSoundOrRefused(t, data) })
}

// FuzzParts gets past the lengths of a .glb, and the Base64 of a .gltf.
func FuzzParts(f *testing.F) {
	model := everything()
	f.Add(model.json(), model.bin)
	f.Fuzz(func(t *testing.T, text, bin []byte) { wantSoundOrRefused(t, glbOf(text, bin)) })
}
