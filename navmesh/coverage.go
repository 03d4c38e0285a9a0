package navmesh

import (
	"image"
	"math"
)

// A field that is partial, or whose goal moves, drops the tiles that nobody has been near for this many ticks.
const tileLife = 400

// around yields a tile and those beside it.
func around(centre image.Point) func(yield func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for i := 0; i < 9 && yield(centre.Add(image.Pt(i%3-1, i/3-1))); i++ {
		}
	}
}

// tile returns nil for one that the field does not cover.
func (f *Fields) tile(field *field, t image.Point) *coveredTile {
	if place, ok := f.covered[keyOf(field.id, t)]; ok && f.mesh.hasTile(t) {
		return &field.tiles[place]
	}
	return nil
}

// Covers reports whether a field has been granted the tile under a point.
func (f *Fields) Covers(id FieldID, p Point) bool {
	return f.tile(&f.fields[id], tileOf(f.mesh.cellOf(p))) != nil
}

// Cover asks for the tile under a point, and those beside it. A field with a fixed goal keeps them.
func (f *Fields) Cover(id FieldID, p Point) {
	field, cell := &f.fields[id], f.mesh.cellOf(p)
	f.ask(field, []waypoint{{cell: cell}})
	if field.moving {
		f.hold(field, cell, f.now+tileLife)
	} else {
		f.hold(field, cell, math.MaxUint32)
	}
}

// hold keeps the covered tiles on and beside a cell until a tick.
func (f *Fields) hold(field *field, cell image.Point, until uint32) {
	for t := range around(tileOf(cell)) {
		if covered := f.tile(field, t); covered != nil {
			covered.until = max(covered.until, until)
		}
	}
}

// ask grants all the tiles on and beside a way or none, since part of one leads nowhere.
func (f *Fields) ask(field *field, way []waypoint) bool {
	had := len(field.tiles)
	for _, w := range way {
		for t := range around(tileOf(w.cell)) {
			f.add(field, t)
		}
	}
	return f.grant(field, had)
}

// askClosest asks for only the four tiles closest to a cell.
func (f *Fields) askClosest(field *field, cell image.Point) bool {
	had := len(field.tiles)
	for i := range 4 {
		f.add(field, tileOf(cell.Add(image.Pt(i%2*side-side/2, i/2*side-side/2))))
	}
	return f.grant(field, had)
}

func (f *Fields) add(field *field, t image.Point) {
	if f.mesh.hasTile(t) && field.chart.regions().labelsOf(t).count > 0 && f.tile(field, t) == nil {
		f.covered[keyOf(field.id, t)] = int32(len(field.tiles))
		field.tiles = append(field.tiles, coveredTile{key: keyOf(field.id, t), until: f.now + tileLife})
	}
}

// grant keeps the tiles added since a field had some, if the pool has room for them.
func (f *Fields) grant(field *field, had int) bool {
	if len(f.covered) <= f.solver.pool.limit {
		f.backlog += len(field.tiles) - had
		return true
	}
	for _, t := range field.tiles[had:] {
		delete(f.covered, t.key)
	}
	field.tiles = field.tiles[:had]
	f.refused++
	return false
}

// prune drops what the walkers have left behind: the tails of trails, and the tiles beside no trail.
func (f *Fields) prune(field *field) {
	for i := range field.tiles {
		field.tiles[i].kept = field.tiles[i].until >= f.now
	}
	live := field.trails[:0]
	for _, t := range field.trails {
		for ; t.reach > 0; t.way, t.reach = t.way[1:], t.reach-1 {
			if tail := f.tile(field, tileOf(t.way[0].cell)); tail != nil && tail.until >= f.now {
				live = append(live, t)
				break
			}
		}
		for _, w := range t.way[:t.reach] {
			for beside := range around(tileOf(w.cell)) {
				if covered := f.tile(field, beside); covered != nil {
					covered.kept = true
				}
			}
		}
	}
	field.trails = live
	f.drop(field)
}
