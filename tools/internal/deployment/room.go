package deployment

import (
	"image"
	"math"
	"slices"
)

// room knows which parts of a picture are free for labels, and which are better left in view.
type room struct {
	field image.Rectangle
	cell  int
	cells image.Rectangle
	busy  []uint8 // by cell: how much there is to hide
	taken []image.Rectangle
}

const (
	armyWorth = 3
	lineWorth = 5
)

func newRoom(field image.Rectangle, cell int) *room {
	cells := image.Rectangle{Max: field.Max.Div(cell).Add(image.Pt(1, 1))}
	return &room{field: field, cell: cell, cells: cells, busy: make([]uint8, cells.Dx()*cells.Dy())}
}

func rectangleOf(low, high vector) image.Rectangle {
	return image.Rect(int(low.X()), int(low.Y()), int(high.X())+1, int(high.Y())+1)
}

func (r *room) eachCell(area image.Rectangle, visit func(busy *uint8)) {
	cells := image.Rectangle{area.Min.Div(r.cell), area.Max.Div(r.cell).Add(image.Pt(1, 1))}.Intersect(r.cells)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			visit(&r.busy[y*r.cells.Dx()+x])
		}
	}
}

// cover notes an army.
func (r *room) cover(low, high vector) {
	r.eachCell(rectangleOf(low, high), func(busy *uint8) { *busy = max(*busy, armyWorth) })
}

// cross notes a line.
func (r *room) cross(path []vector) {
	for _, dot := range dashed(path, 0, float64(r.cell)) {
		r.eachCell(rectangleOf(dot.from, dot.from).Inset(-r.cell/2), func(busy *uint8) { *busy = lineWorth })
	}
}

// take finds the best free place for a label beside or on a subject, within some cells of it.
func (r *room) take(subject image.Rectangle, size image.Point, reach int) (best image.Rectangle, ok bool) {
	least := math.Inf(1)
	middle := subject.Min.Add(subject.Max).Sub(size).Div(2)
	for away := 1; away <= reach; away++ {
		around := subject.Inset(-away * r.cell)
		xs, ys := [...]int{middle.X, around.Max.X, around.Min.X - size.X}, [...]int{around.Min.Y - size.Y, around.Max.Y, middle.Y}
		for i, x := range xs {
			for j, y := range ys {
				// Pushed in from the edge of the picture, where need be.
				at := image.Pt(max(min(x, r.field.Max.X-size.X-1), 1), max(min(y, r.field.Max.Y-size.Y-1), 1))
				place := image.Rectangle{at, at.Add(size)}
				if !place.In(r.field) || slices.ContainsFunc(r.taken, place.Inset(-2).Overlaps) {
					continue
				}
				cost := 0.12*float64(away) + r.hidden(place)
				if i > 0 && j < 2 {
					cost += 0.2 // a corner is further than a side
				}
				if cost < least {
					best, least, ok = place, cost, true
				}
			}
		}
	}
	if ok {
		r.taken = append(r.taken, best)
	}
	return best, ok
}

// hidden returns the mean worth of what a label would cover.
func (r *room) hidden(place image.Rectangle) float64 {
	sum, cells := 0, 0
	r.eachCell(place, func(busy *uint8) { sum, cells = sum+int(*busy), cells+1 })
	return float64(sum) / float64(cells)
}
