package gltf

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

type vec = mgl32.Vec3

var forward = vec{0, 0, 1}

func TestNodesComposeMatricesAndParts(t *testing.T) {
	m := triangle().set("nodes", `[{"children":[1],"matrix":[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,5,1]},
		{"mesh":0,"translation":[1,0,0],"rotation":[0,0,0.70710678,0.70710678],"scale":[2,3,1]}]`).parse(t)
	wantAt(t, m, Rest, 0, vec{1, 0, 5}, vec{3, 2, 5}, vec{-2, 0, 5})
}

func TestOnlyTheDefaultSceneIsShown(t *testing.T) {
	f := triangle().set("nodes.1", `{"mesh":0,"translation":[0,0,1]}`).set("scenes.1.nodes", "[1]")
	second := []vec{{0, 0, 1}, {1, 0, 1}, {0, 1, 1}}
	wantAt(t, f.parse(t), Rest, 0, corners...)
	wantAt(t, f.set("scene", "1.0").parse(t), Rest, 0, second...)

	both := f.set("scene", "null").set("scenes", "null").parse(t)
	wantAt(t, both, Rest, 0, slices.Concat(corners, second)...)
	if want := []uint32{0, 1, 2, 3, 4, 5}; !slices.Equal(both.Indices, want) {
		t.Errorf("a mesh at two nodes has the indices %v", both.Indices)
	}
	wantAt(t, f.set("nodes", "null").parse(t), Rest, 0, corners...)
}

func TestStripsAndFansKeepTheirWinding(t *testing.T) {
	for mode, indices := range map[string][]uint16{"4": {0, 1, 2, 2, 1, 3}, "5": {0, 1, 2, 3, 3}, "6": {0, 1, 3, 2}} {
		f := triangle().attribute("NORMAL", "null")
		f.attribute("POSITION", f.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0))
		f.set(primitivePath+"mode", mode).set(primitivePath+"indices", f.accessor("SCALAR", unsignedShort, indices))
		wantNear(t, "mode "+mode, fronts(f.parse(t)), forward, forward)
	}
}

func TestPointsAndLinesAreSkippedWithAWarning(t *testing.T) {
	m := triangle().set("meshes.0.primitives.1", `{"attributes":{"POSITION":0},"mode":1}`).
		set("meshes.0.primitives.2", `{"attributes":{"POSITION":0},"mode":0}`).parse(t)
	wantAt(t, m, Rest, 0, corners...)
	wantWarning(t, m, "points and lines")
}

func TestUnusedVerticesAreDropped(t *testing.T) {
	f := triangle()
	shared := f.floats("VEC3", 9, 9, 9, 0, 0, 0, 1, 0, 0, 8, 8, 8, 0, 1, 0)
	f.attribute("POSITION", shared).attribute("NORMAL", shared)
	m := f.set(primitivePath+"indices", f.accessor("SCALAR", unsignedInt, []uint32{4, 1, 2})).parse(t)
	wantAt(t, m, Rest, 0, corners...)
	wantNear(t, "front", fronts(m), forward)
}

func TestMissingNormalsAreFlat(t *testing.T) {
	f := triangle().attribute("NORMAL", "null")
	f.attribute("POSITION", f.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1))
	f.set(primitivePath+"indices", f.accessor("SCALAR", unsignedByte, []uint8{0, 1, 2, 0, 2, 3}))
	_, normals := posed(f.parse(t), Rest, 0)
	wantNear(t, "normals", normals, forward, forward, forward, vec{1, 0, 0}, vec{1, 0, 0}, vec{1, 0, 0})
}

func TestMirroredTrianglesStillFaceTheirNormals(t *testing.T) {
	for name, f := range map[string]*file{
		"node":  triangle().set("nodes.0.scale", "[-1,1,1]"),
		"flat":  triangle().set("nodes.0.scale", "[-1,1,1]").attribute("NORMAL", "null"),
		"twice": triangle().set("nodes", `[{"scale":[-1,1,1],"children":[1]},{"mesh":0,"scale":[1,-1,1]}]`),
		"joint": triangle().skinned().set("nodes.1.scale", "[-1,1,1]").set("nodes.2", "{}"),
	} {
		m := f.parse(t)
		_, normals := posed(m, Rest, 0)
		wantNear(t, name+"'s normals", normals, forward, forward, forward)
		wantNear(t, name+"'s front", fronts(m), forward)
	}
}

func TestNormalsStaySquareToAStretchedSurface(t *testing.T) {
	f := triangle().set("nodes.0.scale", "[4,3,1]")
	_, normals := posed(f.attribute("NORMAL", f.floats("VEC3", 1, 1, 0, 0, 0, 2, 0, 0, 0)).parse(t), Rest, 0)
	wantNear(t, "normals", normals, vec{0.6, 0.8, 0}, forward, vec{0, 1, 0})
}

func TestAccessorsOfEveryLayoutGiveTheSameTriangle(t *testing.T) {
	for name, positions := range map[string]func(f *file) string{
		"bytes": func(f *file) string { return f.accessor("VEC3", signedByte, []int8{0, 0, 0, 1, 0, 0, 0, 1, 0}) },
		"normalised": func(f *file) string {
			return f.normalized("VEC3", unsignedShort, []uint16{0, 0, 0, 65535, 0, 0, 0, 65535, 0})
		},
		"strided, with a short last element": func(f *file) string {
			view := f.view([]int16{7, 0, 0, 0, 7, 7, 7, 1, 0, 0, 7, 7, 7, 0, 1, 0})
			f.set("bufferViews."+view+".byteStride", "12")
			return f.add("accessors", `{"bufferView":`+view+`,"byteOffset":2,"type":"VEC3","componentType":5122,"count":3}`)
		},
		"sparse over zeros": func(f *file) string {
			return f.add("accessors", `{"type":"VEC3","componentType":5126,"count":3,"sparse":{"count":2,"indices":{"bufferView":`+
				f.view([]uint8{1, 2})+`,"componentType":5121},"values":{"bufferView":0,"byteOffset":12}}}`)
		},
		"sparse over a view": func(f *file) string {
			index := f.normalized("VEC3", signedByte, []int8{0, 0, 0, 5, 5, 5, 0, 127, 0})
			f.set("accessors."+index+".sparse", `{"count":1,"indices":{"bufferView":`+f.view([]uint32{1})+
				`,"componentType":5125},"values":{"bufferView":`+f.view([]int8{127, 0, 0})+`}}`)
			return index
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := triangle().set("extensionsRequired", `["KHR_mesh_quantization"]`)
			wantAt(t, f.attribute("POSITION", positions(f)).parse(t), Rest, 0, corners...)
		})
	}
}

func TestLowestNormalisedNumberIsMinusOne(t *testing.T) {
	f := triangle()
	f.attribute("POSITION", f.normalized("VEC3", signedByte, []int8{-128, 0, 0, 0, -127, 0, 0, 0, 127}))
	wantAt(t, f.parse(t), Rest, 0, vec{-1, 0, 0}, vec{0, -1, 0}, forward)
}
