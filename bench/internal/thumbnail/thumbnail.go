// Package thumbnail shrinks frames to the small pictures by which they are compared.
package thumbnail

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
)

const (
	// Drivers may differ in which pixels an edge covers, and in how they filter textures. Averaging
	// many pixels into one hides most of that, and keeps a reference small.
	longestSide = 160
	// A pixel of the small picture differs when a channel is off by more than this, of 255.
	pixelTolerance = 24
	// Tolerance is the share of those pixels that may differ.
	Tolerance = 0.02
)

// Shrink returns a frame's small picture, or nil for nil.
func Shrink(frame *image.RGBA) *image.RGBA {
	if frame == nil {
		return nil
	}
	from := frame.Rect.Size()
	// At least four pixels each way go into one.
	step := max((max(from.X, from.Y)+longestSide-1)/longestSide, 4)
	small := image.NewRGBA(image.Rect(0, 0, max(from.X/step, 1), max(from.Y/step, 1)))
	to := small.Rect.Size()
	for y := range to.Y {
		for x := range to.X {
			small.SetRGBA(x, y, meanOf(frame, image.Rect(x*from.X/to.X, y*from.Y/to.Y, (x+1)*from.X/to.X, (y+1)*from.Y/to.Y)))
		}
	}
	return small
}

func meanOf(frame *image.RGBA, area image.Rectangle) color.RGBA {
	var r, g, b int
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := frame.RGBAAt(x, y)
			r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
		}
	}
	n := area.Dx() * area.Dy()
	return color.RGBA{uint8((r + n/2) / n), uint8((g + n/2) / n), uint8((b + n/2) / n), 255}
}

// Difference returns the share of two small pictures that differs.
func Difference(a, b image.Image) float64 {
	area := a.Bounds()
	if area != b.Bounds() {
		return 1
	}
	apart := func(p, q uint32) bool { return max(p, q)-min(p, q) > pixelTolerance*0x101 }
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) {
				count++
			}
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

// Encode returns a small picture as a PNG, or nil for nil.
func Encode(small *image.RGBA) []byte {
	if small == nil {
		return nil
	}
	var data bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, small) // a buffer takes any picture with pixels
	return data.Bytes()
}

// Decode reads what Encode wrote.
func Decode(data []byte) (image.Image, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if max(config.Width, config.Height) > longestSide {
		return nil, errors.New("it is larger than a report's pictures are")
	}
	return png.Decode(bytes.NewReader(data))
}
