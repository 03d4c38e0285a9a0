package elevation

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/elevation/gdaltest"
)

func zipped(t testing.TB, files map[string][]byte) []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, data := range files {
		file, err := w.Create(name)
		if err == nil {
			_, err = file.Write(data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func gzipped(t testing.TB, data []byte) []byte {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // that is a level
	if _, err := w.Write(data); errors.Join(err, w.Close()) != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

func ridges(x, y int) int {
	if x == 20 && y < 30 {
		return math.MinInt16
	}
	return x%300 - y%7*20
}

func TestTileHasGDALsValuesAndPlace(t *testing.T) {
	t.Chdir(t.TempDir())
	tile := gdaltest.Tile(1201, ridges)
	if err := os.WriteFile("S34W071.hgt", tile, 0o644); err != nil {
		t.Fatal(err)
	}
	wantGDALs(t, "S34W071.hgt", tile)
	ours, theirs := opened(t, "S34W071.hgt", tile).Place, opened(t, "a.tif", gdaltest.Translate(t, "S34W071.hgt a.tif")).Place
	if off := math.Hypot(ours.corner.East-theirs.corner.East, ours.corner.North-theirs.corner.North); off > 1e-9 || math.Abs(ours.step.North-theirs.step.North) > 1e-12 {
		t.Errorf("it lies at %+v, and for GDAL at %+v", ours, theirs)
	}
}

func TestTileIsReadAsItIsDistributed(t *testing.T) {
	tile := gdaltest.Tile(1201, ridges)
	for name, data := range map[string][]byte{
		"N00E000/n48e009.HGT":     tile,
		"N48E009.SRTMGL1.hgt":     gdaltest.Tile(3601, ridges),
		"N48E009.hgt.gz":          gzipped(t, tile),
		"download.zip":            zipped(t, map[string][]byte{"n48e009.hgt": tile, "n48e009.num": {1}, "__MACOSX/._n48e009.hgt": {2}}),
		"N48E009.SRTMGL3.hgt.zip": zipped(t, map[string][]byte{"tile.hgt": tile}),
	} {
		f := opened(t, name, data)
		g, middle := read(t, f, image.Rect(19, 3, 21, 4)), f.Place.Middle()
		if g.Values[0] != -41 || !isVoid(g.Values[1]) || math.Hypot(middle.East-9.5, middle.North-48.5) > 1e-9 {
			t.Errorf("%s has %v, round %v", name, g.Values, middle)
		}
	}
	if place := opened(t, "hills.hgt", tile).Place; place != nil {
		t.Errorf("a tile that was renamed lies at %+v", place)
	}
}

func TestWrongTileIsRefused(t *testing.T) {
	flat := make([]byte, 2*1201*1201)
	packed := gzipped(t, flat)
	for cause, data := range map[string][]byte{
		"holds 2884801 bytes":          flat[1:],
		"is an archive with 0 .hgt":    zipped(t, map[string][]byte{"a.tif": {1}}),
		"is an archive with 2 .hgt":    zipped(t, map[string][]byte{"a.hgt": {1}, "b.hgt": {1}}),
		"is damaged or cut short: zip": zipped(t, map[string][]byte{"a.hgt": {1}})[:40],
		"is damaged or cut short":      packed[:len(packed)-3],
		"does not unpack to an SRTM":   bytes.Repeat(packed, 1000), // of 2.9 GB
	} {
		if _, err := Open("N48E009.hgt", data); err == nil || !strings.HasPrefix(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestWindowRoundASpotMeasuresWhatWasAskedFor(t *testing.T) {
	p := placeOfTile("N60W011", image.Pt(3601, 3601))
	for _, spot := range []Spot{{-10.25, 60.75}, {349.75, 60.75}} {
		window, ok := p.Around(spot, 6000, 4000)
		w, h := p.Extent(window)
		if middle := window.Min.Add(window.Max).Div(2); !ok || math.Abs(w-6000) > 8 || math.Abs(h-4000) > 16 || !middle.In(image.Rect(2700, 900, 2702, 902)) {
			t.Errorf("%v measures %v by %v", window, w, h)
		}
	}
	if window, ok := p.Around(Spot{-10.02, 60.5}, 6000, 4000); ok {
		t.Errorf("%v is within the tile", window)
	}
}
