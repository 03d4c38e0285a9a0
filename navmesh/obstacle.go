package navmesh

import (
	"cmp"
	"image"
	"slices"
)

// obstacle is a wall that can be taken down.
type obstacle struct {
	id       int
	building bool
	outline  Polygon
	cells    image.Rectangle `keep:"-"`
}

// compare puts buildings last.
func (o obstacle) compare(other obstacle) int {
	switch {
	case o.building == other.building:
		return cmp.Compare(o.id, other.id)
	case o.building:
		return 1
	}
	return -1
}

// Block puts up an obstacle, in place of any with that id. Like a wall, it blocks every cell that it
// overlaps. It returns the ground on which a walker may find a difference. After an error the mesh is unusable.
func (m *Mesh) Block(id int, outline Polygon) (Rect, error) {
	var touched []int
	cells := m.takeDown(id, &touched)
	o := obstacle{id: id, outline: slices.Clone(outline), cells: outline.cells(m.cell)}
	at, _ := m.findObstacle(id)
	m.obstacles = slices.Insert(m.obstacles, at, o)
	m.stamp(o.outline, o.cells, cover, &touched)
	cells = cells.Union(o.cells)
	return m.rebake(m.appendNear(nil, touched, cells), cells, true)
}

// Clear takes down an obstacle, and returns as Block does. The ground is empty if none has that id.
func (m *Mesh) Clear(id int) (Rect, error) {
	var touched []int
	cells := m.takeDown(id, &touched)
	return m.rebake(m.appendNear(nil, touched, cells), cells, true)
}

func (m *Mesh) findObstacle(id int) (int, bool) {
	return slices.BinarySearchFunc(m.obstacles, obstacle{id: id}, obstacle.compare)
}

// cover hides any building, which takeDown brings back.
func cover(s surface) surface {
	if s == wall {
		return s
	}
	return s&terrainBits | covered
}

func uncover(s surface) surface {
	if s == wall {
		return s
	}
	return s & terrainBits
}

// takeDown uncovers an obstacle's cells, and covers again those that others share. It returns their bounds.
func (m *Mesh) takeDown(id int, touched *[]int) image.Rectangle {
	at, found := m.findObstacle(id)
	if !found {
		return image.Rectangle{}
	}
	gone := m.obstacles[at]
	m.obstacles = slices.Delete(m.obstacles, at, at+1)
	m.stamp(gone.outline, gone.cells, uncover, touched)
	for _, o := range m.obstacles {
		switch {
		case !o.cells.Overlaps(gone.cells):
		case o.building:
			m.stamp(o.outline, gone.cells, build, touched)
		default:
			m.stamp(o.outline, gone.cells, cover, touched)
		}
	}
	return gone.cells
}

// stamp changes the surfaces under an outline in the tiles over some cells, and notes the tiles that differ.
func (m *Mesh) stamp(outline Polygon, cells image.Rectangle, change func(surface) surface, touched *[]int) {
	paint := m.raster.brush(change)
	m.raster.fillPolygon(outline, tilesOver(cells).Intersect(image.Rectangle{Max: m.tiles}), func(tile int, chosen *mask) {
		before := m.raster.patches[tile]
		if paint(tile, chosen); m.raster.patches[tile] != before {
			*touched = append(*touched, tile)
		}
	})
}

// appendNear appends the tiles that can see a change to some cells of the touched ones.
func (m *Mesh) appendNear(near, touched []int, cells image.Rectangle) []int {
	inSight := tilesOver(cells.Inset(-horizon))
	for _, index := range touched {
		for t := range around(m.tileAt(index)) {
			if m.hasTile(t) && t.In(inSight) {
				near = append(near, m.tileIndex(t))
			}
		}
	}
	return near
}

// rebake brings every layer up to date in the tiles near some changed cells and, if asked, finds the exits there anew.
func (m *Mesh) rebake(near []int, cells image.Rectangle, exits bool) (Rect, error) {
	if cells.Empty() {
		return Rect{}, nil
	}
	if err := m.retileLayers(inOrder(near), exits); err != nil {
		return Rect{}, err
	}
	cells = cells.Inset(-1 - int(m.widest/m.cell)).Intersect(image.Rectangle{Max: m.raster.cells})
	far := m.cornerOf(cells.Max)
	return Rect{m.cornerOf(cells.Min), Point{min(far.X, m.size.X), min(far.Y, m.size.Y)}}, nil
}

func (m *Mesh) retileLayers(near []int, exits bool) error {
	for i, l := range m.layers {
		tiles := near
		if exits {
			tiles = inOrder(append(m.findExits(l, near), near...))
		}
		moved, baked, err := m.retile(l, slices.Values(tiles))
		if err == nil {
			err = m.uploadChanges(i, moved, baked)
		}
		if err != nil {
			return err
		}
		for _, r := range l.regions {
			if len(moved) > 0 {
				r.forget(moved, baked)
			}
		}
	}
	return nil
}

func inOrder(tiles []int) []int {
	slices.Sort(tiles)
	return slices.Compact(tiles)
}
