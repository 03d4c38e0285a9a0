package render

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// writeBanner writes an upright square, with no clips, that is magenta above and yellow below.
func writeBanner(t *testing.T) string {
	t.Helper()
	cloth := image.NewRGBA(image.Rect(0, 0, 8, 8))
	for i := range 64 {
		cloth.SetRGBA(i%8, i/8, []color.RGBA{{255, 0, 255, 255}, {255, 255, 0, 255}}[i/32])
	}
	var texture bytes.Buffer
	if err := png.Encode(&texture, cloth); err != nil {
		t.Fatal(err)
	}
	corners := gpu.Bytes([]float32{-1, 0, 0, 0, 1, 1, 0, 0, 1, 1, -1, 2, 0, 0, 0, 1, 2, 0, 1, 0})
	folder := t.TempDir()
	path := filepath.Join(folder, "banner.gltf")
	text := `{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
"materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}], "images": [{"uri": "art/old%20cloth.png"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"}],
"bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}], "buffers": [{"byteLength": 80, "uri": "banner.bin"}]}`
	if err := errors.Join(os.WriteFile(path, []byte(text), 0o644), os.WriteFile(filepath.Join(folder, "banner.bin"), corners, 0o644),
		os.Mkdir(filepath.Join(folder, "art"), 0o755), os.WriteFile(filepath.Join(folder, "art", "old cloth.png"), texture.Bytes(), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func withBanner(path string) string {
	return fmt.Sprintf("unit.banner = { model = %q, scale = 0.5 }\n", path) + field +
		army("a", "Red", "banner", 1, 100, 200) + army("b", "Blue", "swordsman", 1, 10, 10)
}

func TestAUsersModelHasItsTextureAndItsScaleAsAMeshAndAsASprite(t *testing.T) {
	openScene(t, withBanner(writeBanner(t))).wantBanner()
}

func TestAPackedModelIsDrawnWithItsFilesGone(t *testing.T) {
	folder := filepath.Dir(writeBanner(t))
	s, err := scenario.Parse(filepath.Join(folder, "scene.toml"), []byte("version = 1\n"+withBanner("banner.gltf")+nations))
	if err := errors.Join(err, os.RemoveAll(folder)); err != nil {
		t.Fatal(err)
	}
	s = repacked(t, s)
	if warnings, err := CheckModels(s); err != nil || len(warnings)+len(s.Files) > 0 {
		t.Fatalf("got %v, the warnings %q and the files %q", err, warnings, s.Files)
	}
	openWorld(t, s).withRenderer(Options{Size: image.Pt(side, side)}).wantBanner()
}

func repacked(t *testing.T, s *scenario.Scenario) *scenario.Scenario {
	t.Helper()
	pack, err := s.Pack()
	if err == nil {
		s, err = scenario.Unpack("a.save", pack)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s scene) wantBanner() {
	s.Helper()
	isMagenta := func(c color.RGBA) bool { return exceeds(c.R, c.G) && exceeds(c.B, c.G) }
	isYellow := func(c color.RGBA) bool { return c.R > c.G && c.G > 40 && c.B < c.G/4 }
	for _, pixels := range []float64{30, 16} {
		camera := facing(s.placeOf(0), pixels, side)
		camera.Bearing, camera.Pitch = 270, 10
		picture := s.draw(Frame{Camera: camera})
		top, _, above := blotOf(picture, isMagenta, pixels)
		bottom, _, below := blotOf(picture, isYellow, pixels)
		if !(top > 0.35 && top < 0.65 && bottom > 0.35 && bottom < 0.65 && above < below) {
			s.Errorf("as %v it has %.2f m² of magenta at %.2f, and %.2f of yellow at %.2f", s.drawn(), top, above, bottom, below)
		}
	}
}
