package navmesh

import (
	"image"
	"math/bits"
	"slices"
)

// Building is an obstacle that others draw. Buildings come and go many at a time, and have ids of their own.
type Building struct {
	ID      int
	Outline Polygon
}

// Buildable reports whether an outline overlaps no wall, no obstacle, and no terrain that stops a walker. It ignores buildings.
func (m *Mesh) Buildable(outline Polygon) bool {
	free := true
	m.raster.fillPolygon(outline, image.Rectangle{Max: m.tiles}, func(tile int, chosen *mask) {
		p := m.patchAt(tile).Value()
		for y, row := range chosen {
			for ; row != 0; row &= row - 1 {
				s := p[y*side+bits.TrailingZeros32(row)]
				free = free && (!s.standing() || s&built == built) && m.terrains[s&terrainBits].Paces[Land] != 0
			}
		}
	})
	return free
}

// Raise puts up buildings whose ids are not in use, and returns as Block does.
func (m *Mesh) Raise(buildings []Building) (Rect, error) {
	var near []int
	var all image.Rectangle
	for _, b := range buildings {
		var touched []int
		o := obstacle{id: b.ID, building: true, outline: slices.Clone(b.Outline), cells: b.Outline.cells(m.cell)}
		m.stamp(o.outline, o.cells, build, &touched)
		m.obstacles, near, all = append(m.obstacles, o), m.appendNear(near, touched, o.cells), all.Union(o.cells)
	}
	slices.SortFunc(m.obstacles, obstacle.compare)
	return m.rebake(near, all, true)
}

// Raze takes down the buildings with those ids, if they stand, and returns as Block does.
// Cells that a standing one shares stay blocked.
func (m *Mesh) Raze(ids []int) (Rect, error) {
	var near []int
	var all image.Rectangle
	gone, cleared := map[int]bool{}, map[image.Point]bool{}
	for _, id := range ids {
		at, found := slices.BinarySearchFunc(m.obstacles, obstacle{id: id, building: true}, obstacle.compare)
		if !found {
			continue
		}
		var touched []int
		o := m.obstacles[at]
		m.stamp(o.outline, o.cells, unbuild, &touched)
		gone[id], near, all = true, m.appendNear(near, touched, o.cells), all.Union(o.cells)
		for _, tile := range touched {
			cleared[m.tileAt(tile)] = true
		}
	}
	m.obstacles = slices.DeleteFunc(m.obstacles, func(o obstacle) bool { return o.building && o.cells.Overlaps(all) && gone[o.id] })
	for _, o := range m.obstacles {
		if o.building && o.cells.Overlaps(all) && anyTile(tilesOver(o.cells), cleared) {
			m.stamp(o.outline, o.cells, build, new([]int))
		}
	}
	// The ways out from under the rest still lead to free ground. Finding them anew would cross a whole fence.
	return m.rebake(near, all, false)
}

func anyTile(tiles image.Rectangle, among map[image.Point]bool) bool {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if among[image.Pt(x, y)] {
				return true
			}
		}
	}
	return false
}

func build(s surface) surface {
	if s.standing() {
		return s
	}
	return s | built
}

func unbuild(s surface) surface {
	if s&built == built {
		return s & terrainBits
	}
	return s
}
