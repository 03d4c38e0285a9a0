// Package elevation reads the heights of real ground, from TIFF and SRTM files.
//
// They become state of the simulation, so every machine must get the same. Floats are only added, subtracted,
// multiplied, divided and rounded, which IEEE 754 defines to the bit, and each product goes through times.
package elevation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"slices"
	"strings"
)

// Limits, in pixels along a side.
const (
	MaxFileSide   = 1 << 20
	MaxWindowSide = 2 * maxGridSide
	maxGridSide   = 8192 // of a larger window, every second pixel is taken
)

// ErrOtherFormat says that a file is of no kind that this package reads.
var ErrOtherFormat = errors.New("is no TIFF or SRTM file")

var errOnlyVoids = errors.New("has only voids, and no height, where the map lies")

// File is one whose header has been read. Its errors, like those of Open, are to follow its name.
type File struct {
	Size image.Point
	// White is the value of that shade in a mere picture. It is 0 for a file in metres.
	White float64
	// Place is nil if the file does not say where it lies.
	Place *Place

	heights       *raster
	mask          *raster // nil with none
	scale, offset float64 // from a sample to metres
	isVoid        func(sample float64) bool
}

// Open knows a file by its first bytes, and a bare SRTM tile, which has no header, by its name.
func Open(name string, data []byte) (*File, error) {
	switch {
	case startsWith(data, tiffMagics...):
		return openTIFF(data)
	case startsWith(data, zipMagic):
		return openZippedTile(name, data)
	case startsWith(data, gzipMagic) && (!isTileName(name) || tileSizes[len(data)] == image.Point{}): // those bytes are also a height of 8,075 m
		return openGzippedTile(name, data)
	case isTileName(name):
		return openTile(name, data)
	}
	return nil, ErrOtherFormat
}

// Recognises tells from the start of a file whether Open would take it for one of its formats.
func Recognises(name string, start []byte) bool {
	return startsWith(start, tiffMagics...) || startsWith(start, zipMagic, gzipMagic) || isTileName(name)
}

const zipMagic, gzipMagic = "PK\x03\x04", "\x1f\x8b\x08"

var tiffMagics = []string{"II*\x00", "MM\x00*", "II+\x00", "MM\x00+"}

func startsWith(data []byte, magics ...string) bool {
	return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) })
}

func isTileName(name string) bool { return strings.EqualFold(filepath.Ext(name), ".hgt") }

// Grid is the values of a window of a file, by rows from the north. A void is NaN.
type Grid struct {
	Size   image.Point
	Values []float32
}

var void = float32(math.NaN())

func isVoid(value float32) bool { return value != value }

// Read unpacks only the strips or tiles that a window touches.
func (f *File) Read(window image.Rectangle) (*Grid, error) {
	size := window.Size()
	switch {
	case window.Empty() || !window.In(image.Rectangle{Max: f.Size}):
		return nil, fmt.Errorf("has %d by %d pixels, which do not hold those from %v to %v", f.Size.X, f.Size.Y, window.Min, window.Max)
	case max(size.X, size.Y) > MaxWindowSide:
		return nil, fmt.Errorf("would give %d by %d pixels, and a side may have at most %d; cut a part out with crop, or run %s",
			size.X, size.Y, MaxWindowSide, remedy("-outsize 4096 0 -r average"))
	}
	some, err := f.heights.check(window)
	if err == nil && f.mask != nil {
		_, err = f.mask.check(window)
	}
	if err != nil || !some {
		return nil, cmp.Or(err, errOnlyVoids)
	}
	stride := (max(size.X, size.Y)-1)/maxGridSide + 1
	g := &Grid{Size: size.Add(image.Pt(stride-1, stride-1)).Div(stride)}
	set := func(at image.Point, value float32) {
		if at.Y*g.Size.X >= len(g.Values) {
			g.extend(at.Y + 1)
		}
		g.Values[at.Y*g.Size.X+at.X] = value
	}
	err = f.heights.each(window, stride, func(at image.Point, sample float64) {
		if metres := times(sample, f.scale) + f.offset; math.Abs(metres) < math.MaxFloat32 && !f.isVoid(sample) {
			set(at, float32(metres))
		}
	})
	if err == nil && f.mask != nil && g.Values != nil {
		err = f.mask.each(window, stride, func(at image.Point, shown float64) {
			if shown == 0 {
				set(at, void)
			}
		})
	}
	if err != nil {
		return nil, err
	}
	if low, high := g.Range(); low > high {
		return nil, errOnlyVoids
	}
	if g.extend(g.Size.Y); f.Place != nil && f.Place.southUp {
		g.flip()
	}
	return g, nil
}

// extend adds voids up to a number of rows. It takes memory in a few steps as a file shows its pixels, so a size that is a lie costs little.
func (g *Grid) extend(rows int) {
	const step = 16
	if needed := rows * g.Size.X; needed > cap(g.Values) {
		room := g.Size.X * g.Size.Y
		for room/step >= needed {
			room /= step
		}
		g.Values = append(make([]float32, 0, room), g.Values...)
	}
	for len(g.Values) < rows*g.Size.X {
		g.Values = append(g.Values, void)
	}
}

// flip puts the last row first.
func (g *Grid) flip() {
	slices.Reverse(g.Values)
	for row := range slices.Chunk(g.Values, g.Size.X) {
		slices.Reverse(row)
	}
}

// Range returns the least and the greatest value.
func (g *Grid) Range() (low, high float64) {
	least, most := float32(math.Inf(1)), float32(math.Inf(-1))
	for _, value := range g.Values {
		if value < least {
			least = value
		}
		if value > most {
			most = value
		}
	}
	return float64(least), float64(most)
}

// times rounds a product, so that no compiler can fuse it with a sum, as it may for some processors and not for others.
func times(a, b float64) float64 { return float64(a * b) }

// remedy returns the command that makes a file readable.
func remedy(options string) string { return "gdal_translate " + options + " in.tif out.tif" }

func damaged(format string, args ...any) error {
	return fmt.Errorf("is damaged or cut short: "+format, args...)
}
