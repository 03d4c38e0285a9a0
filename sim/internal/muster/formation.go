package muster

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/formation"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Facing returns the direction in which an army starts: that of its formation, or else the nearest
// of the eight points of the compass to the middle of the map.
func Facing(s *scenario.Scenario, army scenario.Army) navmesh.Point {
	if army.Formation.Facing != nil {
		return formation.Direction(*army.Formation.Facing)
	}
	middle := formation.Toward(army.At, navmesh.Point{X: s.Map.Size.X / 2, Y: s.Map.Size.Y / 2})
	best := formation.Direction(0)
	for bearing := scenario.Bearing(45); bearing < 360; bearing += 45 {
		if d := formation.Direction(bearing); dot(d, middle) > dot(best, middle) {
			best = d
		}
	}
	return best
}

func dot(a, b navmesh.Point) int { return int(a.X)*int(b.X) + int(a.Y)*int(b.Y) }

// InFormation returns the ranks of a formation on the map, from the front to the rear and each
// from left to right. A place that is off the map, blocked, not free or cut off from the centre is
// replaced by the nearest free one. Where that cannot be done the units crowd round the centre,
// and there are fewer than count places if even that fills the ground.
func InFormation(chart navmesh.Chart, radius navmesh.Length, centre, facing navmesh.Point, f scenario.Formation, count int, free func(navmesh.Point) bool) [][]navmesh.Point {
	origin, ok := chart.Nearest(centre, -1)
	if !ok || count <= 0 {
		return nil
	}
	ranks := formation.Ranks(f, radius, count)
	places := slices.Concat(ranks...)
	for i, offset := range places {
		places[i] = formation.OnMap(offset, centre, facing)
	}
	g := ground{chart: chart, radius: radius, taken: &Plots{}, vacant: free}
	if !g.allStand(places, origin, formation.Spacing(f, radius)) && !g.settle(places, surveyWalks(chart, radius, origin, places)) {
		g.taken = &Plots{}
		return inRanksLike(ranks, g.placeAround(origin, count), facing)
	}
	for i, rank := range ranks {
		ranks[i], places = places[:len(rank):len(rank)], places[len(rank):]
	}
	return ranks
}

// allStand reports cheaply that settle would move none of a lattice of places: they are free, and nothing lies between them and the origin.
func (g ground) allStand(places []navmesh.Point, origin navmesh.Point, spacing navmesh.Length) bool {
	const rounding, widest = 16, 8 * navmesh.Metre // a wider spacing has more ground to look over than places to settle
	if spacing < 2*g.radius+rounding || spacing > widest {
		return false
	}
	bounds := navmesh.Rect{Min: origin, Max: origin}
	for _, p := range places {
		bounds.Min = navmesh.Point{X: min(bounds.Min.X, p.X), Y: min(bounds.Min.Y, p.Y)}
		bounds.Max = navmesh.Point{X: max(bounds.Max.X, p.X), Y: max(bounds.Max.Y, p.Y)}
	}
	const mostSpread = 16 // squares of a spacing, for each place: a long slanting line has far more
	if int(bounds.Max.X-bounds.Min.X)/int(spacing)*(int(bounds.Max.Y-bounds.Min.Y)/int(spacing)) > mostSpread*len(places) {
		return false
	}
	return g.chart.AdmitsAll(bounds) && !slices.ContainsFunc(places, func(p navmesh.Point) bool { return !g.chart.Fits(p) || !g.free(p) })
}

// settle moves the places that will not do, and reports whether there was room for them all.
func (g ground) settle(places []navmesh.Point, w *walks) bool {
	var displaced []int
	g.taken.Reserve(g.radius, len(places))
	for i, p := range places {
		if g.chart.Fits(p) && g.free(p) && w.direct(p) {
			g.taken.Take(p, g.radius, 0)
		} else {
			displaced = append(displaced, i)
		}
	}
	for _, i := range displaced {
		places[i] = w.nearestDirect(places[i])
	}
	return g.spillOver(places, g.nudgeAll(places, displaced)) == 0
}

// inRanksLike sorts places into ranks as long as those of a model, as far as they go.
func inRanksLike(model [][]navmesh.Point, places []navmesh.Point, facing navmesh.Point) (ranks [][]navmesh.Point) {
	right := navmesh.Point{X: -facing.Y, Y: facing.X}
	slices.SortStableFunc(places, func(a, b navmesh.Point) int { return cmp.Compare(dot(b, facing), dot(a, facing)) })
	for len(places) > 0 {
		length := min(len(model[len(ranks)]), len(places))
		rank := places[:length:length]
		slices.SortStableFunc(rank, func(a, b navmesh.Point) int { return cmp.Compare(dot(a, right), dot(b, right)) })
		ranks, places = append(ranks, rank), places[length:]
	}
	return ranks
}

func (g ground) placeInFormation(army scenario.Army, facing navmesh.Point) []navmesh.Point {
	centre, _ := g.chart.Foothold(army.At)
	places := slices.Concat(InFormation(g.chart, g.radius, centre, facing, army.Formation, army.Count, g.free)...)
	for _, p := range places {
		g.taken.Take(p, g.radius, 0)
	}
	return places
}
