package navmesh

import (
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Mesh is a map cut into tiles of cost and clearance, with a layer of them for each mover. Tiles
// that are alike are stored once, so its size follows the detail of the ground and not the area.
type Mesh struct {
	size      Point
	cell      Length
	widest    Length
	tiles     image.Point // columns and rows
	terrains  []Terrain
	raster    *raster
	heights   *heights
	wilds     *wilds // nil unless it is Streamed
	walled    bool   // by the layout, whatever the obstacles
	layers    []*layer
	pool      tilePool
	obstacles []obstacle // by id
	device    *onDevice  // nil until it is uploaded
}

// Bake cuts a layout into tiles, for walkers of the given movers whose radius is at most widest.
// With no movers, it bakes for Land.
func Bake(layout Layout, widest Length, movers ...Mover) (*Mesh, error) {
	if err := layout.check(widest); err != nil {
		return nil, err
	}
	var wanted [moverCount]bool
	wanted[Land] = len(movers) == 0
	for _, mover := range movers {
		if mover >= moverCount {
			return nil, fmt.Errorf("there is no mover %d", mover)
		}
		wanted[mover] = true
	}
	r, err := rasterise(layout)
	if err != nil {
		return nil, err
	}
	m := &Mesh{size: layout.Size, cell: layout.Cell, widest: widest, tiles: r.tiles, terrains: layout.AllTerrains(), raster: r}
	m.shapeGround(layout)
	census := m.census()
	for _, present := range census {
		m.walled = m.walled || present>>wall&1 != 0
	}
	for mover := range moverCount {
		if !wanted[mover] {
			continue
		}
		l := newLayer(mover, m.terrains, len(m.layers) == 0)
		m.layers = append(m.layers, l)
		l.startTable(r, census)
		if _, _, err := m.retile(l, m.everyTile); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *Mesh) everyTile(yield func(index int) bool) {
	for i := 0; i < len(m.raster.patches) && yield(i); i++ {
	}
}

// layerFor returns the first layer for a mover that has none.
func (m *Mesh) layerFor(mover Mover) *layer {
	for _, l := range m.layers {
		if l.mover == mover {
			return l
		}
	}
	return m.layers[0]
}

// clearanceFor rounds down, so that a body passes a gap of just its own width.
func (m *Mesh) clearanceFor(radius Length) int { return max(parts/2, int(radius*parts/m.cell)) }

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

func (m *Mesh) tileAt(index int) image.Point { return image.Pt(index%m.tiles.X, index/m.tiles.X) }

// cellIn returns a blocked cell for one off the map.
func (m *Mesh) cellIn(l *layer, cell image.Point) twin.Cell {
	t := tileOf(cell)
	if !m.hasTile(t) {
		return twin.Cell{}
	}
	return m.pool.tiles[l.placeOf(m.tileIndex(t))][indexInTile(cell)]
}

// Copy returns a mesh that changes apart from this one, and is on no device.
func (m *Mesh) Copy() *Mesh {
	c, r, p := *m, *m.raster, &m.pool
	r.patches = slices.Clone(r.patches)
	c.raster, c.obstacles, c.device, c.layers = &r, slices.Clone(m.obstacles), nil, nil
	if m.wilds != nil {
		c.wilds, c.heights = m.wilds.copy(), m.heights.copy()
	}
	c.pool = tilePool{slices.Clone(p.tiles), slices.Clone(p.users), slices.Clone(p.digests), maps.Clone(p.places), slices.Clone(p.vacant)}
	for _, l := range m.layers {
		own := *l
		own.table, own.exits, own.regions = slices.Clone(l.table), maps.Clone(l.exits), nil
		c.layers = append(c.layers, &own)
	}
	return &c
}
