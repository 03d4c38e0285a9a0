package render

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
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
	path := filepath.Join(t.TempDir(), "banner.gltf")
	text := fmt.Sprintf(`{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
"meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
"materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
"textures": [{"source": 0}], "images": [{"uri": "data:image/png;base64,%s"}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}, {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "count": 4, "type": "VEC2"}],
"bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}], "buffers": [{"byteLength": 80, "uri": "data:application/octet-stream;base64,%s"}]}`,
		base64.StdEncoding.EncodeToString(texture.Bytes()), base64.StdEncoding.EncodeToString(corners))
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAUsersModelHasItsTextureAndItsScaleAsAMeshAndAsASprite(t *testing.T) {
	s := openScene(t, fmt.Sprintf("unit.banner = { model = %q, scale = 0.5 }\n", writeBanner(t))+field+
		army("a", "Red", "banner", 1, 100, 200)+army("b", "Blue", "swordsman", 1, 10, 10))
	isMagenta := func(c color.RGBA) bool { return exceeds(c.R, c.G) && exceeds(c.B, c.G) }
	isYellow := func(c color.RGBA) bool { return c.R > c.G && c.G > 40 && c.B < c.G/4 }
	for _, pixels := range []float64{30, 16} {
		camera := facing(s.placeOf(0), pixels, side)
		camera.Bearing, camera.Pitch = 270, 10
		picture := s.draw(Frame{Camera: camera})
		top, _, above := blotOf(picture, isMagenta, pixels)
		bottom, _, below := blotOf(picture, isYellow, pixels)
		if !(top > 0.35 && top < 0.65 && bottom > 0.35 && bottom < 0.65 && above < below) {
			t.Errorf("as %v it has %.2f m² of magenta at %.2f, and %.2f of yellow at %.2f", s.drawn(), top, above, bottom, below)
		}
	}
}
