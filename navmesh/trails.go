package navmesh

import (
	"image"
	"iter"
	"slices"
)

const (
	// A trail is extended once a walker is within this many tiles of its cut, or this far if that is more.
	leadTiles    = 2
	leadDistance = 24 * Metre
	// A rest of this many waypoints is not worth a cut.
	shortRest = 6
	// A new trail merges with one that is near, this many waypoints on.
	mergeAfter = 8
	// A trail found in haste is followed for at most this many ticks.
	roughLife = 200
	// A field with this many trails forgets its oldest.
	mostTrails = 256
)

// trail is a corridor that walkers follow. Its field covers only the next few tiles of it, and is
// solved from the cut, where the effort that is left stands in for the rest of the way.
type trail struct {
	way   []waypoint
	reach int // how many waypoints are covered
	end   image.Point
	rough uint32 // if it was found in haste, the tick by which it must be found again; else 0
}

func (t trail) whole() bool { return t.reach == len(t.way) }

// leadsTo reports whether a goal lies near the trail's end, for its length.
func (t trail) leadsTo(goal image.Point) bool {
	return tilesApart(t.end, goal) <= leadTiles+(len(t.way)-t.reach)/8
}

// lastWithin returns the last of some waypoints that is within some tiles of a cell, or -1.
func lastWithin(way []waypoint, cell image.Point, tiles int) int {
	for i, w := range slices.Backward(way) {
		if tilesApart(w.cell, cell) <= tiles {
			return i
		}
	}
	return -1
}

func kingsMoves(a, b image.Point) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

func tilesApart(a, b image.Point) int { return kingsMoves(tileOf(a), tileOf(b)) }

func (f *Fields) lead() int { return max(leadTiles, int((leadDistance-1)/(side*f.mesh.cell))+1) }

// Connect finds a corridor between two points of one island, unless the field has one from there,
// and asks for its first tiles and those beside them: as few as will do, when the fields are Busy.
// It returns the number of portals that it searched, for the caller's budget.
func (f *Fields) Connect(id FieldID, from, to Point) (work int) {
	field := &f.fields[id]
	inHaste := f.Busy() && !field.astray
	field.astray = false
	if island := field.chart.Island(from); island < 0 || island != field.chart.Island(to) {
		return 1
	}
	start, goal := f.mesh.cellOf(from), f.mesh.cellOf(to)
	f.hold(field, start, f.now+tileLife)
	field.trails = slices.DeleteFunc(field.trails, func(t trail) bool {
		misleads := !t.leadsTo(goal) && lastWithin(t.way[:t.reach], start, 1) >= 0
		field.stale = field.stale || misleads
		return misleads || field.moving && t.whole()
	})
	if field.passes(start) {
		return 1
	}
	t, work := f.blaze(field, start, goal, inHaste)
	t.reach = 1
	var granted bool
	if f.Busy() && len(t.way) > 2 {
		granted = f.askClosest(field, start)
	} else {
		t.reach = f.reachFor(t, start)
		granted = f.ask(field, t.way[:t.reach])
	}
	// The corridor to a quarry that is near is found anew for each solve.
	if !granted || t.whole() && field.moving {
		for _, w := range t.way[:t.reach] {
			f.hold(field, w.cell, f.now+tileLife)
		}
		return work
	}
	if len(field.trails) == mostTrails {
		field.trails = slices.Delete(field.trails, 0, 1)
	}
	t.way = slices.Clone(t.way)
	field.trails, field.stale = append(field.trails, t), field.stale || !t.whole()
	return work
}

// connectWhole asks for all of a corridor at once, and reports whether it was granted.
func (f *Fields) connectWhole(id FieldID, from, to Point) bool {
	way, _ := f.fields[id].chart.corridor(f.mesh.cellOf(from), f.mesh.cellOf(to), thorough)
	return f.ask(&f.fields[id], way)
}

// passes reports whether the covered part of a trail goes through a cell's region.
func (f *field) passes(cell image.Point) bool {
	regions := f.chart.regions()
	for _, t := range f.trails {
		for _, w := range t.way[:t.reach] {
			if tileOf(w.cell) == tileOf(cell) && regions.at(w.cell) == regions.at(cell) {
				return true
			}
		}
	}
	return false
}

// blaze returns a trail in the memory of the search. Merging with one nearby is cheaper than a
// search to a far goal, keeps a group together, and makes the efforts at their cuts agree.
func (f *Fields) blaze(field *field, start, goal image.Point, inHaste bool) (t trail, work int) {
	regions, limit := field.chart.regions(), thorough
	if inHaste {
		limit = hasty
	}
	for _, old := range field.trails {
		near := lastWithin(old.way, start, f.lead()+1)
		merge := near + mergeAfter
		if near < 0 || merge >= len(old.way)-shortRest || !old.leadsTo(goal) {
			continue
		}
		if joint := regions.at(old.way[merge].cell); joint == noRegion || regions.islands.of(joint) != regions.islands.of(regions.at(start)) {
			continue
		}
		var spur []waypoint
		spur, work = field.chart.corridor(start, old.way[merge].cell, limit)
		if work-endsWork == limit || spur[0].left > old.way[near].left-old.way[merge].left+2*(f.lead()+2)*side*plainEffort {
			break // a wall lies between them
		}
		for i := range spur {
			spur[i].left += old.way[merge].left
		}
		return trail{way: append(spur, old.way[merge+1:]...), end: old.end, rough: old.rough}, work
	}
	way, more := field.chart.corridor(start, goal, limit)
	if t = (trail{way: way, end: goal}); more-endsWork == limit {
		t.rough = f.now + roughLife
	}
	return t, work + more
}

// reachFor returns how much of a trail to cover, so that its cut is well ahead of a walker.
func (f *Fields) reachFor(t trail, walker image.Point) int {
	reach := t.reach
	for reach < len(t.way) && tilesApart(t.way[reach].cell, walker) <= f.lead()+1 {
		reach++
	}
	if len(t.way)-reach <= shortRest {
		return len(t.way)
	}
	return reach
}

// Follow notes where one of a field's walkers is, and asks for more of the trails whose cuts it
// nears. While the fields are Busy, it asks for little, and only when very near.
func (f *Fields) Follow(id FieldID, walker Point) {
	field, cell := &f.fields[id], f.mesh.cellOf(walker)
	f.hold(field, cell, f.now+tileLife)
	busy := f.Busy()
	if slices.ContainsFunc(field.trails, func(t trail) bool { return t.rough != 0 && (!busy || t.rough <= f.now) }) {
		field.trails = slices.DeleteFunc(field.trails, func(t trail) bool { return t.rough != 0 })
		field.astray, field.stale = true, true
	}
	for i := range field.trails {
		t := &field.trails[i]
		if t.whole() || tilesApart(t.way[t.reach].cell, cell) > f.lead() {
			continue
		}
		if !busy {
			if reach := f.reachFor(*t, cell); f.ask(field, t.way[:reach]) {
				t.reach, field.stale = reach, true
			}
		} else if cut := t.way[t.reach].cell; kingsMoves(cut, cell) <= f.lead()*side/8 {
			f.askClosest(field, cut)
		}
	}
}

// Ahead yields points along the covered parts of a field's corridors, and so many tiles beyond.
func (f *Fields) Ahead(id FieldID, tiles int) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, t := range f.fields[id].trails {
			for _, w := range t.way[:min(t.reach+tiles, len(t.way))] {
				if !yield(f.mesh.middleOf(w.cell)) {
					return
				}
			}
		}
	}
}

// seedCuts seeds each trail where it leaves the field.
func (f *Fields) seedCuts(field *field) {
	for i := range field.trails {
		t := &field.trails[i]
		for !t.whole() && f.tile(field, tileOf(t.way[t.reach].cell)) != nil {
			t.reach++
		}
		if !t.whole() {
			field.cut = true
			f.seed(field, tileOf(t.way[t.reach-1].cell), t.way[t.reach].cell, t.way[t.reach].left)
		}
	}
}
