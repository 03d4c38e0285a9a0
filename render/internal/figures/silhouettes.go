package figures

import (
	"image"

	"github.com/myriad-sim/myriad/render/internal/bake"
)

// silhouette is the part of a sprite's cell that is painted: its left, top, right and bottom, in pixels.
// A figure fills under half of its cell, and a point costs by its area.
type silhouette [4]uint8

// silhouettesOf returns those of an atlas, row by row.
func silhouettesOf(paint *image.RGBA) []silhouette {
	const side, columns = bake.CellSide, bake.Elevations * bake.Headings
	silhouettes := make([]silhouette, columns*bake.SpriteRows)
	for i := range silhouettes {
		s := silhouette{side, side, 0, 0}
		for y := range uint8(side) {
			line := paint.Pix[paint.PixOffset(i%columns*side, i/columns*side+int(y)):][:4*side]
			for x := range uint8(side) {
				if line[4*int(x)+3] != 0 {
					s = silhouette{min(s[0], x), min(s[1], y), max(s[2], x+1), y + 1}
				}
			}
		}
		if s[3] != 0 {
			silhouettes[i] = s
		}
	}
	return silhouettes
}
