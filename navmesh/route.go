package navmesh

import (
	"image"
	"slices"
)

// node is a region that a search has reached.
type node struct {
	region regionID
	entry  image.Point // the cell at which the best way so far enters it
	cost   int
	parent int
	closed bool
}

// search holds the memory of a search for a route, which the next one uses again.
type search struct {
	nodes  []node
	nodeOf []int32  // by region; valid when that node names the region
	open   []uint64 // a heap of estimates, each above its node's number
	tiles  []image.Point
}

const (
	costScale = 256 // parts of a cell
	nodeBits  = 28
)

// corridor returns the tiles on a short way between two cells of one island, in a slice that the
// next search overwrites, and the number of regions that it looked at. It is A* over regions,
// each entered at the cell of its edge that best suits the way so far.
func (r *regions) corridor(from, to image.Point) (tiles []image.Point, work int) {
	s := &r.search
	if s.nodeOf == nil {
		s.nodeOf = make([]int32, len(r.islands))
	}
	s.nodes, s.open, s.tiles = s.nodes[:0], s.open[:0], s.tiles[:0]
	s.offer(node{region: r.at(from), entry: from, parent: -1}, to)
	for goal := r.at(to); len(s.open) > 0; {
		index := s.pop()
		if s.nodes[index].closed {
			continue
		}
		s.nodes[index].closed = true
		work++
		if s.nodes[index].region != goal {
			r.expand(index, to)
			continue
		}
		for ; index >= 0; index = s.nodes[index].parent {
			s.tiles = append(s.tiles, tileOf(s.nodes[index].entry))
		}
		break
	}
	slices.Reverse(s.tiles)
	return s.tiles, work
}

func distance(a, b image.Point) int { return hypot((a.X-b.X)*costScale, (a.Y-b.Y)*costScale) }

// expand offers the best cell of each portal: a run of open cells along an edge of the tile.
func (r *regions) expand(index int, goal image.Point) {
	from := r.search.nodes[index]
	for _, toward := range sides {
		best, bestTotal := node{region: noRegion}, 0
		for i := 0; i <= side; i++ {
			cell := edgeCell(tileOf(from.entry), toward, i)
			beyond := noRegion
			if i < side && r.at(cell) == from.region {
				beyond = r.at(cell.Add(toward))
			}
			if best.region != noRegion && beyond != best.region {
				r.search.offer(best, goal)
				best.region = noRegion
			}
			if beyond == noRegion {
				continue
			}
			next := node{region: beyond, entry: cell.Add(toward), parent: index}
			next.cost = from.cost + distance(from.entry, next.entry)
			if total := next.cost + distance(next.entry, goal); best.region == noRegion || total < bestTotal {
				best, bestTotal = next, total
			}
		}
	}
}

func (s *search) offer(n node, goal image.Point) {
	// Overrating what is left by a 32nd keeps the search narrow on open ground.
	estimate := func(n node) int { return n.cost + distance(n.entry, goal)*33/32 }
	index := int(s.nodeOf[n.region])
	switch {
	case index >= len(s.nodes) || s.nodes[index].region != n.region:
		index, s.nodes = len(s.nodes), append(s.nodes, n)
		s.nodeOf[n.region] = int32(index)
	case s.nodes[index].closed || estimate(s.nodes[index]) <= estimate(n):
		return
	}
	s.nodes[index] = n
	s.open = append(s.open, uint64(estimate(n))<<nodeBits|uint64(index))
	for i := len(s.open) - 1; i > 0 && s.open[i] < s.open[(i-1)/2]; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], s.open[i]
	}
}

// pop is written out because container/heap allocates for each element.
func (s *search) pop() int {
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
	return int(top & (1<<nodeBits - 1))
}
