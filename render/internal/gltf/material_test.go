package gltf

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"
)

func TestEachPrimitiveHasItsMaterial(t *testing.T) {
	f := triangle().set("extensionsRequired", `["KHR_materials_unlit","KHR_materials_pbrSpecularGlossiness"]`).set("materials", `[
		{"name":"unused"},
		{"name":"cloth","doubleSided":true,"pbrMetallicRoughness":{"baseColorFactor":[1,0.5,0,0]},"extensions":{"KHR_materials_unlit":{}}},
		{"alphaMode":"MASK"}, {"alphaMode":"MASK","alphaCutoff":0.75},
		{"alphaMode":"BLEND","extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[0,0,2,0.5]}}}]`)
	for _, i := range []string{"1", "2", "3", "4"} {
		f.set("meshes.0.primitives."+i, `{"attributes":{"POSITION":0},"material":`+i+`}`)
	}
	m := f.parse(t)
	var got []Material
	for i := 0; i < len(m.Vertices); i += 3 {
		got = append(got, m.Materials[m.Vertices[i].Material])
	}
	white := mgl32.Vec4{1, 1, 1, 1}
	if diff := cmp.Diff([]Material{
		{Color: white}, {Name: "cloth", Color: mgl32.Vec4{1, 0.5, 0, 1}, DoubleSided: true},
		{Color: white, Cutoff: 0.5}, {Color: white, Cutoff: 0.75}, {Color: mgl32.Vec4{0, 0, 1, 0.5}, Cutoff: blendCutoff},
	}, got); diff != "" {
		t.Error(diff)
	}
}

func TestVertexColoursMayLackAlpha(t *testing.T) {
	f := triangle()
	for accessor, want := range map[string]mgl32.Vec4{
		"null": {1, 1, 1, 1},
		f.floats("VEC3", 0, 0, 0, 0.5, 0, 1, 0, 0, 0):                                       {0.5, 0, 1, 1},
		f.normalized("VEC4", unsignedByte, []uint8{0, 0, 0, 0, 255, 51, 0, 51, 0, 0, 0, 0}): {1, 0.2, 0, 0.2},
	} {
		if got := f.attribute("COLOR_0", accessor).parse(t).Vertices[1].Color; got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestTexturesOfEachFormatAreDecoded(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 3, 1)), nil); err != nil {
		t.Fatal(err)
	}
	webp, err := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	if err != nil {
		t.Fatal(err)
	}
	inView := triangle()
	for width, f := range map[int]*file{
		1: triangle().textured(`{"uri":`+dataURI(webp)+`}`).set("extensionsRequired", `["EXT_texture_webp"]`).
			set("textures.0", `{"extensions":{"EXT_texture_webp":{"source":0}}}`),
		2: inView.textured(`{"bufferView":` + inView.view(pngOf(2, 1)) + `}`),
		3: triangle().textured(`{"uri":` + dataURI(photo.Bytes()) + `}`),
	} {
		m := f.parse(t)
		if texture := m.Materials[0].Texture; texture == nil || texture.Bounds().Dx() != width || len(m.Warnings) > 0 {
			t.Errorf("the image of width %d gave %v, %q", width, texture, m.Warnings)
		}
	}
}

func TestMaterialsShareAnImageButNotItsWraps(t *testing.T) {
	m := triangle().textured(`{"uri":`+dataURI(pngOf(1, 1))+`}`).
		set("samplers.0", `{"wrapS":33071,"wrapT":33648}`).set("textures.1", `{"source":0,"sampler":0}`).
		set("materials.1.extensions.KHR_materials_pbrSpecularGlossiness.diffuseTexture.index", "1").
		set("meshes.0.primitives.1", `{"attributes":{"POSITION":0,"TEXCOORD_0":2},"material":1}`).parse(t)
	a, b := m.Materials[0], m.Materials[1]
	if a.Texture == nil || a.Texture != b.Texture || a.Wraps != [2]Wrap{Repeat, Repeat} || b.Wraps != [2]Wrap{Clamp, Mirror} {
		t.Errorf("got %v and %v", a, b)
	}
}

func TestCoordinatesAreTheTexturesOwnSetTransformed(t *testing.T) {
	const use = "materials.0.pbrMetallicRoughness.baseColorTexture."
	f := triangle().textured(`{"uri":` + dataURI(pngOf(1, 1)) + `}`)
	f.attribute("TEXCOORD_1", f.floats("VEC2", 0, 0, 5, 6, 0, 0))
	want := func(u, v float32) {
		t.Helper()
		if got := f.parse(t).Vertices[1].UV; math.Hypot(float64(got[0]-u), float64(got[1]-v)) > 1e-4 {
			t.Errorf("got %v, want %v, %v", got, u, v)
		}
	}
	want(1, 0)
	f.set(use+"texCoord", "1")
	want(5, 6)
	// A quarter turn anticlockwise takes the right of the image to its top.
	f.set(use+"extensions.KHR_texture_transform", `{"offset":[10,20],"rotation":1.57079633,"scale":[2,3],"texCoord":0}`)
	want(10, 18)
}

func TestTextureThatCannotBeHadIsAWarning(t *testing.T) {
	for image, warning := range map[string]string{
		`{"uri":"gone.png"}`:                        `"gone.png": there is no such file`,
		`{"uri":"."}`:                               "folder",
		`{"uri":"example:skin.png"}`:                "nothing is fetched",
		`{"uri":"data:image/png;base64,*"}`:         "damaged",
		`{"bufferView":0}`:                          "not a PNG, JPEG or WebP",
		`{"uri":` + dataURI(pngOf(9, 9)[:45]) + `}`: "cannot be decoded",
		`{}`: "no uri",
	} {
		m, err := Load(write(t, t.TempDir(), "model.glb", triangle().textured(image).glb()))
		if err != nil || m.Materials[0].Texture != nil {
			t.Fatalf("%s: %v", image, err)
		}
		wantWarning(t, m, warning)
	}
	wantWarning(t, triangle().textured("{}").set("textures.0", `{"extensions":{"KHR_texture_basisu":{"source":0}}}`).parse(t), "no PNG")
}
