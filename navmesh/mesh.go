package navmesh

import (
	"fmt"
	"image"
	"math/bits"
	"runtime"
	"sync"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// maxDistinctTiles fills the 128 MiB that every device allows a buffer.
const maxDistinctTiles = 128 << 20 / (tileCells * twin.SizeOfCell)

// Mesh is a map cut into tiles of cost and clearance. Tiles that are alike are stored once,
// so its size follows the detail of the walls and not the area.
type Mesh struct {
	size    Point
	cell    Length
	widest  Length
	walled  bool
	tiles   image.Point // columns and rows
	table   []uint32    // each tile's place in pool
	pool    []tile
	regions map[int]*regions // by clearance
}

// Bake cuts a layout into tiles, for walkers whose radius is at most widest.
func Bake(layout Layout, widest Length) (*Mesh, error) {
	if err := layout.check(widest); err != nil {
		return nil, err
	}
	r := rasterise(layout)
	m := &Mesh{
		size: layout.Size, cell: layout.Cell, widest: widest, tiles: r.tiles,
		table: make([]uint32, len(r.masks)), regions: map[int]*regions{},
	}
	const plain, solid = 0, 1
	windows := []window{plain: {onMap: wholeWindow}, solid: {onMap: wholeWindow}}
	for y := range windowSide {
		windows[solid].walls[y] = span(0, windowSide)
	}
	known := map[window]uint32{windows[plain]: plain}
	for i, mask := range r.masks {
		m.walled = m.walled || mask != &openMask
		switch at := image.Pt(i%r.tiles.X, i/r.tiles.X); {
		case mask != &openMask && *mask == solidMask:
			m.table[i] = solid
		case !r.plain(at):
			w := r.window(at)
			index, ok := known[w]
			if !ok {
				index, windows = uint32(len(windows)), append(windows, w)
				known[w] = index
			}
			m.table[i] = index
		}
		if len(windows) > maxDistinctTiles {
			return nil, fmt.Errorf("its walls make more than %d different tiles of %d by %[2]d cells; use larger cells or a smaller map", maxDistinctTiles, side)
		}
	}
	m.bakeTiles(windows)
	return m, nil
}

func (l Layout) check(widest Length) error {
	switch {
	case l.Cell < MinCell || l.Cell > MaxCell:
		return fmt.Errorf("a cell of %v m is not from %v to %v m", l.Cell, MinCell, MaxCell)
	case min(l.Size.X, l.Size.Y) <= 0 || max(l.Size.X, l.Size.Y) > MaxSide || max(l.Columns(), l.Rows()) > MaxCells:
		return fmt.Errorf("a map of %v by %v m is empty, or over %v m or %d cells a side", l.Size.X, l.Size.Y, MaxSide, MaxCells)
	case widest < 0 || widest > MaxRadiusCells*l.Cell:
		return fmt.Errorf("a radius of %v m is not from 0 to %d cells", widest, MaxRadiusCells)
	}
	return nil
}

func (m *Mesh) bakeTiles(windows []window) {
	m.pool = make([]tile, len(windows))
	workers := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(windows); i += workers {
				windows[i].bake(&m.pool[i], m.clearanceFor(m.widest))
			}
		})
	}
	group.Wait()
}

// clearanceFor rounds down, so that a body passes a gap of just its own width.
func (m *Mesh) clearanceFor(radius Length) int { return max(parts/2, int(radius*parts/m.cell)) }

// Upload adds the buffers through which shaders read the ground.
func (m *Mesh) Upload(set *gpu.Set) {
	shift := bits.Len32(uint32(m.cell-1)) - 1
	shape := twin.GroundShape{
		Size:       [2]int32{int32(m.size.X), int32(m.size.Y)},
		Tiles:      [2]int32{int32(m.tiles.X), int32(m.tiles.Y)},
		Cell:       int32(m.cell),
		CellFactor: uint32((1<<(32+shift)-1)/uint64(m.cell) + 1),
		CellShift:  uint32(shift),
	}
	if m.walled {
		shape.Walled = 1
	}
	set.Table("ground", gpu.BytesOf(&shape))
	set.Table("groundTiles", gpu.Bytes(m.table))
	set.Table("groundCells", gpu.Bytes(m.pool))
}

// cellOf returns the cell under a point, or else the nearest on the map.
func (m *Mesh) cellOf(p Point) image.Point {
	return image.Pt(int(max(min(p.X, m.size.X-1), 0)/m.cell), int(max(min(p.Y, m.size.Y-1), 0)/m.cell))
}

func (m *Mesh) cornerOf(cell image.Point) Point {
	return Point{Length(cell.X) * m.cell, Length(cell.Y) * m.cell}
}

func tileOf(cell image.Point) image.Point {
	return image.Pt(cell.X>>twin.TileBits, cell.Y>>twin.TileBits)
}

func indexInTile(cell image.Point) int { return cell.Y&(side-1)*side + cell.X&(side-1) }

func (m *Mesh) hasTile(t image.Point) bool {
	return uint(t.X) < uint(m.tiles.X) && uint(t.Y) < uint(m.tiles.Y)
}

func (m *Mesh) tileIndex(t image.Point) int { return t.Y*m.tiles.X + t.X }

// cellAt returns a blocked cell for one off the map.
func (m *Mesh) cellAt(cell image.Point) twin.Cell {
	t := tileOf(cell)
	if !m.hasTile(t) {
		return twin.Cell{}
	}
	return m.pool[m.table[m.tileIndex(t)]][indexInTile(cell)]
}
