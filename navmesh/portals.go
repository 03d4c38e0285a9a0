package navmesh

import (
	"image"
	"math"
	"runtime"
	"sync"
)

// widestPortal is in cells. Narrower portals give truer efforts and dearer searches.
const widestPortal = side / 2

// portals are the ways out of a tile, and the efforts between them. A portal is a run of cells of
// one cost along an edge, open on both sides, and the tile beyond has the same ones in the same order.
type portals struct {
	cells   []image.Point // the middle of each, within the tile, in the order of sides
	first   [len(sides) + 1]int
	efforts []int32 // a row for each
}

// surroundings are the places in the pool of a tile's neighbours and then itself, which decide its portals.
type surroundings [len(sides) + 1]uint32

func (c Chart) surroundingsOf(t image.Point) (s surroundings) {
	m := c.mesh
	for i, toward := range sides {
		if s[i] = math.MaxUint32; m.hasTile(t.Add(toward)) {
			s[i] = c.layer.placeOf(m.tileIndex(t.Add(toward)))
		}
	}
	s[len(sides)] = c.layer.placeOf(m.tileIndex(t))
	return s
}

// portalsOf works them out on first use. That changes no result, so what is kept is not state.
func (c Chart) portalsOf(t image.Point) *portals {
	s, key := c.search(), c.surroundingsOf(t)
	p := s.portals[key]
	if p == nil {
		p = new(portals)
		p.measure(c, t, &s.flood)
		s.portals[key] = p
	}
	return p
}

// Survey works out in advance, on all cores, what searches for routes would work out as they went.
func (c Chart) Survey() {
	s := c.search()
	var tiles []image.Point
	var last surroundings
	for i := range c.layer.table {
		t := c.mesh.tileAt(i)
		if key := c.surroundingsOf(t); key != last && s.portals[key] == nil {
			last, s.portals[key], tiles = key, new(portals), append(tiles, t)
		}
	}
	workers := min(runtime.GOMAXPROCS(0), len(tiles))
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			f := new(flood)
			for i := first; i < len(tiles); i += workers {
				s.portals[c.surroundingsOf(tiles[i])].measure(c, tiles[i], f)
			}
		})
	}
	group.Wait()
}

func (p *portals) measure(c Chart, t image.Point, f *flood) {
	for i, toward := range sides {
		p.findAlong(c, t, toward)
		p.first[i+1] = len(p.cells)
	}
	f.load(c, t)
	count := len(p.cells)
	p.efforts = make([]int32, 0, count*count)
	for i, cell := range p.cells {
		for earlier := range i {
			p.efforts = append(p.efforts, p.efforts[earlier*count+i])
		}
		p.efforts = f.across(p.efforts, c, f.corner.Add(cell), p.cells[i:])
	}
}

func (p *portals) findAlong(c Chart, t, toward image.Point) {
	start, runCost := 0, 0
	for i := 0; i <= side; i++ {
		cost := 0
		if cell := edgeCell(t, toward, i); i < side && c.admits(cell) && c.admits(cell.Add(toward)) {
			cost = min(c.cost(cell), c.cost(cell.Add(toward)))
		}
		if cost == runCost {
			continue
		}
		width := i - start
		pieces := (width + widestPortal - 1) / widestPortal
		for piece := 0; runCost != 0 && piece < pieces; piece++ {
			p.cells = append(p.cells, edgeCell(image.Point{}, toward, start+width*(2*piece+1)/(2*pieces)))
		}
		start, runCost = i, cost
	}
}
