package elevation

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"
)

// The bits of tagSubfileType.
const (
	overviewImage = 1
	maskImage     = 4
)

// Values of tagPhotometric.
const (
	whiteIsZero = 0
	blackIsZero = 1
	paletted    = 3
)

func openTIFF(data []byte) (*File, error) {
	c := containerOf(data)
	all, err := c.directories()
	if err != nil {
		return nil, err
	}
	find := func(kind int) int {
		return slices.IndexFunc(all, func(d directory) bool { return d.whole(tagSubfileType, 0)&(overviewImage|maskImage) == kind })
	}
	if find(0) < 0 {
		return nil, damaged("it has no image")
	}
	main, f := all[find(0)], &File{}
	if f.heights, err = rasterOf(c, main); err != nil {
		return nil, err
	}
	if f.Size = f.heights.size; f.heights.bits == 1 {
		return nil, unreadSamples(1)
	}
	if i := find(maskImage); i >= 0 {
		if f.mask, err = rasterOf(c, all[i]); err != nil {
			return nil, err
		}
		if f.mask.size != f.Size {
			return nil, damaged("its mask is of another size")
		}
	}
	keys := geoKeysOf(main)
	f.Place = placeOf(main, keys, f.Size)
	stated, err := f.readScale(main, keys)
	if err != nil {
		return nil, err
	}
	if r := f.heights; !stated && !isGeoreferenced(main) && r.format == unsignedSamples && r.bits <= 16 {
		f.White = float64(int(1)<<r.bits - 1)
		switch main.whole(tagPhotometric, blackIsZero) {
		case whiteIsZero:
			f.scale, f.offset = -1, f.White
		case paletted:
			return nil, errors.New("is a picture with a palette; run " + remedy("-expand gray"))
		}
	}
	return f, f.readNoData(main)
}

// usualVoids stand for no data in files that have lost the tag which says so.
var usualVoids = []float64{-9999, -32767, -32768, -99999, -999999, math.MinInt32, math.MinInt32 + 1, math.MaxUint32}

func (f *File) readNoData(d directory) error {
	const absurd = 1e30 // the least float32 is a usual one too, and writers round it in many ways
	text, r := strings.TrimSpace(d.text(tagGDALNoData)), f.heights
	if text == "" {
		f.isVoid = func(sample float64) bool {
			return (sample <= usualVoids[0] || sample >= math.MaxUint32) && (math.Abs(sample) > absurd || slices.Contains(usualVoids, sample))
		}
		return nil
	}
	r.voidsLeftOut = true
	noData, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	switch {
	case strings.Contains(text, "#") || strings.Contains(strings.ToLower(text), "nan"): // as C libraries spell what is not finite
		noData = math.NaN()
	case errors.Is(err, strconv.ErrSyntax):
		return fmt.Errorf("has %.40q for its nodata value, which is no number; run %s", text, remedy("-a_nodata none"))
	case r.format == floatSamples && r.bits == 32 && math.Abs(noData) < absurd:
		noData = float64(float32(noData))
	}
	f.isVoid = func(sample float64) bool { return sample == noData || math.Abs(sample) > absurd }
	return nil
}

func unreadSamples(bits int) error {
	return fmt.Errorf("has %d-bit samples of a kind that cannot be read; run %s", bits, remedy("-ot Float64"))
}

// rasterOf checks all that a directory says of its pixels.
func rasterOf(c container, d directory) (*raster, error) {
	r := &raster{
		container: c, size: image.Pt(d.whole(tagWidth, 0), d.whole(tagHeight, 0)), bits: d.whole(tagBitsPerSample, 1),
		format: sampleFormat(d.whole(tagSampleFormat, int(unsignedSamples))), compression: compression(d.whole(tagCompression, int(uncompressed))),
		predictor: noPredictor,
	}
	if r.compression.takesPredictor() {
		r.predictor = predictor(d.whole(tagPredictor, int(noPredictor)))
	}
	switch bands := d.whole(tagSamplesPerPixel, 1); {
	case min(r.size.X, r.size.Y) < 1 || max(r.size.X, r.size.Y) > MaxFileSide:
		return nil, fmt.Errorf("is %d by %d pixels, and a side must have 1 to %d", r.size.X, r.size.Y, MaxFileSide)
	case bands != 1:
		return nil, fmt.Errorf("has %d bands, and heights need one; if the first has them, run %s", bands, remedy("-b 1"))
	case !r.compression.known():
		return nil, fmt.Errorf("is compressed with %v, which cannot be read; run %s", r.compression, remedy("-co COMPRESS=DEFLATE"))
	case r.sampler() == nil:
		return nil, unreadSamples(r.bits)
	case r.predictor < noPredictor || r.predictor > floatPredictor || r.predictor != noPredictor && r.bits == 1:
		return nil, damaged("it names predictor %d", r.predictor)
	}
	var offsets, lengths field
	if _, tiled := d[tagTileWidth]; tiled {
		r.block, offsets, lengths = image.Pt(d.whole(tagTileWidth, 0), d.whole(tagTileHeight, 0)), d[tagTileOffsets], d[tagTileByteCounts]
	} else {
		r.block, offsets, lengths = image.Pt(r.size.X, min(d.whole(tagRowsPerStrip, r.size.Y), r.size.Y)), d[tagStripOffsets], d[tagStripByteCounts]
	}
	if min(r.block.X, r.block.Y) < 1 || max(r.block.X, r.block.Y) > MaxFileSide {
		return nil, damaged("its strips or tiles are %d by %d pixels", r.block.X, r.block.Y)
	}
	blocks := r.blocksOver(image.Rectangle{Max: r.size}).Size()
	if listed := min(offsets.count(), lengths.count()); listed/blocks.X < blocks.Y {
		return nil, damaged("it lists %d strips or tiles, too few for %d by %d pixels", listed, r.size.X, r.size.Y)
	}
	r.stored = func(block image.Point) ([]byte, bool) {
		i := block.Y*blocks.X + block.X
		return c.span(offsets.whole(i), lengths.whole(i), 1)
	}
	return r, nil
}
