package elevation

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/sim/internal/elevation/gdaltest"
)

// smallFiles has each way of unpacking, a mask and a BigTIFF.
func smallFiles(t testing.TB) (files [][]byte) {
	amidHills(t)
	for _, kind := range []string{kinds[2], kinds[3], kinds[4], kinds[12]} {
		files = append(files, gdaltest.Translate(t, inUTM+"-srcwin 25 10 20 18 "+kind+" hills.raw a.tif"))
	}
	return files
}

// useUp does all that a scenario would with a corner of a file.
func useUp(t *testing.T, name string, data []byte) {
	f, err := Open(name, data)
	if err != nil {
		return
	}
	window := image.Rect(0, 0, 64, 64).Intersect(image.Rectangle{Max: f.Size})
	if p := f.Place; p != nil {
		if w, h := p.Extent(window); math.IsNaN(w + h) {
			t.Fatalf("%+v measures %v by %v", p, w, h)
		}
		if round, ok := p.Around(p.Middle(), 100, 100); ok && !round.In(image.Rectangle{Max: f.Size}) {
			t.Fatalf("%v is not within %v", round, f.Size)
		}
	}
	if g, err := f.Read(window); err == nil {
		low, high := g.Range()
		if levels := g.Levels(Between(low, high, 0, 1000)); len(levels.Steps) != window.Dx()*window.Dy() {
			t.Fatalf("%d heights for %v", len(levels.Steps), window)
		}
	}
}

func FuzzTIFF(f *testing.F) {
	home, _ := os.Getwd()
	for _, file := range smallFiles(f) {
		f.Add(file)
	}
	f.Chdir(home)
	f.Add(claiming(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		const most = 300 << 20 // twice the window that Zstandard may ask for
		if taken := allocatedBy(func() { useUp(t, "a.tif", data) }); taken > most {
			t.Errorf("%d bytes took %d MiB", len(data), taken>>20)
		}
	})
}

func FuzzPackedTile(f *testing.F) {
	flat := make([]byte, 2*1201*1201)
	f.Add("N48E009.hgt.zip", zipped(f, map[string][]byte{"N48E009.hgt": flat}))
	f.Add("S01W078.hgt.gz", gzipped(f, flat))
	f.Fuzz(useUp)
}

func TestFileThatIsCutShortIsRefusedOrWhole(t *testing.T) {
	for _, file := range smallFiles(t) {
		whole, _ := readAll("a.tif", file)
		for length := range file {
			g, err := readAll("a.tif", file[:length])
			if err == nil && !slices.EqualFunc(g.Values, whole.Values, func(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }) {
				t.Fatalf("%d of its %d bytes give other heights", length, len(file))
			}
		}
	}
}

func TestFlippedBitNeverPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, file := range smallFiles(t) {
		for at := range min(len(file), 700) {
			spoilt := slices.Clone(file)
			spoilt[at] ^= 1 << random.IntN(8)
			useUp(t, "a.tif", spoilt)
		}
	}
}

func TestChecksumFindsAFlippedBit(t *testing.T) {
	amidHills(t)
	file := gdaltest.Translate(t, "-ot Int16 -co COMPRESS=DEFLATE hills.raw a.tif")
	file[len(file)-1] ^= 1
	if _, err := readAll("a.tif", file); err == nil || !strings.Contains(err.Error(), "checksum") {
		t.Errorf("got %v", err)
	}
}

// claiming returns a TIFF of one strip of 8 by 8 shorts, but for these tags.
func claiming(changes map[tag]uint32) []byte {
	tags := map[tag]uint32{tagWidth: 8, tagHeight: 8, tagBitsPerSample: 16, tagStripOffsets: 8, tagStripByteCounts: 128}
	maps.Copy(tags, changes)
	order := binary.LittleEndian
	file := order.AppendUint16(append([]byte("II*\x00\x88\x00\x00\x00"), make([]byte, 128)...), uint16(len(tags)))
	for _, t := range slices.Sorted(maps.Keys(tags)) {
		file = order.AppendUint32(append(order.AppendUint16(file, uint16(t)), 4, 0, 1, 0, 0, 0), tags[t])
	}
	return order.AppendUint32(file, 0x88) // its next directory is itself
}

func TestFileThatOnlyClaimsToBeHugeIsRefusedInLittleMemory(t *testing.T) {
	if _, err := readAll("a.tif", claiming(nil)); err != nil {
		t.Fatal(err)
	}
	for cause, tags := range map[string]map[tag]uint32{
		"a side must have 1 to":   {tagWidth: math.MaxUint32},
		"a side may have at most": {tagWidth: 100_000, tagHeight: 100_000},
		"[0, 0] are missing":      {tagWidth: 8000, tagHeight: 8000},
		"are missing":             {tagStripOffsets: math.MaxUint32, tagStripByteCounts: math.MaxUint32},
		"cannot be unpacked":      {tagWidth: 1400, tagHeight: 1400, tagCompression: uint32(withZstd)},
		"lists 1 strips":          {tagHeight: 8000, tagRowsPerStrip: 1},
		"tiles are 8 by 0":        {tagRowsPerStrip: 0},
		"too long to unpack":      {tagTileWidth: 1 << 20, tagTileHeight: 1 << 20, tagTileOffsets: 8, tagTileByteCounts: 128},
		"only voids":              {tagWidth: 16_000, tagHeight: 16_000, tagStripByteCounts: 0},
	} {
		var err error
		if taken := allocatedBy(func() { _, err = readAll("a.tif", claiming(tags)) }); err == nil || !strings.Contains(err.Error(), cause) || taken > 1<<20 {
			t.Errorf("want %q; got %v, in %d bytes", cause, err, taken)
		}
	}
}

func TestPixelsThatStopAfterAFewRowsTakeLittleMemory(t *testing.T) {
	const side = 8192
	var rows bytes.Buffer
	packer := zlib.NewWriter(&rows)
	_, _ = packer.Write(bytes.Repeat([]byte{1}, 3*2*side))
	_ = packer.Close()
	tags := map[tag]uint32{tagWidth: side, tagHeight: side, tagCompression: 8, tagStripOffsets: 1000, tagStripByteCounts: 200_000}
	file := append(claiming(tags), make([]byte, 201_000)...)
	copy(file[1000:], rows.Bytes())
	var err error
	if taken := allocatedBy(func() { _, err = readAll("a.tif", file) }); err == nil || !strings.Contains(err.Error(), "cannot be unpacked") || taken > 4<<20 {
		t.Errorf("got %v, in %d bytes", err, taken)
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
