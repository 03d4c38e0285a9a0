package elevation

import (
	"fmt"
	"image"
	"io"
	"math"
)

// The most that a window may need to be unpacked. Tiles can be far larger than the image, or a pixel each.
const (
	maxUnpackedPixels = 2 * MaxWindowSide * MaxWindowSide
	maxBlocks         = 1 << 20
)

type sampleFormat int

const (
	unsignedSamples sampleFormat = iota + 1
	signedSamples
	floatSamples
)

type predictor int

const (
	noPredictor predictor = iota + 1
	differencePredictor
	floatPredictor
)

// raster is the pixels of one image, stored in blocks: tiles, or strips as wide as it is.
type raster struct {
	container
	size, block image.Point
	bits        int
	format      sampleFormat
	compression compression
	predictor   predictor
	// stored gives no bytes for a block that a sparse file leaves out, and reports false for one beyond the file's end.
	stored func(block image.Point) ([]byte, bool)
	// voidsLeftOut says that such a block has no data. Otherwise its samples are 0.
	voidsLeftOut bool
}

// sampler returns what gives the value of a sample's bits, or nil for a kind that is not read.
func (r *raster) sampler() func(bits uint64) float64 {
	switch whole := r.bits == 8 || r.bits == 16 || r.bits == 32; {
	case r.format == unsignedSamples && (whole || r.bits == 1):
		return func(bits uint64) float64 { return float64(uint32(bits)) }
	case r.format == signedSamples && whole:
		spare := 64 - r.bits
		return func(bits uint64) float64 { return float64(int64(bits<<spare) >> spare) }
	case r.format == floatSamples && r.bits == 32:
		return func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) }
	case r.format == floatSamples && r.bits == 64:
		return math.Float64frombits
	}
	return nil
}

func (r *raster) blocksOver(window image.Rectangle) image.Rectangle {
	return image.Rect(window.Min.X/r.block.X, window.Min.Y/r.block.Y, (window.Max.X-1)/r.block.X+1, (window.Max.Y-1)/r.block.Y+1)
}

// each visits a window's pixels, a stride apart, and numbers them from its corner. It holds one row of one block
// at a time. The window must have passed check.
func (r *raster) each(window image.Rectangle, stride int, visit func(at image.Point, sample float64)) error {
	blocks := r.blocksOver(window)
	u := unpacker{compression: r.compression}
	defer u.close()
	row, samples, valueOf := make([]byte, (r.block.X*r.bits+7)/8), make([]uint64, r.block.X), r.sampler()
	for i := range blocks.Dx() * blocks.Dy() {
		block := blocks.Min.Add(image.Pt(i%blocks.Dx(), i/blocks.Dx()))
		stored, _ := r.stored(block)
		if len(stored) == 0 && r.voidsLeftOut {
			continue
		}
		corner := image.Pt(block.X*r.block.X, block.Y*r.block.Y)
		part := image.Rectangle{corner, corner.Add(r.block)}.Intersect(window).Sub(window.Min)
		corner = corner.Sub(window.Min)
		rows, err := u.open(stored, int64(len(row))*int64(r.block.Y))
		for y := corner.Y; y < part.Max.Y && err == nil; y++ {
			if _, err = io.ReadFull(rows, row); err != nil || y < 0 || y%stride != 0 {
				continue
			}
			r.decode(row, samples)
			for column, line := (part.Min.X+stride-1)/stride, y/stride; column*stride < part.Max.X; column++ {
				visit(image.Pt(column, line), valueOf(samples[column*stride-corner.X]))
			}
		}
		if err == nil {
			err = u.verify(rows)
		}
		if err != nil {
			return damaged("the pixels from [%d, %d] cannot be unpacked: %w", block.X*r.block.X, block.Y*r.block.Y, err)
		}
	}
	return nil
}

// check refuses a window whose blocks the file cannot hold, or that would take too long. It reports whether any is stored.
func (r *raster) check(window image.Rectangle) (some bool, err error) {
	blocks := r.blocksOver(window)
	if pixels := int64(blocks.Dx()) * int64(r.block.X) * int64(blocks.Dy()) * int64(r.block.Y); pixels > maxUnpackedPixels || int64(blocks.Dx())*int64(blocks.Dy()) > maxBlocks {
		return false, fmt.Errorf("has strips or tiles of %d by %d pixels, which would take too long to unpack; run %s",
			r.block.X, r.block.Y, remedy("-co TILED=YES -co COMPRESS=DEFLATE"))
	}
	for y := blocks.Min.Y; y < blocks.Max.Y; y++ {
		needed := int64((r.block.X*r.bits+7)/8) * int64(min(r.block.Y, window.Max.Y-y*r.block.Y))
		for x := blocks.Min.X; x < blocks.Max.X; x++ {
			stored, ok := r.stored(image.Pt(x, y))
			if !ok || len(stored) > 0 && int64(len(stored))*r.compression.greatestRatio() < needed {
				return false, damaged("the pixels from [%d, %d] are missing", x*r.block.X, y*r.block.Y)
			}
			some = some || len(stored) > 0
		}
	}
	return some, nil
}

// decode turns a row, which it may spoil, into the bits of its samples.
func (r *raster) decode(row []byte, samples []uint64) {
	switch width := r.bits / 8; {
	case r.bits == 1:
		for x := range samples {
			samples[x] = uint64(row[x/8] >> (7 - x%8) & 1)
		}
	case r.predictor == floatPredictor:
		// The row has every sample's highest byte, then every next one, each as a difference from the byte before.
		clear(samples)
		var sum byte
		for plane := range width {
			for x, difference := range row[plane*len(samples):][:len(samples)] {
				sum += difference
				samples[x] = samples[x]<<8 | uint64(sum)
			}
		}
	default:
		before, kept := uint64(0), uint64(math.MaxUint64)>>(64-r.bits)
		for x := range samples {
			samples[x] = (before + unsigned(r.order, row[x*width:][:width])) & kept
			if r.predictor == differencePredictor {
				before = samples[x]
			}
		}
	}
}
