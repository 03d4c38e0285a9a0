package navmesh

import (
	"fmt"
	"image"
	"math"
	"slices"
)

// Limits of height, above or below 0.
const (
	MaxHeight Length = 12_000 * Metre // of the ground
	// MaxShadeHeight is that of black and white, which a picture need not have: its shades may count metres.
	MaxShadeHeight Length = 100_000 * Metre
)

// Heightmap is a grey picture stretched over the map. A pixel gives the height at its centre.
type Heightmap struct {
	Width, Height int
	Shades        []uint16 // by rows, from black at 0 to white at 65,535
	Black, White  Length   // their heights
	// With HasSea, the ground below SeaLevel is OpenWater before any of Paints, and rises to that level.
	HasSea   bool
	SeaLevel Length
}

// Check tells why a heightmap cannot be used. Nil, which is flat ground, can.
func (h *Heightmap) Check() error {
	switch {
	case h == nil:
		return nil
	case min(h.Width, h.Height) <= 0 || len(h.Shades)/h.Width != h.Height || len(h.Shades)%h.Width != 0:
		return fmt.Errorf("a heightmap of %d by %d pixels has %d shades", h.Width, h.Height, len(h.Shades))
	case min(h.Black, h.White) < -MaxShadeHeight || max(h.Black, h.White) > MaxShadeHeight:
		return fmt.Errorf("heights of %v and %v m are not both within %v m of 0", h.Black, h.White, MaxShadeHeight)
	case h.SeaLevel < -MaxHeight || h.SeaLevel > MaxHeight:
		return fmt.Errorf("a sea level of %v m is not within %v m of 0", h.SeaLevel, MaxHeight)
	}
	for _, shade := range []uint16{slices.Min(h.Shades), slices.Max(h.Shades)} {
		i := slices.Index(h.Shades, shade)
		x, y := i%h.Width, i/h.Width
		if height := h.at(blend{x, x, 0}, blend{y, y, 0}); height > MaxHeight || height < -MaxHeight && !h.HasSea {
			return fmt.Errorf("the pixel at [%d, %d] comes to %v m, and the ground must lie within %v m of 0", x, y, height, MaxHeight)
		}
	}
	return nil
}

// blendBits is how finely a place is known between two pixels.
const blendBits = 16

// blend is a place along one side of a picture: two pixels, and the weight of the second.
type blend struct {
	before, after int
	weight        int64
}

// blendsAlong returns where some places, a step apart, fall on the pixels that span a length.
func blendsAlong(length Length, pixels int, first, step Length, count int) []blend {
	blends := make([]blend, count)
	for i := range blends {
		place := min(int64(first)+int64(i)*int64(step), int64(length))
		at := max(place*int64(pixels)<<blendBits/int64(length)-1<<(blendBits-1), 0)
		before := int(at >> blendBits)
		blends[i] = blend{before, min(before+1, pixels-1), at & (1<<blendBits - 1)}
	}
	return blends
}

// at returns the height of the ground, under any sea.
func (h *Heightmap) at(x, y blend) Length {
	const whole, white = 1 << blendBits, math.MaxUint16 << blendBits
	along := func(row int) int64 {
		shades := h.Shades[row*h.Width:]
		return int64(shades[x.before])*(whole-x.weight) + int64(shades[x.after])*x.weight
	}
	shade := (along(y.before)*(whole-y.weight) + along(y.after)*y.weight) >> blendBits
	const lift = int64(MaxShadeHeight) * white // keeps the dividend above 0, so that it rounds one way
	return Length((int64(h.Black)*white+int64(h.White-h.Black)*shade+lift+white/2)/white) - MaxShadeHeight
}

// lattice works out the ground, under any sea, at some points so far apart, by rows.
func (h *Heightmap) lattice(size Point, spacing Length, points image.Rectangle) []Spot {
	columns := blendsAlong(size.X, h.Width, Length(points.Min.X)*spacing, spacing, points.Dx())
	spots := make([]Spot, 0, points.Dx()*points.Dy())
	for _, row := range blendsAlong(size.Y, h.Height, Length(points.Min.Y)*spacing, spacing, points.Dy()) {
		for _, column := range columns {
			spots = append(spots, Spot{Height: h.at(column, row)})
		}
	}
	return spots
}
