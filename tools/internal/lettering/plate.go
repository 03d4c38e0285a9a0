// Package lettering sets short texts on plates, to lay over pictures.
package lettering

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// Span is some text in one colour. The zero colour is that of ordinary text.
type Span struct {
	Text  string
	Color color.RGBA
}

// Swatch, as the whole text of a span, is a square of its colour. It has a light rim, so that
// even black shows, which as the colour of letters would not.
const Swatch = "■"

// The colours of text that matters less, and of text that warns.
var (
	Quiet = color.RGBA{196, 200, 205, 255}
	Amber = color.RGBA{255, 200, 90, 255}
)

var (
	ink     = color.RGBA{250, 250, 245, 255}
	backing = color.NRGBA{12, 14, 18, 184}
)

const (
	leastHeight, mostHeight = 4, 512 // of a line
	mostSide                = 4096   // of a plate; what lies beyond is cut off
)

// Plate returns lines of that height in pixels on a translucent dark plate. Control characters
// are spelled out. Any goroutine may call it.
func Plate(lines [][]Span, height int) *image.RGBA {
	height = min(max(height, leastHeight), mostHeight)
	plate := image.NewRGBA(image.Rectangle{Max: Measure(lines, height)})
	fill(plate, plate.Rect, backing)
	withFace(height, func(face font.Face) {
		for i, line := range lines {
			drawLine(plate, face, line, marginOf(height).Add(image.Pt(0, i*height)), height)
		}
	})
	return plate
}

// Measure returns the size of the plate that Plate would.
func Measure(lines [][]Span, height int) image.Point {
	height = min(max(height, leastHeight), mostHeight)
	widest := 0
	withFace(height, func(face font.Face) {
		for _, line := range lines {
			widest = max(widest, lineWidth(face, line))
		}
	})
	size := image.Pt(widest, len(lines)*height).Add(marginOf(height).Mul(2))
	return image.Pt(min(size.X, mostSide), min(size.Y, mostSide))
}

func marginOf(height int) image.Point { return image.Pt(height/3, height/8) }

func swatchSide(face font.Face) int { return face.Metrics().CapHeight.Round() + 2 }

func widthOf(face font.Face, span Span) int {
	if span.Text == Swatch {
		return swatchSide(face) * 3 / 2
	}
	return font.MeasureString(face, shown(span.Text)).Ceil()
}

func lineWidth(face font.Face, line []Span) (width int) {
	for _, span := range line {
		width += widthOf(face, span)
	}
	return width
}

func drawLine(plate *image.RGBA, face font.Face, line []Span, corner image.Point, height int) {
	baseline := corner.Add(image.Pt(0, (height+face.Metrics().CapHeight.Round())/2))
	for _, span := range line {
		drawSpan(plate, face, span, baseline)
		baseline.X += widthOf(face, span)
	}
}

func drawSpan(plate *image.RGBA, face font.Face, span Span, baseline image.Point) {
	if span.Color == (color.RGBA{}) {
		span.Color = ink
	}
	if span.Text == Swatch {
		side := swatchSide(face)
		square := image.Rect(0, 1-side, side, 1).Add(baseline)
		fill(plate, square, Quiet)
		fill(plate, square.Inset(max(1, side/12)), span.Color)
		return
	}
	drawer := font.Drawer{Dst: plate, Src: image.NewUniform(span.Color), Face: face, Dot: fixed.P(baseline.X, baseline.Y)}
	drawer.DrawString(shown(span.Text))
}

func fill(picture *image.RGBA, area image.Rectangle, c color.Color) {
	draw.Draw(picture, area, image.NewUniform(c), image.Point{}, draw.Src)
}
