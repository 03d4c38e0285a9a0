package scenario

import (
	"image"
	"image/color"
	"math"
	"os"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/elevation/gdaltest"
)

// amidElevations has a tile that rises a metre with each pixel eastward, and a coast that rises 10 m in each pixel
// of 10 m, from no data in its first three columns and 0 in the next two.
func amidElevations(t *testing.T) {
	inFolder(t, map[string]string{
		"N48E009.hgt": string(gdaltest.Tile(1201, func(x, _ int) int { return x })),
		"row.png":     heightPicture(t, image.NewGray(image.Rect(0, 0, 3, 1)), color.White, color.Black, color.Gray{Y: 51}),
	})
	gdaltest.Write(t, "coast.raw", 20, 10, func(x, _ int) float64 {
		if x < 3 {
			return -9999
		}
		return float64(max(10*(x-4), 0))
	})
	gdaltest.Translate(t, "-ot Float32 -a_srs EPSG:32632 -a_ullr 500000 5400100 500200 5400000 coast.raw coast.tif")
}

func mapOf(t *testing.T, keys string) navmesh.Layout {
	t.Helper()
	return parsed(t, "version = 1\n[map]\n"+keys).Map
}

// metresAt returns the height of a pixel.
func metresAt(h *navmesh.Heightmap, x, y int) float64 {
	return (float64(h.Black) + float64(h.White-h.Black)*float64(h.Shades[y*h.Width+x])/math.MaxUint16) / 1000
}

func TestFileOfElevationsGivesItsOwnSizeAndHeights(t *testing.T) {
	amidElevations(t)
	gdaltest.Translate(t, "-ot Byte coast.raw picture.tif")
	const tile, coast = "heightmap = 'N48E009.hgt'\n", "heightmap = 'coast.tif'\n"
	for keys, want := range map[string][6]float64{ // its metres, its pixels, and the heights in the west and in the east
		coast:                              {200, 100, 20, 10, 0, 150},
		coast + "size = [50, 60]":          {50, 60, 20, 10, 0, 150},
		coast + "exaggeration = 2.5":       {200, 100, 20, 10, 0, 375},
		coast + "heights = [30, -4]":       {200, 100, 20, 10, 30, -4},
		coast + "crop = [16, 10, 6, 2]":    {100, 80, 10, 8, 20, 110},
		tile + "crop = [100, 0, 200, 100]": {6103, 9267, 100, 100, 100, 199},
		tile + "size = [6000, 4000]\ncrop = { latitude = 48.5, longitude = 9.25 }":    {6000, 4000, 97, 43, 252, 348},
		coast + "size = [40, 20]\ncrop = { easting = 500100, northing = 5400050 }":    {40, 20, 4, 2, 40, 70},
		"heightmap = 'picture.tif'\nsize = [9, 9]\nheights = [0, 510]":                {9, 9, 20, 10, 0, 300},
		"heightmap = 'row.png'\nsize = [9, 9]\nheights = [1, 6]\ncrop = [1, 0, 3, 1]": {9, 9, 2, 1, 1, 2},
		"heightmap = 'row.png'\nsize = [9, 9]\nheights = [1, 6]\nexaggeration = 0.5":  {9, 9, 3, 1, 3, 1},
	} {
		m := mapOf(t, keys)
		h := m.Heightmap
		if got := [6]float64{m.Size.X.Metres(), m.Size.Y.Metres(), float64(h.Width), float64(h.Height), metresAt(h, 0, 0), metresAt(h, h.Width-1, 0)}; got != want {
			t.Errorf("%s\ngives %v, not %v", keys, got, want)
		}
	}
}

func TestSeaCoversWhatLiesAtItsLevelAndVoidsBesideThat(t *testing.T) {
	amidElevations(t)
	for keys, firstDry := range map[string]int{"sea_level = 0": 5, "sea_level = 20\nexaggeration = 7.777": 7} {
		h := mapOf(t, "heightmap = 'coast.tif'\n"+keys).Heightmap
		for x := range h.Width {
			if wet := metresAt(h, x, 4) < h.SeaLevel.Metres(); wet != (x < firstDry) {
				t.Errorf("with %s, column %d at %v m meets a sea at %v", keys, x, metresAt(h, x, 4), h.SeaLevel)
			}
		}
	}
}

func TestPackCarriesAFileOfElevations(t *testing.T) {
	amidElevations(t)
	for name, keys := range map[string]string{"coast.tif": "", "N48E009.hgt": "crop = [0, 0, 30, 20]"} {
		s := parsed(t, "version = 1\n[map]\nheightmap = '"+name+"'\n"+keys)
		pack := packOf(t, s)
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
		again, err := Unpack("a.save", pack)
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, again.Map, s.Map)
	}
}

func TestWrongUseOfElevationsIsRefused(t *testing.T) {
	amidElevations(t)
	gdaltest.Translate(t, "-ot UInt16 coast.raw picture.tif")
	gdaltest.Translate(t, "-ot Float32 -a_scale 100 coast.tif centimetres.tif")
	gdaltest.Translate(t, "-b 1 -b 1 -b 1 coast.tif colour.tif")
	const tile, coast, size = "heightmap = 'N48E009.hgt'\n", "heightmap = 'coast.tif'\n", "\nsize = [4000, 3000]"
	for keys, fault := range map[string]string{
		tile: "3: map.heightmap = 'N48E009.hgt': covers 73963 by 111293 m, and a map's side may have at most 64000; " +
			"cut a part out, as with size = [4000, 3000] and crop = { latitude = 48.5, longitude = 9.5 }",
		tile + "crop = [0, 0, 600, 600]\ncell = 0.5":                                           "4: map.crop = [0, 0, 600, 600]: makes ",
		tile + "crop = { latitude = 48.5, longitude = 9.5 }":                                   "2: map.size: is missing; a crop round a place needs",
		tile + "crop = { latitude = 9.5, longitude = 48.5 }" + size:                            "4: map.crop: 4000 by 3000 m round that place reach beyond the heightmap, which covers latitude 47.99958 to 49.00042 and longitude 8.99958 to",
		tile + "crop = { latitude = 91, longitude = 9.5 }" + size:                              "4: map.crop.latitude = 91: must be from -90 to 90 degrees",
		coast + "crop = { latitude = 48, longitude = 9 }" + size:                               "4: map.crop: must have just the heightmap's own coordinates, as in crop = { easting = 500100, northing = 5400050 }",
		coast + "crop = [0, 0, 21, 5]":                                                         "4: map.crop = [0, 0, 21, 5]: must be whole pixels from [0, 0] to [20, 10]",
		coast + "crop = [4, 0, 4, 5]":                                                          "4: map.crop = [4, 0, 4, 5]: has no pixel",
		coast + "crop = 4":                                                                     "4: map.crop = 4: must be [x0, y0, x1, y1] in pixels, or the map's middle",
		coast + "crop = [0, 0, 3, 5]":                                                          `3: map.heightmap = 'coast.tif': "coast.tif": has only voids`,
		coast + "exaggeration = 0":                                                             "4: map.exaggeration = 0: must be from 0.001 to 100",
		coast + "exaggeration = 100":                                                           "4: map.exaggeration = 100: the ground comes to 0 to 15000 m",
		coast + "walls = [[0, 0, 201, 5]]":                                                     "4: map.walls = [0, 0, 201, 5]: ",
		"heightmap = 'centimetres.tif'":                                                        `3: map.heightmap = 'centimetres.tif': "centimetres.tif": has values from 0 to 15000`,
		"heightmap = 'colour.tif'":                                                             `3: map.heightmap = 'colour.tif': "colour.tif": has 3 bands`,
		"heightmap = 'picture.tif'" + size:                                                     "2: map.heights: is missing",
		"heightmap = 'row.png'\nheights = [0, 1]":                                              "2: map.size: is missing; the heightmap does not say how large it is",
		"exaggeration = 2" + size:                                                              "3: map.exaggeration = 2: goes only with heightmap",
		"heightmap = 'row.png'\nheights = [0, 1]\ncrop = { easting = 1, northing = 1 }" + size: "5: map.crop: the heightmap does not say where on the earth it lies",
	} {
		t.Run(keys, func(t *testing.T) { wantRefused(t, "version = 1\n[map]\n"+keys, "s.toml:"+fault) })
	}
}
