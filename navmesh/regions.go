package navmesh

import (
	"image"
	"maps"
	"slices"

	"github.com/kelindar/bitmap"
)

// A region is a connected part of one tile, for one clearance. An island is a connected set of regions.
type (
	regionID int32
	islandID int32
)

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
	islands   []islandID // by region
	stale     bool       // tiles have changed since the regions were numbered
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
		l.regions = append(l.regions, &regions{mesh: m, layer: l, clearance: clearance, first: make([]regionID, len(l.table)), stale: true})
	}
	r := l.regions[i]
	if r.stale {
		r.number()
	}
	return r
}

// number labels the tiles that are new, then numbers all regions and islands afresh.
func (r *regions) number() {
	tiles := r.mesh.pool.tiles
	r.labels = append(r.labels, make([]*labels, len(tiles)-len(r.labels))...)
	var count regionID
	for i := range r.first {
		place := r.layer.placeOf(i)
		if r.labels[place] == nil {
			r.labels[place] = new(labels)
			r.labels[place].fill(&tiles[place], r.clearance)
		}
		r.first[i] = count
		count += regionID(r.labels[place].count)
	}
	r.findIslands(count)
	r.stale = false
}

// forget notes that the layer's tiles have changed, and that these places of the pool hold new ones.
func (r *regions) forget(places []uint32) {
	r.stale = true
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

// findIslands joins the regions that meet across the edges of tiles.
func (r *regions) findIslands(count regionID) {
	r.islands = make([]islandID, count)
	for i := range r.islands {
		r.islands[i] = islandID(i)
	}
	root := func(region regionID) islandID {
		i := islandID(region)
		for ; r.islands[i] != i; i = r.islands[i] {
			r.islands[i] = r.islands[r.islands[i]]
		}
		return i
	}
	for index := range r.first {
		t := r.mesh.tileAt(index)
		for _, toward := range [2]image.Point{east, south} {
			if !r.mesh.hasTile(t.Add(toward)) || r.labelsOf(t).count == 0 {
				continue
			}
			cells := side
			if r.labelsOf(t).whole && r.labelsOf(t.Add(toward)).whole {
				cells = 1
			}
			for i := range cells {
				cell := edgeCell(t, toward, i)
				if a, b := r.at(cell), r.at(cell.Add(toward)); a != noRegion && b != noRegion {
					p, q := root(a), root(b)
					r.islands[max(p, q)] = min(p, q)
				}
			}
		}
	}
	for i := range r.islands {
		r.islands[i] = root(regionID(i))
	}
}
