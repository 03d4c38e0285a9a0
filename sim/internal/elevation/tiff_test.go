package elevation

import (
	"encoding/binary"
	"image"
	"math"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/elevation/gdaltest"
)

// The sides are no multiple of a tile's or a strip's.
const width, height = 75, 53

const inUTM = "-a_srs EPSG:32632 -a_ullr 500000 5400530 500750 5400000 "

// amidHills moves to a new folder with hills.raw, whose north-west corner and a pit are -500.
func amidHills(t testing.TB) {
	t.Chdir(t.TempDir())
	gdaltest.Write(t, "hills.raw", width, height, func(x, y int) float64 {
		if x < 32 && y < 16 || x == 50 && y == 40 {
			return -500
		}
		return 90 + 170*math.Sin(float64(x)/9)*math.Cos(float64(y)/7) + float64(x*y%11)/8
	})
}

func opened(t testing.TB, name string, data []byte) *File {
	t.Helper()
	f, err := Open(name, data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func read(t testing.TB, f *File, window image.Rectangle) *Grid {
	t.Helper()
	g, err := f.Read(window)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func readAll(name string, data []byte) (*Grid, error) {
	f, err := Open(name, data)
	if err != nil {
		return nil, err
	}
	return f.Read(image.Rectangle{Max: f.Size})
}

// wantGDALs compares the whole of a file, and a window, with the values and the mask that GDAL reads from it.
func wantGDALs(t *testing.T, name string, data []byte) {
	t.Helper()
	f := opened(t, name, data)
	theirs := gdaltest.Translate(t, "-of ENVI -ot Float64 -unscale -b 1 -b mask "+name+" theirs.raw")
	sample := func(band int, at image.Point) float64 {
		return math.Float64frombits(binary.NativeEndian.Uint64(theirs[8*((band*f.Size.Y+at.Y)*f.Size.X+at.X):]))
	}
	if header, _ := os.ReadFile("theirs.hdr"); !strings.Contains(string(header), "interleave = bsq") || len(theirs) != 16*f.Size.X*f.Size.Y {
		t.Fatalf("%d bytes for %v pixels, after\n%s", len(theirs), f.Size, header)
	}
	for _, window := range []image.Rectangle{{Max: f.Size}, image.Rect(17, 9, 70, 50)} {
		for i, got := range read(t, f, window).Values {
			at := window.Min.Add(image.Pt(i%window.Dx(), i/window.Dx()))
			want := float32(sample(0, at))
			if sample(1, at) == 0 {
				want = void
			}
			if got != want && (!isVoid(got) || !isVoid(want)) {
				t.Fatalf("the pixel at %v of %v is %v, and GDAL has %v", at, window, got, want)
			}
		}
	}
}

const smallTiles = " -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"

var kinds = []string{
	"-ot Byte -co COMPRESS=LZW -co PREDICTOR=2",
	"-ot Int16",
	"-ot Int16 -co ENDIANNESS=BIG -co COMPRESS=DEFLATE -co PREDICTOR=2 -a_nodata -500" + smallTiles,
	"-ot Int16 -co COMPRESS=PACKBITS -co BLOCKYSIZE=7 -a_scale 0.25 -a_offset 100 -a_nodata -500",
	"-ot UInt16 -co COMPRESS=ZSTD -co PREDICTOR=2 -co BIGTIFF=YES",
	"-ot Int32 -co COMPRESS=LZW -co PREDICTOR=2 -co BIGTIFF=YES -co ENDIANNESS=BIG" + smallTiles,
	"-ot UInt32 -co COMPRESS=PACKBITS" + smallTiles,
	"-ot Float32 -co ENDIANNESS=BIG -co BLOCKYSIZE=10",
	"-ot Float32 -co COMPRESS=LZW -co PREDICTOR=3 -a_nodata -500",
	"-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=2 -co SPARSE_OK=TRUE -a_nodata -500" + smallTiles,
	"-ot Float64 -co COMPRESS=ZSTD -co ZSTD_LEVEL=19 -co PREDICTOR=3" + smallTiles,
	"-ot Float64 -co COMPRESS=DEFLATE -co PREDICTOR=2 -co ENDIANNESS=BIG",
	"-ot Float32 -mask 1 -co COMPRESS=LZW",
	"-ot UInt16 -co SPARSE_OK=TRUE" + smallTiles, // with no nodata, it leaves out tiles of 0
}

func TestEveryKindOfTIFFHasGDALsValues(t *testing.T) {
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			amidHills(t)
			wantGDALs(t, "a.tif", gdaltest.Translate(t, inUTM+kind+" hills.raw a.tif"))
		})
	}
}

func TestCloudOptimisedFileGivesItsFinestImageUnderItsMask(t *testing.T) {
	amidHills(t)
	data := gdaltest.Translate(t, inUTM+"-of COG -ot Float32 -srcwin 20 0 55 53 -outsize 300 212 -mask 1 -co BLOCKSIZE=128 -co PREDICTOR=YES hills.raw a.tif")
	if all, err := containerOf(data).directories(); len(all) < 4 || opened(t, "a.tif", data).mask == nil {
		t.Fatalf("it has %d images: %v", len(all), err)
	}
	wantGDALs(t, "a.tif", data)
}

func TestVoidsAreKnownWithNoTagOrARoundedOne(t *testing.T) {
	t.Chdir(t.TempDir())
	row := []float64{7, math.NaN(), math.Inf(1), -math.MaxFloat32, -9999, -32768, -88.8}
	gdaltest.Write(t, "row.raw", len(row), 1, func(x, _ int) float64 { return row[x] })
	for options, want := range map[string]string{"": "hvvvvvh", "-a_nodata -88.8": "hvvvhhv", "-a_nodata nan": "hvvvhhh", "-a_nodata -3.4e38": "hvvvhhh"} {
		g, err := readAll("a.tif", gdaltest.Translate(t, "-ot Float32 "+options+" row.raw a.tif"))
		if err != nil {
			t.Fatal(err)
		}
		for x, value := range g.Values {
			if isVoid(value) != (want[x] == 'v') {
				t.Errorf("with %q, %v is read as %v", options, row[x], value)
			}
		}
	}
}

func TestFileSaysHowLargeItIsAndInWhatItMeasures(t *testing.T) {
	amidHills(t)
	const vrt = `<VRTDataset rasterXSize="75" rasterYSize="53"><VRTRasterBand dataType="Float32" band="1"><UnitType>ft</UnitType>
		<SimpleSource><SourceFilename>hills.raw</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>`
	if err := os.WriteFile("feet.vrt", []byte(vrt), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		options             string
		width, height, unit float64
		middle              Spot
	}{
		{inUTM + "hills.raw", 750, 530, 1, Spot{500_375, 5_400_265}},
		{inUTM + "-mo AREA_OR_POINT=Point feet.vrt", 750, 530, 0.3048, Spot{500_375, 5_400_265}},
		// The published lengths of a degree at 60 degrees are 55,800 and 111,412 m.
		{"-a_srs EPSG:4326 -a_ullr -10.05 60.05 -9.95 59.95 hills.raw", 5580, 11_141.2, 1, Spot{-10, 60}},
		{"-a_srs EPSG:3857 -a_ullr 0 8400237.89 1000 8399237.89 hills.raw", 500, 500, 1, Spot{500, 8_399_737.89}},
		{"-a_srs EPSG:2263 -a_ullr 0 3937 3937 0 hills.raw", 1200, 1200, 1, Spot{1968.5, 1968.5}},
		{"-a_srs EPSG:2263+6360 -a_ullr 0 3937 3937 0 hills.raw", 1200, 1200, surveyFoot, Spot{1968.5, 1968.5}},
		{"-a_srs EPSG:32632+5773 -a_scale 0.5 -a_ullr 0 10 10 0 hills.raw", 10, 10, 0.5, Spot{5, 5}},
	} {
		f := opened(t, "a.tif", gdaltest.Translate(t, "-ot Float32 "+c.options+" a.tif"))
		if f.Place == nil {
			t.Fatalf("%s: it lies nowhere", c.options)
		}
		w, h := f.Place.Extent(image.Rectangle{Max: f.Size})
		middle, corner := f.Place.Middle(), read(t, f, image.Rect(0, 0, 1, 1)).Values[0]
		if math.Hypot(w-c.width, h-c.height) > 0.1 || math.Hypot(middle.East-c.middle.East, middle.North-c.middle.North) > 1e-6 || corner != float32(-500*c.unit) {
			t.Errorf("%s: %v by %v m round %v, with a corner at %v m", c.options, w, h, middle, corner)
		}
	}
	if f := opened(t, "a.tif", gdaltest.Translate(t, "-a_ullr 0 10 10 0 hills.raw a.tif")); f.Place != nil {
		t.Errorf("a file that names no unit lies at %+v", f.Place)
	}
}

func TestFileThatRunsFromTheSouthIsTurnedOver(t *testing.T) {
	amidHills(t)
	g, err := readAll("a.tif", gdaltest.Translate(t, "-a_srs EPSG:32632 -a_ullr 0 0 750 530 hills.raw a.tif"))
	if err != nil || g.Values[0] == -500 || g.Values[width*(height-1)] != -500 {
		t.Errorf("its first row is not the south: %v", err)
	}
}

func TestFileThatCannotBeReadNamesACommandThatMendsIt(t *testing.T) {
	for options, cause := range map[string]string{
		"-ot Int16 -b 1 -b 1":           "has 2 bands",
		"-ot Byte -co COMPRESS=JPEG":    "is compressed with JPEG",
		"-ot Float32 -co COMPRESS=LERC": "is compressed with LERC",
		"-ot Float32 -co NBITS=16":      "has 16-bit samples",
		"-ot UInt16 -co NBITS=12":       "has 12-bit samples",
		"-ot CInt16":                    "has 32-bit samples",
	} {
		t.Run(options, func(t *testing.T) {
			amidHills(t)
			_, err := readAll("in.tif", gdaltest.Translate(t, inUTM+options+" hills.raw in.tif"))
			if err == nil || !strings.HasPrefix(err.Error(), cause) {
				t.Fatalf("got %v", err)
			}
			advice := regexp.MustCompile(`gdal_translate (.*)$`).FindStringSubmatch(err.Error())
			if _, err := readAll("out.tif", gdaltest.Translate(t, advice[1])); err != nil {
				t.Errorf("after %s, it %v", advice[0], err)
			}
		})
	}
}

func TestVastWindowGivesEverySecondPixel(t *testing.T) {
	t.Chdir(t.TempDir())
	gdaltest.Write(t, "long.raw", MaxWindowSide+1, 3, func(x, y int) float64 { return float64(x + 20_000*y) })
	f := opened(t, "a.tif", gdaltest.Translate(t, "-ot Int32 -co TILED=YES -co BLOCKYSIZE=16 long.raw a.tif"))
	if _, err := f.Read(image.Rectangle{Max: f.Size}); err == nil || !strings.Contains(err.Error(), "at most 16384") {
		t.Errorf("got %v", err)
	}
	g := read(t, f, image.Rect(1, 0, 9002, 3))
	for i, value := range g.Values {
		if want := 1 + i%4501*2 + i/4501*40_000; g.Size != image.Pt(4501, 2) || value != float32(want) {
			t.Fatalf("value %d of %v is %v, not %d", i, g.Size, value, want)
		}
	}
}
