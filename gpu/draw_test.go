package gpu

import (
	"image"
	"image/color"
	"testing"
)

func paintOf(c color.RGBA) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

func wantTop(t *testing.T, target *Target, want color.RGBA) {
	t.Helper()
	picture, err := target.Image()
	if err != nil {
		t.Fatal(err)
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) <= 2 }
	if got := picture.RGBAAt(0, 0); !near(got.R, want.R) || !near(got.G, want.G) || !near(got.B, want.B) {
		t.Errorf("the top is %v, want %v", got, want)
	}
}

func TestEachStyleMeetsTheTargetInItsOwnWay(t *testing.T) {
	d := openStrict(t)
	// Half-clear red, and then the same farther off.
	half := paintOf(color.RGBA{R: 127, A: 127})
	program := programOf(t, d, Buffers{"paints": bufferOf(t, d, "paints", 1, half, 2, half)}, band...)
	for style, want := range map[Style]color.RGBA{
		Blended: {R: 127, B: 128}, Solid: {R: 127}, Cutout: {R: 64, B: 128}, Shade: {R: 127, B: 128}, Overlay: {R: 191, B: 64},
		Draped: {R: 127, B: 128}, Translucent: {R: 191, B: 64},
	} {
		target, err := d.NewTarget("target", 4, 4, 4)
		if err != nil || target.Samples() != 4 {
			t.Fatal(err)
		}
		target.Clear(blue)
		target.Draw(Draw{Program: program, Style: style, Vertices: 3, Instances: 2})
		wantTop(t, target, want)
	}
}

func TestSolidsHideWhatIsDrapedOrTranslucentUntilTheTargetIsCleared(t *testing.T) {
	d := openStrict(t)
	near := programOf(t, d, Buffers{"paints": bufferOf(t, d, "near", 1, paintOf(blue))}, band...)
	far := programOf(t, d, Buffers{"paints": bufferOf(t, d, "far", 2, paintOf(red))}, band...)
	for _, style := range []Style{Draped, Translucent} {
		target := targetOf(t, d, color.RGBA{})
		target.Draw(Draw{Program: near, Style: Solid, Vertices: 3})
		target.Draw(Draw{Program: far, Style: style, Vertices: 3})
		wantTop(t, target, blue)
		target.Clear(blue)
		target.Draw(Draw{Program: far, Style: style, Vertices: 3})
		wantTop(t, target, red)
	}
}

func TestAnIndirectDrawTakesItsCountsFromTheChosenCommands(t *testing.T) {
	d := openStrict(t)
	program := programOf(t, d, Buffers{"paints": bufferOf(t, d, "paints", 2, paintOf(red), 1, 0xFF00FF00)}, band...)
	commands := bufferOf(t, d, "commands", 3, 0, 0, 0, 0, 9, 9, 9, 3, 1, 0, 0, 0, 9, 9, 9, 3, 2, 0, 0, 0, 9, 9, 9)
	for _, indices := range []*Buffer{nil, bufferOf(t, d, "indices", 0, 1, 2)} {
		for first, want := range []color.RGBA{red, {G: 255}} {
			target := targetOf(t, d, blue)
			target.Draw(Draw{Program: program, Indices: indices, Commands: commands, First: first, Count: 2})
			wantTop(t, target, want)
		}
	}
}

func TestATextureHasLayersAndSmallerCopies(t *testing.T) {
	d := openStrict(t)
	blank, striped := image.NewRGBA(image.Rect(0, 0, 2, 1)), image.NewRGBA(image.Rect(0, 0, 2, 1))
	striped.SetRGBA(0, 0, red)
	striped.SetRGBA(1, 0, blue)
	texture, err := d.NewTexture("stripes", Sampling{Halvings: 9}, blank, striped)
	if err != nil {
		t.Fatal(err)
	}
	program := programOf(t, d, Buffers{"paints": bufferOf(t, d, "paints", 1, 0)}, band[0], Shader{Name: "sample.frag", GLSL: `#version 430
layout(binding = 32) uniform sampler2DArray stripes;
out vec4 color;
void main() { color = textureLod(stripes, vec3(0.25, 0.5, 1.0), 1.0); }
`})
	target := targetOf(t, d, color.RGBA{})
	target.Draw(Draw{Program: program, Textures: []*Texture{texture}, Vertices: 3})
	wantTop(t, target, color.RGBA{R: 128, B: 128})
	_, err = d.NewTexture("uneven", Sampling{}, blank, image.NewRGBA(image.Rect(0, 0, 3, 3)))
	wantError(t, err, "uneven", "layer 1")
}
