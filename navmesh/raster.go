package navmesh

import (
	"errors"
	"image"
	"math"
	"math/bits"
	"unique"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	side      = twin.TileSide
	tileCells = side * side
)

// surface is what lies on a cell: a wall, or a terrain that an obstacle or a building may cover.
type surface uint8

const (
	terrainBits surface = maxTerrains - 1
	bare                = terrainBits // on a map with relief: whatever that makes of the cell
	covered     surface = maxTerrains
	wall        surface = 2 * maxTerrains
	built               = wall | covered
	surfaces            = int(built|terrainBits) + 1
)

// standing reports whether something stands on the ground, which stops blows.
func (s surface) standing() bool { return s >= covered }

// patch is the cells of a tile. Patches that are alike share a handle.
type (
	patch       [tileCells]surface
	patchHandle = unique.Handle[patch]
)

func patchOf(s surface) patchHandle {
	var p patch
	for i := range p {
		p[i] = s
	}
	return unique.Make(p)
}

// mask has a bit for each chosen cell of a tile.
type mask [side]uint32

var wholeMask = func() (m mask) {
	for y := range m {
		m[y] = math.MaxUint32
	}
	return m
}()

// Painting is counted in steps, so that no layout takes minutes or gigabytes.
const (
	maxPaintSteps = 1 << 29
	stepsPerPatch = 256
)

// raster holds a map's surfaces, by tile.
type raster struct {
	cell         Length
	cells, tiles image.Point
	patches      []patchHandle
	steps        int
}

func rasterise(l Layout) (*raster, error) {
	r := &raster{cell: l.Cell, cells: image.Pt(l.Columns(), l.Rows())}
	r.tiles = r.cells.Add(image.Pt(side-1, side-1)).Div(side)
	r.patches = make([]patchHandle, r.tiles.X*r.tiles.Y)
	unpainted := patchOf(surface(Plain))
	if l.HasRelief() {
		unpainted = patchOf(bare)
	}
	for i := range r.patches {
		r.patches[i] = unpainted
	}
	laying := func(s surface) brush { return r.brush(func(surface) surface { return s }) }
	fill := func(outline Polygon, b brush) {
		if r.steps <= maxPaintSteps {
			r.fillPolygon(outline, image.Rectangle{Max: r.tiles}, b)
		}
	}
	r.fillCells(l.Flooded, laying(surface(OpenWater)))
	for _, p := range l.Paints {
		if p.Stencil != nil {
			r.fillStencil(p.Stencil, l.Size, laying(surface(p.Terrain)))
		} else {
			fill(p.Outline, laying(surface(p.Terrain)))
		}
	}
	walling := laying(wall)
	r.fillCells(l.Blocked, walling)
	for _, w := range l.Walls {
		fill(w.Polygon(), walling)
	}
	for _, w := range l.SlantedWalls {
		fill(w, walling)
	}
	if r.steps > maxPaintSteps {
		return nil, errors.New("its walls and terrain are too many and too large to paint; use larger cells, or fewer of them")
	}
	return r, nil
}

// A brush changes the chosen cells of the tile with that index.
type brush func(tile int, chosen *mask)

// brush remembers its last stroke, since the tiles in and along a shape are mostly alike.
func (r *raster) brush(change func(surface) surface) brush {
	var before, after patchHandle
	var last mask
	return func(tile int, chosen *mask) {
		r.steps++
		if r.patches[tile] != before || *chosen != last {
			r.steps += stepsPerPatch
			before, last = r.patches[tile], *chosen
			p := before.Value()
			for y, row := range chosen {
				for ; row != 0; row &= row - 1 {
					i := y*side + bits.TrailingZeros32(row)
					p[i] = change(p[i])
				}
			}
			after = unique.Make(p)
		}
		r.patches[tile] = after
	}
}

// fillCells paints the cells whose bits are set.
func (r *raster) fillCells(cells bitmap.Bitmap, paint brush) {
	masks, row := make([]mask, r.tiles.X), 0
	flush := func() {
		for x := range masks {
			if masks[x] != (mask{}) {
				paint(row*r.tiles.X+x, &masks[x])
			}
		}
		clear(masks)
	}
	cells.Range(func(bit uint32) {
		x, y := int(bit)%r.cells.X, int(bit)/r.cells.X
		if y >= r.cells.Y {
			return
		}
		if y/side != row {
			flush()
			row = y / side
		}
		masks[x/side][y%side] |= 1 << (x % side)
	})
	flush()
}

// pixelRun is the cells along one side of a tile that lie on one column or row of a stencil.
type pixelRun struct {
	pixel int
	cells uint32
}

// pixelRuns returns the runs of each tile along one side of the map.
func (r *raster) pixelRuns(tiles, pixels int, length Length) [][]pixelRun {
	runs := make([][]pixelRun, tiles)
	for cell := range tiles * side {
		pixel, own := min((2*cell+1)*int(r.cell)*pixels/(2*int(length)), pixels-1), &runs[cell/side]
		if len(*own) == 0 || (*own)[len(*own)-1].pixel != pixel {
			*own = append(*own, pixelRun{pixel: pixel})
		}
		(*own)[len(*own)-1].cells |= 1 << (cell % side)
	}
	return runs
}

// fillStencil reads each pixel once a tile, however many cells it covers.
func (r *raster) fillStencil(s *Stencil, size Point, paint brush) {
	columns, rows := r.pixelRuns(r.tiles.X, s.Width, size.X), r.pixelRuns(r.tiles.Y, s.Height, size.Y)
	for tile := 0; tile < len(r.patches) && r.steps <= maxPaintSteps; tile++ {
		var chosen mask
		for _, row := range rows[tile/r.tiles.X] {
			var marked uint32
			for _, column := range columns[tile%r.tiles.X] {
				if s.Marked.Contains(uint32(row.pixel*s.Width + column.pixel)) {
					marked |= column.cells
				}
			}
			for left := row.cells; left != 0 && marked != 0; left &= left - 1 {
				chosen[bits.TrailingZeros32(left)] = marked
			}
			r.steps++
		}
		if chosen != (mask{}) {
			paint(tile, &chosen)
		}
	}
}

// census returns, for each patch in use, a bit for each surface in it.
func (r *raster) census() map[patchHandle]uint64 {
	census := map[patchHandle]uint64{}
	for i, handle := range r.patches {
		if i > 0 && handle == r.patches[i-1] || census[handle] != 0 {
			continue
		}
		var present uint64
		for _, s := range handle.Value() {
			present |= 1 << s
		}
		census[handle] = present
	}
	return census
}

// patchesAround returns those of a tile and its neighbours, by rows. Those off the map are zero.
func (m *Mesh) patchesAround(tile image.Point) (patches [9]patchHandle) {
	for y := max(tile.Y-1, 0); y <= min(tile.Y+1, m.tiles.Y-1); y++ {
		for x := max(tile.X-1, 0); x <= min(tile.X+1, m.tiles.X-1); x++ {
			patches[(y-tile.Y+1)*3+x-tile.X+1] = m.patchAt(y*m.tiles.X + x)
		}
	}
	return patches
}
