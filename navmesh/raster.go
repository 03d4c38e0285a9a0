package navmesh

import (
	"image"
	"math"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	side      = twin.TileSide
	tileCells = side * side
)

// mask has a bit for each blocked cell of a tile.
type mask [side]uint32

var openMask, solidMask = mask{}, func() (m mask) {
	for y := range m {
		m[y] = math.MaxUint32
	}
	return m
}()

// raster holds a layout's blocked cells, by tile. Open and solid tiles take no storage.
type raster struct {
	cells, tiles image.Point
	masks        []*mask
}

func rasterise(l Layout) raster {
	r := raster{cells: image.Pt(l.Columns(), l.Rows())}
	r.tiles = r.cells.Add(image.Pt(side-1, side-1)).Div(side)
	r.masks = make([]*mask, r.tiles.X*r.tiles.Y)
	for i := range r.masks {
		r.masks[i] = &openMask
	}
	walls := make([]image.Rectangle, len(l.Walls))
	for i, w := range l.Walls {
		cells := image.Rect(int(w.Min.X/l.Cell), int(w.Min.Y/l.Cell), int((w.Max.X+l.Cell-1)/l.Cell), int((w.Max.Y+l.Cell-1)/l.Cell))
		walls[i] = cells.Intersect(image.Rectangle{Max: r.cells})
	}
	r.fillWholeTiles(walls)
	for _, wall := range walls {
		r.fillEdges(wall)
	}
	l.Blocked.Range(func(bit uint32) {
		if x, y := int(bit)%r.cells.X, int(bit)/r.cells.X; y < r.cells.Y {
			r.fill(image.Pt(x/side, y/side), image.Rect(x, y, x+1, y+1))
		}
	})
	return r
}

// wholeTiles returns the tiles that lie entirely within a rectangle of cells.
func wholeTiles(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Add(image.Pt(side-1, side-1)).Div(side), Max: cells.Max.Div(side)}
}

// fillWholeTiles sums the walls' corners, so that a wall costs the same whatever its area.
func (r raster) fillWholeTiles(walls []image.Rectangle) {
	if len(walls) == 0 {
		return
	}
	width := r.tiles.X + 1
	corners := make([]int32, width*(r.tiles.Y+1))
	for _, wall := range walls {
		if t := wholeTiles(wall); !t.Empty() {
			corners[t.Min.Y*width+t.Min.X]++
			corners[t.Min.Y*width+t.Max.X]--
			corners[t.Max.Y*width+t.Min.X]--
			corners[t.Max.Y*width+t.Max.X]++
		}
	}
	columns := make([]int32, width)
	for y := range r.tiles.Y {
		var covering int32
		for x := range r.tiles.X {
			columns[x] += corners[y*width+x]
			if covering += columns[x]; covering > 0 {
				r.masks[y*r.tiles.X+x] = &solidMask
			}
		}
	}
}

func (r raster) fillEdges(wall image.Rectangle) {
	if wall.Empty() {
		return
	}
	whole := wholeTiles(wall)
	for y := wall.Min.Y / side; y*side < wall.Max.Y; y++ {
		for x := wall.Min.X / side; x*side < wall.Max.X; x++ {
			if image.Pt(x, y).In(whole) {
				x = whole.Max.X - 1
				continue
			}
			r.fill(image.Pt(x, y), wall)
		}
	}
}

// fill blocks the cells of one tile that lie in a rectangle.
func (r raster) fill(tile image.Point, cells image.Rectangle) {
	m := &r.masks[tile.Y*r.tiles.X+tile.X]
	switch *m {
	case &solidMask:
		return
	case &openMask:
		*m = new(mask)
	}
	cells = cells.Sub(tile.Mul(side)).Intersect(image.Rect(0, 0, side, side))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		(*m)[y] |= uint32(span(cells.Min.X, cells.Max.X))
	}
}

// span sets bits from up to, but not including, to.
func span(from, to int) uint64 { return (1<<to - 1) &^ (1<<from - 1) }

func (r raster) mask(x, y int) *mask {
	if x < 0 || y < 0 || x >= r.tiles.X || y >= r.tiles.Y {
		return &openMask
	}
	return r.masks[y*r.tiles.X+x]
}

// window returns all that decides a tile's cells.
func (r raster) window(tile image.Point) window {
	origin := tile.Mul(side).Sub(image.Pt(horizon, horizon))
	w := window{onMap: image.Rectangle{Max: r.cells}.Sub(origin).Intersect(wholeWindow)}
	for y := range w.walls {
		row, within := (origin.Y+y)>>twin.TileBits, (origin.Y+y)&(side-1)
		west, middle, east := r.mask(tile.X-1, row)[within], r.mask(tile.X, row)[within], r.mask(tile.X+1, row)[within]
		w.walls[y] = (uint64(west)>>(side-horizon) | uint64(middle)<<horizon | uint64(east)<<(side+horizon)) & span(0, windowSide)
	}
	return w
}

// plain reports whether a tile is far from every wall and from the map's edge.
func (r raster) plain(tile image.Point) bool {
	for y := tile.Y - 1; y <= tile.Y+1; y++ {
		for x := tile.X - 1; x <= tile.X+1; x++ {
			if r.mask(x, y) != &openMask {
				return false
			}
		}
	}
	return tile.X > 0 && tile.Y > 0 && (tile.X+2)*side <= r.cells.X && (tile.Y+2)*side <= r.cells.Y
}
