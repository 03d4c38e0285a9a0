package navmesh

import (
	"image"
	"maps"
	"slices"

	"github.com/kelindar/bitmap"
)

// A region is a connected part of one tile, for one clearance.
type regionID int32

const noRegion regionID = -1

// labels numbers the regions of a tile from 1. Cells that are too tight have 0.
type labels struct {
	count int
	whole bool // one region covers the tile
	cells [tileCells]uint16
}

// regions divides a layer for one clearance.
type regions struct {
	mesh      *Mesh
	layer     *layer
	clearance int
	labels    []*labels  // by place in the pool; nil where that is yet to be labelled
	first     []regionID // by tile
	islands   islands
	numbered  int   // how many there were when all were last numbered
	changed   []int // tiles, since then
	search    search
}

var (
	east, south = image.Pt(1, 0), image.Pt(0, 1)
	sides       = [4]image.Point{east, south, {-1, 0}, {0, -1}}
)

func (m *Mesh) regionsFor(l *layer, clearance int) *regions {
	i := slices.IndexFunc(l.regions, func(r *regions) bool { return r.clearance == clearance })
	if i < 0 {
		i = len(l.regions)
		l.regions = append(l.regions, &regions{mesh: m, layer: l, clearance: clearance, first: make([]regionID, len(l.table))})
		l.regions[i].numberAll()
	}
	r := l.regions[i]
	if len(r.changed) > 0 {
		r.update()
	}
	return r
}

// number gives a tile's regions the next numbers, and labels it if it is new.
func (r *regions) number(index int) {
	tiles, place := r.mesh.pool.tiles, r.layer.placeOf(index)
	r.labels = append(r.labels, make([]*labels, len(tiles)-len(r.labels))...)
	if r.labels[place] == nil {
		r.labels[place] = new(labels)
		r.labels[place].fill(&tiles[place], r.clearance)
	}
	r.first[index] = r.islands.add(r.labels[place].count)
}

func (r *regions) numberAll() {
	r.islands = islands{}
	for index := range r.first {
		r.number(index)
	}
	r.numbered = len(r.islands.ofRegion)
	r.joinAll()
}

// update renumbers the changed tiles alone, until the numbers left unused outweigh the rest.
// It returns the number of regions that it visited.
func (r *regions) update() int {
	const spare = 4096
	changed := inOrder(r.changed)
	if r.changed = nil; len(r.islands.joined) > 2*r.numbered+spare {
		r.numberAll()
		return r.numbered
	}
	for _, index := range changed {
		r.number(index)
	}
	return r.rejoin(changed)
}

// forget notes that some of the layer's tiles have changed, and that these places of the pool hold new ones.
func (r *regions) forget(tiles []int, places []uint32) {
	r.changed = append(r.changed, tiles...)
	var renewed bitmap.Bitmap
	for _, place := range places {
		if renewed.Set(place); int(place) < len(r.labels) {
			r.labels[place] = nil
		}
	}
	maps.DeleteFunc(r.search.portals, func(key surroundings, _ *portals) bool { return slices.ContainsFunc(key[:], renewed.Contains) })
}

func (l *labels) fill(t *tile, clearance int) {
	stack := make([]image.Point, 0, tileCells)
	filled := 0
	visit := func(cell image.Point) {
		if i := indexInTile(cell); tileOf(cell) == (image.Point{}) && l.cells[i] == 0 && clearanceOf(t[i]) >= clearance {
			l.cells[i] = uint16(l.count + 1)
			stack = append(stack, cell)
			filled++
		}
	}
	for i := range t {
		if visit(image.Pt(i%side, i/side)); len(stack) == 0 {
			continue
		}
		for len(stack) > 0 {
			cell := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, step := range sides {
				visit(cell.Add(step))
			}
		}
		l.count++
	}
	l.whole = filled == tileCells
}

func (r *regions) labelsOf(t image.Point) *labels {
	return r.labels[r.layer.placeOf(r.mesh.tileIndex(t))]
}

func (r *regions) at(cell image.Point) regionID {
	t := tileOf(cell)
	if !r.mesh.hasTile(t) {
		return noRegion
	}
	label := r.labelsOf(t).cells[indexInTile(cell)]
	if label == 0 {
		return noRegion
	}
	return r.first[r.mesh.tileIndex(t)] + regionID(label) - 1
}

// edgeCell returns the i'th cell along one side of a tile.
func edgeCell(t, toward image.Point, i int) image.Point {
	if toward.X != 0 {
		return t.Mul(side).Add(image.Pt(max(toward.X, 0)*(side-1), i))
	}
	return t.Mul(side).Add(image.Pt(i, max(toward.Y, 0)*(side-1)))
}

// meetings calls meet with the regions on either side of each open stretch of a tile's edge.
func (r *regions) meetings(t, toward image.Point, meet func(own, beyond regionID)) {
	if !r.mesh.hasTile(t.Add(toward)) || r.labelsOf(t).count == 0 {
		return
	}
	cells := side
	if r.labelsOf(t).whole && r.labelsOf(t.Add(toward)).whole {
		cells = 1
	}
	open := false
	for i := range cells {
		cell := edgeCell(t, toward, i)
		own, beyond := r.at(cell), r.at(cell.Add(toward))
		wasOpen := open
		if open = own != noRegion && beyond != noRegion; open && !wasOpen {
			meet(own, beyond)
		}
	}
}
