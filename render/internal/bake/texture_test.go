package bake

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// stripes is red on the left, and blue and faint on the right.
func stripes(wrap gltf.Wrap) gltf.Material {
	picture := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	picture.SetNRGBA(0, 0, color.NRGBA{255, 0, 0, 255})
	picture.SetNRGBA(1, 0, color.NRGBA{0, 0, 255, 50})
	return gltf.Material{Color: mgl32.Vec4{1, 1, 1, 1}, Texture: picture, Wraps: [2]gltf.Wrap{wrap, wrap}}
}

// across reads eight colours along a square whose coordinates run between two ends.
func across(t *testing.T, material gltf.Material, from, to float32) string {
	p := newPuppet()
	p.panel(0, cloth, vec{-1, -1, 0}, vec{x: 2}, vec{y: 2}, 1)
	p.Materials[cloth] = material
	for i := range p.Vertices {
		p.Vertices[i].UV[0] = from + (to-from)*p.Vertices[i].UV[0]
	}
	pixels := shot(mustBake(t, &p.Model, Recipe{}), 0, 0, 0, lens{upright, vec{}, 1})
	letters := map[color.RGBA]string{{255, 0, 0, lightTint}: "r", {0, 0, 255, lightTint}: "b", {}: "."}
	var seen string
	for x := 4; x < shotSide; x += 8 {
		seen += letters[pixels[image.Pt(x, 20)]]
	}
	return seen
}

func TestWrapsLookRightThoughTexturesRepeat(t *testing.T) {
	for _, c := range []struct {
		wrap     gltf.Wrap
		from, to float32
		want     string
	}{
		{gltf.Repeat, -2, 2, "rbrbrbrb"},
		{gltf.Mirror, -2, 2, "rbbrrbbr"},
		{gltf.Mirror, 0, 1.6, "rrbbbbbr"},
		{gltf.Clamp, -2, 2, "rrrrrbbb"},
		{gltf.Clamp, 1, 1, "bbbbbbbb"},
		{gltf.Clamp, 0, 0, "rrrrrrrr"},
		{gltf.Clamp, 50, 60, "bbbbbbbb"},
	} {
		if got := across(t, stripes(c.wrap), c.from, c.to); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestCutoffMakesHoles(t *testing.T) {
	material := stripes(gltf.Repeat)
	material.Cutoff = 0.5
	if got := across(t, material, 0, 1); got != "rrrr...." {
		t.Errorf("got %s", got)
	}
}

func TestMaterialsShareATexture(t *testing.T) {
	p := newCube()
	p.block(0, steel, vec{1, 1, 1}, vec{2, 2, 2}, 1)
	p.Materials[cloth], p.Materials[livery] = stripes(gltf.Clamp), stripes(gltf.Clamp) // nothing wears the second
	p.Materials[steel] = p.Materials[cloth]
	near(t, "the number of textures", float64(len(mustBake(t, &p.Model, Recipe{}).Textures)), 1, 0)
}

func TestColoursAreSRGBAndSayWhereTheNationShows(t *testing.T) {
	for name, alpha := range map[string]uint8{"cloth": lightTint, "TeamColor": 255, "livery.001": 255, "NATION": 255, "Undyed fur": 0} {
		p := newCube()
		p.Materials[cloth].Name = name
		want := Vertex{Color: color.RGBA{0, 188, 0, alpha}, Texture: -1}
		if got := mustBake(t, &p.Model, Recipe{}).Levels[0].Vertices[0]; got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	for code, light := range lightOf {
		near(t, "a byte's round trip", float64(encodeLight(light)), float64(code), 0)
	}
}
