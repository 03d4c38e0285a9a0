package scenario

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// heightPicture returns a PNG whose first row has those colours.
func heightPicture(t *testing.T, picture draw.Image, colors ...color.Color) string {
	t.Helper()
	for x, c := range colors {
		picture.Set(x, 0, c)
	}
	var file strings.Builder
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestHeightmapTakesTheBrightnessOfAnyKindOfPNG(t *testing.T) {
	row, grey := image.Rect(0, 0, 3, 1), color.Gray16{Y: 0x1234}
	for name, c := range map[string]struct {
		picture draw.Image
		middle  color.Color
		want    uint16
	}{
		"8 bits": {image.NewGray(row), grey, 0x1212}, "16 bits": {image.NewGray16(row), grey, 0x1234},
		"palette":       {image.NewPaletted(row, color.Palette{color.White, grey, color.Black}), grey, 0x1212},
		"16-bit colour": {image.NewRGBA64(row), grey, 0x1234}, "green": {image.NewRGBA(row), color.RGBA{G: 255, A: 255}, 38469},
		"transparent": {image.NewNRGBA(row), color.NRGBA{R: 255, G: 255, B: 255}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, map[string]string{"h.png": heightPicture(t, c.picture, color.Black, c.middle, color.White)})
			s := parsed(t, edited(t, "[map]", "[map]\nheightmap = 'h.png'\nheights = [-5, 40.5]\nsea_level = 0"))
			wantEqual(t, s.Map.Heightmap, &navmesh.Heightmap{Width: 3, Height: 1, Shades: []uint16{0, c.want, 0xFFFF}, Black: -5000, White: 40_500, HasSea: true})
			if !slices.Contains(s.Files, "h.png") {
				t.Errorf("the scenario is made from %v", s.Files)
			}
		})
	}
}

func TestWrongHeightmapIsRefused(t *testing.T) {
	sound := heightPicture(t, image.NewGray(image.Rect(0, 0, 9, 9)))
	inFolder(t, map[string]string{
		"hill.png": sound, "cut.png": sound[:len(sound)-20], "text.png": "hills",
		"wide.png": heightPicture(t, image.NewGray(image.Rect(0, 0, maxHeightmapSide+1, 1))),
	})
	const hill, heights = "heightmap = 'hill.png'\n", "\nheights = [0, 9]"
	for _, c := range []struct{ keys, fault string }{
		{hill, "3: map.heights: is missing; a heightmap needs heights = [black, white]"},
		{hill + "heights = 9", "5: map.heights = 9: must be [black, white]"},
		{hill + "heights = [0, 100001]", "5: map.heights = [0, 100001]: each must be from -100000 to 100000 m"},
		{hill + "heights = [12001, 0]", "5: map.heights = [12001, 0]: the pixel at [0, 0] comes to 12001 m"},
		{hill + "sea_level = 1e9" + heights, "5: map.sea_level = 1e9: must be from -12000 to 12000 m"},
		{"heights = [0, 9]", "4: map.heights = [0, 9]: goes only with heightmap"},
		{"sea_level = 2", "4: map.sea_level = 2: goes only with heightmap"},
		{"heightmap = 'hil.png'" + heights, `4: map.heightmap = 'hil.png': "hil.png": no such file; did you mean "hill.png"?`},
		{"heightmap = 'cut.png'" + heights, `4: map.heightmap = 'cut.png': "cut.png": is damaged`},
		{"heightmap = 'text.png'" + heights, `4: map.heightmap = 'text.png': "text.png": is not a PNG`},
		{"heightmap = 'wide.png'" + heights, `4: map.heightmap = 'wide.png': "wide.png": is 8193 by 1 pixels`},
	} {
		t.Run(c.fault, func(t *testing.T) { wantRefused(t, edited(t, "[map]", "[map]\n"+c.keys), "s.toml:"+c.fault) })
	}
}

func TestRealGroundHasItsPixelsHeights(t *testing.T) {
	data := os.Getenv("MYRIAD_DATA")
	if data == "" {
		t.Skip("set MYRIAD_DATA to a folder with grey PNGs under heightmaps/")
	}
	paths, _ := filepath.Glob(filepath.Join(data, "heightmaps", "*.png"))
	if len(paths) == 0 {
		t.Fatalf("no heightmaps under %s", data)
	}
	for _, path := range paths {
		layout := parsed(t, "version = 1\n[map]\nsize = [1000, 578]\nheights = [0, 65.535]\nheightmap = "+strconv.Quote(path)).Map
		mesh, err := navmesh.Bake(layout, 0)
		if err != nil {
			t.Fatal(err)
		}
		h, missed := layout.Heightmap, 0
		for i, shade := range h.Shades {
			x, y := (2*(i%h.Width)+1)*500_000/h.Width, (2*(i/h.Width)+1)*289_000/h.Height
			miss := int(mesh.HeightAt(millimetres(navmesh.Length(x), navmesh.Length(y)))) - int(shade)
			missed += max(miss, -miss)
		}
		if mean := missed / len(h.Shades); mean > 65_535/255 {
			t.Errorf("%s: heights miss by %d mm on average", path, mean)
		}
	}
}
