package navmesh

import (
	"image"
	"slices"
)

// A trail is worth another search if a gap in changed ground could save this many 16ths of it.
const worthSaving = 2

// Reroute takes note that the ground has changed. The fields that cover it become Due, even in
// mid-solve, and those whose corridors it may have cut or bettered are Astray. The rest are left alone.
func (f *Fields) Reroute(changed Rect) { f.reroute(changed, true) }

// Reveal is Reroute for a plot that has been made. Its guess was near enough that no corridor elsewhere gains by it.
func (f *Fields) Reveal(made Plot) { f.reroute(f.mesh.BoundsOf(made), false) }

func (f *Fields) reroute(changed Rect, walls bool) {
	cells := image.Rectangle{f.mesh.cellOf(changed.Min), f.mesh.cellOf(changed.Max)}
	for id := range f.fields {
		field := &f.fields[id]
		if !field.open {
			continue
		}
		// A wall narrows the ground as far off as the walker is wide, and a page's rim is a cell more.
		margin := field.chart.clearance/parts + 2
		if !walls {
			margin = 1
		}
		tiles := image.Rectangle{tileOf(cells.Min.Sub(image.Pt(margin, margin))), tileOf(cells.Max.Add(image.Pt(margin, margin))).Add(image.Pt(1, 1))}
		trails := len(field.trails)
		field.trails = slices.DeleteFunc(field.trails, func(t trail) bool {
			return t.crosses(tiles) || walls && t.mayGainBy(cells, field.chart.leastCost())
		})
		lostTrail := len(field.trails) < trails
		covers := slices.ContainsFunc(field.tiles, func(t coveredTile) bool { return t.key.tile().In(tiles) })
		field.astray = field.astray || lostTrail || covers
		field.stale = field.stale || covers || lostTrail && field.cut
	}
}

func (t trail) crosses(tiles image.Rectangle) bool {
	return slices.ContainsFunc(t.way, func(w waypoint) bool { return tileOf(w.cell).In(tiles) })
}

// mayGainBy reports whether straight lines by way of some cells would be much easier than the trail.
func (t trail) mayGainBy(cells image.Rectangle, leastCost int) bool {
	toCells := func(from image.Point) int {
		nearest := image.Pt(min(max(from.X, cells.Min.X), cells.Max.X), min(max(from.Y, cells.Min.Y), cells.Max.Y))
		return effortBetween(from, nearest, leastCost)
	}
	return toCells(t.way[0].cell)+toCells(t.end) < t.way[0].left*(16-worthSaving)/16
}
