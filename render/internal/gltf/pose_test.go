package gltf

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func shifted(by vec) []vec {
	return []vec{corners[0].Add(by), corners[1].Add(by), corners[2].Add(by)}
}

func turned(degrees float64) []vec {
	sine, cosine := math.Sincos(degrees * math.Pi / 180)
	return []vec{{}, {float32(cosine), float32(sine), 0}, {float32(-sine), float32(cosine), 0}}
}

func TestKeysAreSteppedOrBlendedAndHeldAtTheEnds(t *testing.T) {
	f := triangle().set("nodes.0.translation", "[0,9,0]")
	values := f.floats("VEC3", 2, 0, 0, 4, 0, 0, 8, 0, 0)
	m := f.animate("0", "translation", "STEP", values, 1, 2, 4).animate("0", "translation", "LINEAR", values, 1, 2, 4).parse(t)
	for seconds, xs := range map[float64][2]float32{-1: {2, 2}, 0.5: {2, 2}, 1.5: {2, 3}, 2: {4, 4}, 3.5: {4, 7}, 4: {8, 8}, 1e300: {8, 8}} {
		for clip, x := range xs {
			wantAt(t, m, clip, seconds, shifted(vec{x, 0, 0})...)
		}
	}
	wantAt(t, m, Rest, 3, shifted(vec{0, 9, 0})...)
	if want := []Clip{{Seconds: 4}, {Seconds: 4}}; !slices.Equal(m.Clips, want) {
		t.Errorf("clips %v", m.Clips)
	}
}

func TestCubicKeysFollowTheirTangents(t *testing.T) {
	// x is the cube of the time, and y the time.
	f := triangle()
	m := f.animate("0", "translation", "CUBICSPLINE", f.floats("VEC3", 9, 9, 9, 1, 1, 0, 3, 1, 0, 27, 1, 0, 27, 3, 0, 9, 9, 9), 1, 3).parse(t)
	for seconds, at := range map[float64]vec{0: {1, 1, 0}, 1.5: {3.375, 1.5, 0}, 2: {8, 2, 0}, 5: {27, 3, 0}} {
		wantAt(t, m, 0, seconds, shifted(at)...)
	}
}

func TestRotationsTurnEvenlyTheShortWay(t *testing.T) {
	f := triangle()
	f.animate("0", "rotation", "LINEAR", f.floats("VEC4", 0, 0, 0, 1, 0, 0, -0.8660254, -0.5), 0, 1)
	f.animate("0", "rotation", "LINEAR", f.normalized("VEC4", signedShort, []int16{0, 0, 0, 32767, 0, 0, 23170, 23170}), 0, 1)
	f.animate("0", "rotation", "CUBICSPLINE", f.floats("VEC4", 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0), 0, 1)
	m := f.parse(t)
	wantAt(t, m, 0, 0.25, turned(30)...)
	wantAt(t, m, 1, 0.5, turned(45)...)
	wantAt(t, m, 2, 0.5, turned(90)...)
}

func TestKeysMayBeSparse(t *testing.T) {
	f := triangle()
	values := f.add("accessors", `{"type":"VEC3","componentType":5126,"count":3,"sparse":{"count":1,"indices":{"bufferView":`+
		f.view([]uint16{1})+`,"componentType":5123},"values":{"bufferView":`+f.view([]float32{0, 0, 4})+`}}}`)
	wantAt(t, f.animate("0", "translation", "LINEAR", values, 0, 1, 2).parse(t), 0, 1.25, shifted(vec{0, 0, 3})...)
}

func TestChannelKeepsTheOtherPartsOfItsNode(t *testing.T) {
	for _, node := range []string{
		`{"mesh":0,"rotation":[0,0,1,0],"scale":[2,-3,1]}`,
		`{"mesh":0,"matrix":[-2,0,0,0, 0,3,0,0, 0,0,1,0, 7,7,7,1]}`,
	} {
		f := triangle().set("nodes.0", node)
		m := f.animate("0", "translation", "LINEAR", f.floats("VEC3", 0, 0, 1), 0).parse(t)
		wantAt(t, m, 0, 0, vec{0, 0, 1}, vec{-2, 0, 1}, vec{0, 3, 1})
	}
}

func TestSkinFollowsItsJointsAndNotItsNode(t *testing.T) {
	f := triangle().skinned().set("nodes.0.translation", "[50,0,0]")
	wantAt(t, f.parse(t), Rest, 0, vec{0, 0, 1}, vec{1, 0, 2}, vec{0, 1, 1.5})

	f.set("skins.0.inverseBindMatrices", f.accessor("MAT4", float, []mgl32.Mat4{mgl32.Translate3D(0, 0, -1), mgl32.Translate3D(0, 0, -2)}))
	m := f.animate("2", "rotation", "LINEAR", f.floats("VEC4", 0, 0.70710678, 0, 0.70710678), 0).parse(t)
	wantAt(t, m, Rest, 0, corners...)
	positions, normals := posed(m, 0, 0)
	wantNear(t, "positions", positions, vec{}, vec{-2, 0, 1}, vec{-1, 1, 1})
	wantNear(t, "normals", normals, forward, vec{1, 0, 0}, vec{1, 0, 1}.Normalize())
}

func TestWeightsOfAllSetsAreScaledToOne(t *testing.T) {
	f := triangle().skinned()
	f.attribute("WEIGHTS_0", f.floats("VEC4", 3, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.1, 0, 0))
	f.attribute("JOINTS_1", f.accessor("VEC4", unsignedShort, []uint16{1, 999, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}))
	f.attribute("WEIGHTS_1", f.normalized("VEC4", unsignedByte, []uint8{255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}))
	wantAt(t, f.parse(t), Rest, 0, vec{0, 0, 1.25}, vec{1, 0, 2}, vec{0, 1, 1.5})
}

func TestMeshWithHalfOfASkinIsRigid(t *testing.T) {
	for _, f := range []*file{triangle().skinned().set("nodes.0.skin", "null"), triangle().skinned().attribute("JOINTS_0", "null")} {
		wantAt(t, f.set("nodes.0.translation", "[5,0,0]").parse(t), Rest, 0, shifted(vec{5, 0, 0})...)
	}
}

// morphed gives the triangle a target that moves it along x and leans its normals, and one that moves it along z.
func (f *file) morphed() *file {
	alongX := f.floats("VEC3", 1, 0, 0, 1, 0, 0, 1, 0, 0)
	return f.set(primitivePath+"targets", `[{"POSITION":`+alongX+`,"NORMAL":`+alongX+`},{"POSITION":1}]`)
}

func TestMorphWeightsComeFromTheMeshTheNodeOrAClip(t *testing.T) {
	f := triangle().morphed()
	wantAt(t, f.parse(t), Rest, 0, corners...)
	wantAt(t, f.set("meshes.0.weights", "[0.5,1]").parse(t), Rest, 0, shifted(vec{0.5, 0, 1})...)

	f.set("nodes.1", `{"mesh":0,"weights":[0,-2]}`).set("scenes.0.nodes", "[0,1]")
	f.animate("0", "weights", "LINEAR", f.floats("SCALAR", 0, 0, 2, 4), 0, 1)
	f.animate("0", "weights", "CUBICSPLINE", f.floats("SCALAR", 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 0, 0), 0, 1)
	m := f.parse(t)
	for clip := range m.Clips {
		positions, normals := posed(m, clip, 0.5)
		wantNear(t, "positions", positions, slices.Concat(shifted(vec{1, 0, 2}), shifted(vec{0, 0, -2}))...)
		wantNear(t, "normals", normals[2:4], vec{1, 0, 1}.Normalize(), forward)
	}
}

func TestMorphComesBeforeTheSkin(t *testing.T) {
	f := triangle().skinned().morphed().set("meshes.0.weights", "[1,0]").set("nodes.1", `{"scale":[2,2,2],"children":[2]}`).set("nodes.2", "{}")
	wantAt(t, f.parse(t), Rest, 0, vec{2, 0, 0}, vec{4, 0, 0}, vec{2, 2, 0})
}

func TestPosesMayBeTakenAtOnce(t *testing.T) {
	f := triangle().morphed()
	m := f.animate("0", "weights", "LINEAR", f.floats("SCALAR", 0, 0, 8, 0), 0, 8).parse(t)
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			for range 200 {
				wantAt(t, m, 0, float64(i), shifted(vec{float32(i), 0, 0})...)
			}
		})
	}
	group.Wait()
}
