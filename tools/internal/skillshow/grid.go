package skillshow

import (
	"image"
	"math"
)

const (
	bestAspect = 1.5
	leastCell  = 16 // pixels a side
)

// A grid lays out equal cells in the middle of a sheet.
type grid struct {
	columns, gap int
	cell, corner image.Point
}

// gridFor takes the number of columns that shows a stage largest, with few cells left empty.
func gridFor(count int, sheet image.Point) (best grid) {
	gap, most := max(1, min(sheet.X, sheet.Y)/360), -1.0
	for columns := 1; columns <= count; columns++ {
		rows := (count + columns - 1) / columns
		cell := image.Pt((sheet.X-gap)/columns-gap, (sheet.Y-gap)/rows-gap)
		merit := min(float64(cell.X), bestAspect*float64(cell.Y)) * math.Sqrt(float64(count)/float64(columns*rows))
		if merit > most || columns == 1 {
			used := image.Pt(columns*(cell.X+gap)-gap, rows*(cell.Y+gap)-gap)
			best, most = grid{columns, gap, cell, sheet.Sub(used).Div(2)}, merit
		}
	}
	return best
}

func (g grid) area(index int) image.Rectangle {
	at := g.corner.Add(image.Pt(index%g.columns*(g.cell.X+g.gap), index/g.columns*(g.cell.Y+g.gap)))
	return image.Rectangle{at, at.Add(g.cell)}
}
