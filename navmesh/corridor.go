package navmesh

import (
	"image"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

const (
	// A long wall across the largest map takes over 2^24 nodes. A search that would outgrow these ends as a hasty one does.
	nodeBits  = 27
	mostNodes = 1<<nodeBits - 1<<12
	// A search overrates what is left, in these parts: at first by two, which keeps it narrow on open
	// ground, and by an eighth more for each quarter of its patience, in portals, that it spends beyond that.
	greedParts = 32
	patience   = 3000
	mostGreed  = 4 * greedParts
	// endsWork is what the floods at a search's two ends cost, in portals.
	endsWork = 300
)

// A hasty search gives up after so many portals, and returns the way to the farthest of them.
const hasty, thorough = 150, math.MaxInt

// waypoint is the cell at which a corridor starts, or enters a tile.
type waypoint struct {
	cell image.Point
	left int // the effort from there to the goal
}

// visit is a tile that a search has reached.
type visit struct {
	tile    image.Point
	portals *portals
	nodes   int32 // the first of its own, one for each portal
	beyond  [len(sides)]int32
}

// node is the entry into a tile by one portal.
type node struct {
	effort        int
	visit, parent int32
	closed        bool
}

// search holds the memory of a search for a corridor, which the next one uses again.
type search struct {
	portals map[surroundings]*portals
	flood   flood

	visits       []visit
	visitOf      []int32  // by tile; valid when that visit names the tile
	nodes        []node   // the first is the goal
	open         []uint64 // a heap of estimates, each above its node's number
	goal         image.Point
	least, greed int
	first, last  []int32 // efforts between the ends and their tiles' portals
	way          []waypoint
}

func (c Chart) search() *search {
	s := &c.regions().search
	if s.portals == nil {
		s.portals, s.visitOf = map[surroundings]*portals{}, make([]int32, len(c.layer.table))
	}
	return s
}

// corridor returns an easy way between two cells of one island, in a slice that the next search
// overwrites, and its work, in portals. It is A* over the portals of tiles.
func (c Chart) corridor(from, to image.Point, limit int) (way []waypoint, work int) {
	s := c.search()
	s.begin(c, from, to)
	for farthest := int32(0); len(s.open) > 0; {
		index := s.pop()
		if index == 0 {
			break
		}
		if s.nodes[index].closed {
			continue
		}
		if work == limit || len(s.nodes) > mostNodes {
			s.nodes[0].effort, s.nodes[0].parent = int(s.entryOf(farthest)>>nodeBits), farthest
			break
		}
		if work == 0 || s.nodes[index].effort > s.nodes[farthest].effort {
			farthest = index
		}
		s.nodes[index].closed = true
		v := &s.visits[s.nodes[index].visit]
		portal, count := int(index-v.nodes), len(v.portals.cells)
		if v.tile == tileOf(to) && s.last[portal] != impassable {
			s.offer(0, s.nodes[index].effort+int(s.last[portal]), index)
		}
		s.leave(c, s.nodes[index].visit, index, s.nodes[index].effort, v.portals.efforts[portal*count:][:count])
		if work++; work >= patience && work%(patience/4) == 0 && s.greed < mostGreed {
			s.hurry()
		}
	}
	return s.retrace(from), work + endsWork
}

func (s *search) begin(c Chart, from, to image.Point) {
	s.visits, s.open, s.nodes = s.visits[:0], s.open[:0], append(s.nodes[:0], node{effort: math.MaxInt})
	s.goal, s.least, s.greed = to, c.leastCost(), greedParts+2
	ends := c.portalsOf(tileOf(to)).cells
	start := s.reach(c, tileOf(from))
	s.flood.load(c, tileOf(to))
	s.last = s.flood.across(s.last[:0], c, to, ends)
	if tileOf(from) == tileOf(to) {
		if s.first = s.flood.across(s.first[:0], c, to, []image.Point{from.Sub(s.flood.corner)}); s.first[0] != impassable {
			s.offer(0, int(s.first[0]), 0)
		}
	}
	s.flood.load(c, tileOf(from))
	s.first = s.flood.across(s.first[:0], c, from, s.visits[start].portals.cells)
	s.leave(c, start, 0, 0, s.first)
}

// reach returns the visit to a tile, and makes it if need be.
func (s *search) reach(c Chart, t image.Point) int32 {
	known := &s.visitOf[c.mesh.tileIndex(t)]
	if int(*known) >= len(s.visits) || s.visits[*known].tile != t {
		*known = int32(len(s.visits))
		p := c.portalsOf(t)
		s.visits = append(s.visits, visit{tile: t, portals: p, nodes: int32(len(s.nodes)), beyond: [...]int32{-1, -1, -1, -1}})
		for range p.cells {
			s.nodes = append(s.nodes, node{effort: math.MaxInt, visit: *known})
		}
	}
	return *known
}

// leave offers the entry beyond each portal of a tile, given the efforts to them.
func (s *search) leave(c Chart, from, parent int32, spent int, efforts []int32) {
	v := s.visits[from]
	for i, toward := range sides {
		for portal := v.portals.first[i]; portal < v.portals.first[i+1]; portal++ {
			effort := spent + int(efforts[portal]) + s.least*twin.DistancePerCost
			// A portal that is better reached from beyond leads nowhere new.
			if efforts[portal] == impassable || s.nodes[int(v.nodes)+portal].effort <= effort {
				continue
			}
			if v.beyond[i] < 0 {
				v.beyond[i] = s.reach(c, v.tile.Add(toward))
			}
			next := &s.visits[v.beyond[i]]
			s.offer(next.nodes+int32(next.portals.first[(i+2)%len(sides)]+portal-v.portals.first[i]), effort, parent)
		}
	}
	s.visits[from].beyond = v.beyond
}

func (s *search) cellOf(index int32) image.Point {
	if index == 0 {
		return s.goal
	}
	v := &s.visits[s.nodes[index].visit]
	return v.tile.Mul(side).Add(v.portals.cells[index-v.nodes])
}

func (s *search) entryOf(index int32) uint64 {
	estimate := s.nodes[index].effort + effortBetween(s.cellOf(index), s.goal, s.least*s.greed)/greedParts
	return uint64(estimate)<<nodeBits | uint64(index)
}

func (s *search) offer(index int32, effort int, parent int32) {
	n := &s.nodes[index]
	if n.closed || n.effort <= effort {
		return
	}
	n.effort, n.parent = effort, parent
	s.open = append(s.open, s.entryOf(index))
	for i := len(s.open) - 1; i > 0 && s.open[i] < s.open[(i-1)/2]; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], s.open[i]
	}
}

// hurry makes the search greedier. A sorted list is a heap.
func (s *search) hurry() {
	s.greed += s.greed / 8
	for i, entry := range s.open {
		s.open[i] = s.entryOf(int32(entry & (1<<nodeBits - 1)))
	}
	slices.Sort(s.open)
}

// pop is written out because container/heap allocates for each element.
func (s *search) pop() int32 {
	top, last := s.open[0], len(s.open)-1
	s.open[0] = s.open[last]
	s.open = s.open[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.open[child+1] < s.open[child] {
			child++
		}
		if s.open[i] <= s.open[child] {
			break
		}
		s.open[i], s.open[child] = s.open[child], s.open[i]
	}
	return int32(top & (1<<nodeBits - 1))
}

func (s *search) retrace(from image.Point) []waypoint {
	total := s.nodes[0].effort
	s.way = s.way[:0]
	for index := s.nodes[0].parent; index != 0; index = s.nodes[index].parent {
		s.way = append(s.way, waypoint{s.cellOf(index), total - s.nodes[index].effort})
	}
	s.way = append(s.way, waypoint{from, total})
	slices.Reverse(s.way)
	return s.way
}

// exitBefore returns the cell from which a corridor steps to a waypoint, out of the last one's tile.
func exitBefore(way []waypoint, i int) image.Point {
	return way[i].cell.Add(tileOf(way[i-1].cell).Sub(tileOf(way[i].cell)))
}
