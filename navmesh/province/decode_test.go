package province

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/png"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// sample is 5 by 3, in indices of sampleColors. Those survive 5 bits a channel.
var (
	sample       = [][]byte{{0, 0, 0, 1, 2}, {1, 2, 1, 1, 1}, {2, 2, 2, 2, 0}}
	sampleColors = []Color{0xFF0000, 0x00FF00, 0x00FFFF}
)

func samplePicture() *image.NRGBA {
	return paint(5, 3, func(x, y int) Color { return sampleColors[sample[y][x]] })
}

func words(values ...uint32) (data []byte) {
	for _, v := range values {
		data = binary.LittleEndian.AppendUint32(data, v)
	}
	return data
}

// bmpFile puts extra straight after the 40 bytes that all but the oldest headers begin with, and pads that to headerBytes.
func bmpFile(headerBytes, width, height, depth, compression int, extra, pixels []byte) []byte {
	header := append(words(uint32(headerBytes), uint32(width), uint32(height), uint32(depth<<16|1), uint32(compression), 0, 0, 0, 0, 0), extra...)
	header = append(header, make([]byte, max(headerBytes-len(header), 0))...)
	return slices.Concat([]byte("BM"), words(0, 0, uint32(fileHeaderBytes+len(header))), header, pixels)
}

// sampleRows packs the sample from the bottom up, or from the top down.
func sampleRows(topDown bool, pack func(row []byte) []byte) (pixels []byte) {
	rows := slices.Clone(sample)
	if !topDown {
		slices.Reverse(rows)
	}
	for _, row := range rows {
		packed := pack(row)
		pixels = append(append(pixels, packed...), make([]byte, -len(packed)&3)...)
	}
	return pixels
}

func each(size int, values ...uint32) func([]byte) []byte {
	return func(row []byte) (packed []byte) {
		for _, index := range row {
			packed = append(packed, words(values[index])[:size]...)
		}
		return packed
	}
}

func pngFile(t testing.TB, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sampleFiles(t testing.TB) map[string][]byte {
	colors := []uint32{0xFF0000, 0x00FF00, 0x00FFFF}
	table, plain := words(colors...), each(3, colors...)
	halves := func(r []byte) []byte { return []byte{r[0]<<4 | r[1], r[2]<<4 | r[3], r[4] << 4} }
	as := func(picture draw.Image) []byte {
		draw.Draw(picture, picture.Bounds(), samplePicture(), image.Point{}, draw.Src)
		return pngFile(t, picture)
	}
	bounds, faint := samplePicture().Rect, samplePicture()
	faint.SetNRGBA(0, 0, color.NRGBA{R: 255, A: 9})
	return map[string][]byte{
		"24 bits":            bmpFile(40, 5, 3, 24, uncompressed, nil, sampleRows(false, plain)),
		"top down, V5":       bmpFile(124, 5, -3, 24, uncompressed, nil, sampleRows(true, plain)),
		"a gap":              bmpFile(40, 5, 3, 24, uncompressed, make([]byte, 10), sampleRows(false, plain)),
		"32 bits, no alpha":  bmpFile(108, 5, 3, 32, uncompressed, nil, sampleRows(false, each(4, colors...))),
		"32 bits, masked":    bmpFile(56, 5, 3, 32, masked, words(0xFF000000, 0xFF0000, 0xFF00), sampleRows(false, each(4, 0xFF000000, 0xFF0000, 0xFFFF00))),
		"16 bits":            bmpFile(40, 5, 3, 16, uncompressed, nil, sampleRows(false, each(2, 0x7C00, 0x3E0, 0x3FF))),
		"16 bits, masked":    bmpFile(40, 5, 3, 16, masked, words(0xF800, 0x7E0, 0x1F), sampleRows(false, each(2, 0xF800, 0x7E0, 0x7FF))),
		"8 bits":             bmpFile(40, 5, 3, 8, uncompressed, table, sampleRows(false, each(1, 0, 1, 2))),
		"8 bits, V4":         bmpFile(108, 5, 3, 8, uncompressed, append(make([]byte, 68), table...), sampleRows(false, each(1, 0, 1, 2))),
		"4 bits":             bmpFile(40, 5, 3, 4, uncompressed, table, sampleRows(false, halves)),
		"runs of bytes":      bmpFile(40, 5, 3, 8, runsOfBytes, table, []byte{4, 2, 0, 0, 0, 3, 1, 2, 1, 0, 2, 1, 0, 0, 0, 2, 3, 0, 1, 1, 1, 2, 0, 1}),
		"runs of halves":     bmpFile(40, 5, 3, 4, runsOfHalves, table, []byte{4, 0x22, 0, 0, 3, 0x12, 2, 0x11, 0, 0, 0, 5, 0, 1, 0x20, 0, 0, 1}),
		"the oldest header":  slices.Concat([]byte("BM"), words(0, 0, 26, 12, 3<<16|5, 24<<16|1), sampleRows(false, plain)),
		"PNG":                pngFile(t, samplePicture()),
		"PNG with alpha":     pngFile(t, faint),
		"PNG of 16 bits":     as(image.NewNRGBA64(bounds)),
		"PNG with a palette": as(image.NewPaletted(bounds, palette.WebSafe)),
	}
}

func TestEveryWayOfSavingAPictureGivesTheSameMap(t *testing.T) {
	want := mapOf(t, samplePicture(), false)
	for name, file := range sampleFiles(t) {
		if got, err := Decode(file, false); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
		if _, err := Decode(file[:len(file)-9], false); err == nil {
			t.Errorf("%s is read without its end", name)
		}
	}
}

func TestBadFilesAreRefusedByTheirCauseInLittleMemory(t *testing.T) {
	vast := pngFile(t, samplePicture())
	copy(vast[16:], []byte{0, 0, 32, 0, 0, 0, 32, 0})
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for _, bad := range []struct {
		file  []byte
		cause string
	}{
		{nil, "not a PNG or BMP"},
		{[]byte("\xff\xd8\xff\xe0"), "JPEG"},
		{[]byte("BM"), "header is damaged"},
		{vast, "cut short"},
		{bmpFile(40, 8192, 8192, 24, uncompressed, nil, nil), "cut short"},
		{bmpFile(40, 8192, 8192, 8, runsOfBytes, nil, []byte{9, 9}), "cut short"},
		{bmpFile(40, 1<<30, 1<<30, 24, uncompressed, nil, nil), "along a side"},
		{bmpFile(40, 5, 3, 24, 4, nil, nil), "compression 4"},
	} {
		if _, err := Decode(bad.file, false); err == nil || !strings.Contains(err.Error(), bad.cause) {
			t.Errorf("got %v, want %q", err, bad.cause)
		}
	}
	if runtime.ReadMemStats(&after); after.TotalAlloc-before.TotalAlloc > 1<<20 {
		t.Errorf("refusing took %d bytes", after.TotalAlloc-before.TotalAlloc)
	}
	if _, err := fromImage(paint(256, 256, func(x, y int) Color { return Color(x<<8 | y) }), false); err == nil || !strings.Contains(err.Error(), "colours") {
		t.Errorf("a gradient gives %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, file := range sampleFiles(f) {
		f.Add(file, len(file)%2 == 0)
	}
	f.Fuzz(func(t *testing.T, file []byte, wraps bool) {
		if m, err := Decode(file, wraps); err == nil && m.Width*m.Height <= 1024 {
			checkAll(t, m)
			m.Blurred()
		}
	})
}

// BenchmarkAgainstDecoding times all that is made of a PNG file, its decoding included, against that alone.
func BenchmarkAgainstDecoding(b *testing.B) {
	const side, count, most = 1536, 100, 10
	m, _, err := Generate(Recipe{Seed: 1, Width: side, Height: side, Wraps: true, Count: count})
	if err != nil {
		b.Fatal(err)
	}
	file := pngFile(b, paint(side, side, func(x, y int) Color { return m.Provinces[m.At(x, y)].Color }))
	decoding, whole := time.Hour, time.Hour
	for b.Loop() {
		start := time.Now()
		if _, err := png.Decode(bytes.NewReader(file)); err != nil {
			b.Fatal(err)
		}
		decoding, start = min(decoding, time.Since(start)), time.Now()
		m, err := Decode(file, true)
		if err != nil || len(m.Mesh().Triangles) != count || len(m.Lines()) < count || m.Blurred() != "" {
			b.Fatal("the map is not whole:", err)
		}
		whole = min(whole, time.Since(start))
	}
	ratio := float64(whole) / float64(decoding)
	b.ReportMetric(decoding.Seconds()*1000, "ms/decoding")
	b.ReportMetric(whole.Seconds()*1000, "ms/map")
	if b.ReportMetric(ratio, "decodings/map"); ratio > most {
		b.Errorf("a map takes as long as %.1f decodings, and may take %d", ratio, most)
	}
}
