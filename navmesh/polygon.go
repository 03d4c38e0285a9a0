package navmesh

import (
	"image"
	"math"
	"slices"
)

// edge is a side of a polygon, from its northern end.
type edge struct {
	north, south Point
	winding      int
}

// cellRun is the cells of a row from first up to, but not including, past.
type cellRun struct{ first, past, winding int }

// cellsAt returns the cell boundaries on either side of where the edge crosses y.
func (e edge) cellsAt(y, cell Length) (west, east int) {
	height := int(e.south.Y - e.north.Y)
	x, unit := int(e.north.X)*height+int(e.south.X-e.north.X)*int(y-e.north.Y), height*int(cell)
	return x / unit, (x + unit - 1) / unit
}

// cells returns the least rectangle of cells that holds the polygon.
func (p Polygon) cells(cell Length) image.Rectangle {
	if len(p) == 0 {
		return image.Rectangle{}
	}
	low, high := p[0], p[0]
	for _, corner := range p {
		low, high = Point{min(low.X, corner.X), min(low.Y, corner.Y)}, Point{max(high.X, corner.X), max(high.Y, corner.Y)}
	}
	return image.Rect(int(low.X/cell), int(low.Y/cell), int((high.X+cell-1)/cell), int((high.Y+cell-1)/cell))
}

func tilesOver(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: tileOf(cells.Min), Max: tileOf(cells.Max.Add(image.Pt(side-1, side-1)))}
}

// overlapped appends the runs of one row that a polygon overlaps, in order and apart. A cell is
// overlapped when an edge passes through its inside, or else when its middle is inside the polygon.
func overlapped(runs []cellRun, edges []edge, row int, cell Length) []cellRun {
	top, middle, bottom := Length(row)*cell, Length(row)*cell+cell/2, Length(row+1)*cell
	var few [8]cellRun
	crossings := few[:0]
	for _, e := range edges {
		switch {
		case e.north.Y >= bottom || e.south.Y <= top:
		case e.north.Y == e.south.Y:
			runs = append(runs, cellRun{first: int(min(e.north.X, e.south.X) / cell), past: int((max(e.north.X, e.south.X) + cell - 1) / cell)})
		default:
			west, east := e.cellsAt(max(top, e.north.Y), cell)
			lowWest, lowEast := e.cellsAt(min(bottom, e.south.Y), cell)
			runs = append(runs, cellRun{first: min(west, lowWest), past: max(east, lowEast)})
			if e.north.Y <= middle && middle < e.south.Y {
				west, east = e.cellsAt(middle, cell)
				crossings = append(crossings, cellRun{west, east, e.winding})
			}
		}
	}
	westFirst := func(a, b cellRun) int { return a.first + a.past - b.first - b.past }
	slices.SortFunc(crossings, westFirst)
	for i, winding := 1, 0; i < len(crossings); i++ {
		if winding += crossings[i-1].winding; winding != 0 {
			runs = append(runs, cellRun{first: crossings[i-1].first, past: crossings[i].past})
		}
	}
	slices.SortFunc(runs, func(a, b cellRun) int { return a.first - b.first })
	merged := runs[:0]
	for _, run := range runs {
		if last := len(merged) - 1; last >= 0 && run.first <= merged[last].past {
			merged[last].past = max(merged[last].past, run.past)
		} else {
			merged = append(merged, run)
		}
	}
	return merged
}

// fillPolygon paints the cells that a polygon overlaps, within some tiles. It takes a step for each
// row of cells that an edge crosses, and one for each tile.
func (r *raster) fillPolygon(p Polygon, within image.Rectangle, paint brush) {
	within = within.Intersect(tilesOver(p.cells(r.cell)))
	// The ends of runs are kept as masks, and their middles as the rows that turn on or off at each tile.
	ends, flips := make([]mask, within.Dx()), make([]uint32, within.Dx()+1)
	var edges []edge
	var runs []cellRun
	for row := within.Min.Y; row < within.Max.Y; row++ {
		edges = p.edgesBetween(edges[:0], Length(row*side)*r.cell, Length((row+1)*side)*r.cell)
		r.steps += len(p) + side*len(edges)
		west, east := len(ends), -1
		for y := range side {
			runs = overlapped(runs[:0], edges, row*side+y, r.cell)
			for _, run := range runs {
				first, last := max(run.first-within.Min.X*side, 0), min(run.past-within.Min.X*side, len(ends)*side)-1
				if first > last {
					continue
				}
				head, tail := uint32(math.MaxUint32)<<(first%side), uint32(math.MaxUint32)>>(side-1-last%side)
				if first/side == last/side {
					ends[first/side][y] |= head & tail
				} else {
					ends[first/side][y] |= head
					ends[last/side][y] |= tail
					flips[first/side+1] ^= 1 << y
					flips[last/side] ^= 1 << y
				}
				west, east = min(west, first/side), max(east, last/side)
			}
		}
		var full uint32
		for x := west; x <= east; x++ {
			full, flips[x] = full^flips[x], 0
			tile := row*r.tiles.X + within.Min.X + x
			if full == math.MaxUint32 {
				paint(tile, &wholeMask)
				continue
			}
			for y := range side {
				ends[x][y] |= -(full >> y & 1)
			}
			if ends[x] != (mask{}) {
				paint(tile, &ends[x])
				ends[x] = mask{}
			}
		}
	}
}

func (p Polygon) edgesBetween(edges []edge, top, bottom Length) []edge {
	for i, from := range p {
		e := edge{from, p[(i+1)%len(p)], 1}
		if e.north.Y > e.south.Y {
			e = edge{e.south, e.north, -1}
		}
		if e.north.Y < bottom && e.south.Y > top {
			edges = append(edges, e)
		}
	}
	return edges
}
