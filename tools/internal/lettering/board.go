package lettering

import (
	"image"
	"image/color"
	"image/draw"

	"golang.org/x/image/font"
)

// Board is a plate on which the caller places texts and blocks of colour, as for a table or a chart.
type Board struct {
	Picture *image.RGBA
	height  int
}

// It is darker than a plate, since small figures must be read over any ground.
var boardBacking = color.NRGBA{12, 14, 18, 224}

// NewBoard returns an empty board for lines of that height in pixels.
func NewBoard(size image.Point, height int) Board {
	picture := image.NewRGBA(image.Rect(0, 0, min(size.X, mostSide), min(size.Y, mostSide)))
	fill(picture, picture.Rect, boardBacking)
	return Board{picture, min(max(height, leastHeight), mostHeight)}
}

// Left sets spans in the line whose top left corner is at a point.
func (b Board) Left(at image.Point, spans ...Span) {
	withFace(b.height, func(face font.Face) { drawLine(b.Picture, face, spans, at, b.height) })
}

// Right sets spans in the line whose top right corner is at a point.
func (b Board) Right(at image.Point, spans ...Span) {
	withFace(b.height, func(face font.Face) {
		drawLine(b.Picture, face, spans, at.Sub(image.Pt(lineWidth(face, spans), 0)), b.height)
	})
}

// Shade lays a colour over an area.
func (b Board) Shade(area image.Rectangle, c color.Color) {
	draw.Draw(b.Picture, area, image.NewUniform(c), image.Point{}, draw.Over)
}
