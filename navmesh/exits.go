package navmesh

import (
	"image"
	"math"
	"slices"
	"unique"
)

// exitSteps are the ways out of a cell that lies under an obstacle. The straight ones come first.
var exitSteps = [8]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

// exactTiles is the most buried tiles that are searched cell by cell throughout.
const exactTiles = 256

// exitTile is a tile in a search for exits. One that lies deep under a vast obstacle is a single node, so
// that the search does not grow with the obstacle's area in cells.
type exitTile struct {
	*exitPatch
	taken, deep bool
	distances   []int32 // for each node
	exits       []surface
}

type exitPatch struct {
	surfaces      patch
	buried, whole bool // some of its cells, and all
}

func (s *exitTile) node(cell image.Point) int {
	if s.deep {
		return 0
	}
	return indexInTile(cell)
}

// exitSearch finds each buried cell's first step on the shortest walk to free ground.
type exitSearch struct {
	mesh     *Mesh
	layer    *layer
	patches  map[patchHandle]*exitPatch
	tiles    map[int]*exitTile
	last     *exitTile
	lastTile image.Point
	buckets  [side*straightStep + 1][]image.Point // by distance, in a ring
	queued   int
	base     int // the distance at which free ground lies
}

// findExits renews the exits of all the buried ground that touches some tiles, and returns its tiles.
func (m *Mesh) findExits(l *layer, tiles []int) []int {
	s := &exitSearch{mesh: m, layer: l, patches: map[patchHandle]*exitPatch{}, tiles: map[int]*exitTile{}}
	for _, index := range tiles {
		delete(l.exits, index)
	}
	buried := s.gather(tiles)
	// A slit too narrow for the widest walker is an exit only for the cells that have no other.
	s.walk(buried, int((2*m.widest+m.cell-1)/m.cell))
	if 2*m.widest > m.cell {
		s.base = math.MaxInt32 / 2
		s.walk(buried, 1)
	}
	var even [len(exitSteps) + 1]patchHandle
	for exit := range even {
		even[exit] = patchOf(surface(exit))
	}
	for _, index := range buried {
		if at := s.tiles[index]; at.deep {
			l.exits[index] = even[at.exits[0]]
		} else {
			l.exits[index] = unique.Make(patch(at.exits))
		}
	}
	return buried
}

// walk spreads from the free ground that is at least so many cells wide.
func (s *exitSearch) walk(buried []int, width int) {
	for _, index := range buried {
		s.seed(s.mesh.tileAt(index), max(width, 1))
	}
	for distance := s.base; s.queued > 0; distance++ {
		bucket := &s.buckets[distance%len(s.buckets)]
		for _, cell := range *bucket {
			if at := s.exitTileAt(tileOf(cell)); int(at.distances[at.node(cell)]) == distance {
				s.spread(cell, at.deep, distance)
			}
		}
		s.queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
}

func (s *exitSearch) exitTileAt(t image.Point) *exitTile {
	if s.last != nil && t == s.lastTile {
		return s.last
	}
	index := s.mesh.tileIndex(t)
	if s.tiles[index] == nil {
		handle := s.mesh.patchAt(index)
		if s.patches[handle] == nil {
			p := &exitPatch{surfaces: handle.Value()}
			p.buried = slices.ContainsFunc(p.surfaces[:], s.layer.buries)
			p.whole = !slices.ContainsFunc(p.surfaces[:], func(on surface) bool { return !s.layer.buries(on) })
			s.patches[handle] = p
		}
		s.tiles[index] = &exitTile{exitPatch: s.patches[handle]}
	}
	s.last, s.lastTile = s.tiles[index], t
	return s.last
}

// gather takes in the tiles with buried cells that are joined to the given ones.
func (s *exitSearch) gather(tiles []int) (buried []int) {
	m := s.mesh
	take := func(t image.Point) {
		if at := s.exitTileAt(t); at.buried && !at.taken {
			at.taken, buried = true, append(buried, m.tileIndex(t))
		}
	}
	for _, index := range tiles {
		take(m.tileAt(index))
	}
	for done := 0; done < len(buried); {
		from := m.tileAt(buried[done])
		done++
		for _, step := range exitSteps {
			if t := from.Add(step); m.hasTile(t) {
				take(t)
			}
		}
	}
	for _, index := range buried {
		s.prepare(m.tileAt(index), len(buried) > exactTiles)
	}
	return buried
}

func (s *exitSearch) prepare(t image.Point, vast bool) {
	at, nodes := s.exitTileAt(t), tileCells
	at.deep = vast && at.whole
	for _, step := range exitSteps {
		at.deep = at.deep && s.mesh.hasTile(t.Add(step)) && s.exitTileAt(t.Add(step)).whole
	}
	if at.deep {
		nodes = 1
	}
	at.distances, at.exits = slices.Repeat([]int32{math.MaxInt32}, nodes), make([]surface, nodes)
}

// surfaceAt returns a wall for a cell off the map.
func (s *exitSearch) surfaceAt(cell image.Point) surface {
	if !cell.In(image.Rectangle{Max: s.mesh.raster.cells}) {
		return wall
	}
	return s.exitTileAt(tileOf(cell)).surfaces[indexInTile(cell)]
}

// seed starts the search from the free cells beside a tile's buried ones.
func (s *exitSearch) seed(t image.Point, width int) {
	if s.exitTileAt(t).deep {
		return
	}
	for i := range tileCells {
		cell := t.Mul(side).Add(image.Pt(i%side, i/side))
		if !s.layer.buries(s.surfaceAt(cell)) {
			continue
		}
		for exit, step := range exitSteps {
			free := 0
			for free < width && s.layer.costs[s.surfaceAt(cell.Add(step.Mul(free+1)))] != 0 {
				free++
			}
			if free == width {
				s.offer(cell, exit, s.base)
			}
		}
	}
}

// spread offers a node to its neighbours as their next step.
func (s *exitSearch) spread(cell image.Point, deep bool, distance int) {
	for exit, step := range exitSteps {
		if !deep {
			s.offer(cell.Sub(step), exit, distance)
		} else if exit < len(sides) {
			for i := range side {
				beside := edgeCell(tileOf(cell), step.Mul(-1), i).Sub(step)
				if s.offer(beside, exit, distance); s.exitTileAt(tileOf(beside)).deep {
					break
				}
			}
		}
	}
}

// offer gives a cell a step to ground that lies some distance from being free, if that is its best so far.
func (s *exitSearch) offer(cell image.Point, exit, distance int) {
	if !s.layer.buries(s.surfaceAt(cell)) {
		return
	}
	at, step := s.exitTileAt(tileOf(cell)), exitSteps[exit]
	diagonal := exit >= len(sides)
	switch {
	case diagonal:
		distance += diagonalStep
	case at.deep: // more than any cell along its edge can be, so that none leads back into it
		distance += side * straightStep
	default:
		distance += straightStep
	}
	node := at.node(cell)
	if distance >= int(at.distances[node]) {
		return
	}
	// A walker that leaves by a corner passes through one of the cells beside it.
	if diagonal && (at.deep || !s.passable(cell.Add(image.Pt(step.X, 0))) || !s.passable(cell.Add(image.Pt(0, step.Y)))) {
		return
	}
	at.distances[node], at.exits[node] = int32(distance), surface(exit+1)
	s.buckets[distance%len(s.buckets)] = append(s.buckets[distance%len(s.buckets)], cell)
	s.queued++
}

func (s *exitSearch) passable(cell image.Point) bool {
	return s.layer.costs[uncover(s.surfaceAt(cell))] != 0 && !s.exitTileAt(tileOf(cell)).deep
}
