package muster

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// nudges are the offsets tried for a unit whose place will not do, nearest first, in quarters of its radius.
var nudges = func() (offsets []navmesh.Point) {
	const reach = 12
	for y := navmesh.Length(-reach); y <= reach; y++ {
		for x := navmesh.Length(-reach); x <= reach; x++ {
			if x*x+y*y <= reach*reach && (x*x+y*y <= 64 || (x|y)&1 == 0) {
				offsets = append(offsets, navmesh.Point{X: x, Y: y})
			}
		}
	}
	slices.SortStableFunc(offsets, func(a, b navmesh.Point) int { return int(a.X*a.X + a.Y*a.Y - b.X*b.X - b.Y*b.Y) })
	return offsets
}()

// nudged returns the nearest place within three radii, on this side of any wall, or else from and false.
func (g ground) nudged(from navmesh.Point, free func(navmesh.Point) bool) (navmesh.Point, bool) {
	for _, offset := range nudges {
		p := navmesh.Point{X: from.X + offset.X*g.radius/4, Y: from.Y + offset.Y*g.radius/4}
		if g.chart.Fits(p) && free(p) && g.chart.Sees(from, p) {
			return p, true
		}
	}
	return from, false
}

// placeRoster returns a place for each start, or fewer when they cannot all fit.
func (g ground) placeRoster(starts []navmesh.Point) []navmesh.Point {
	places := slices.Clone(starts)
	var displaced []int
	for i, p := range places {
		if g.chart.Fits(p) && g.free(p) {
			g.taken.Take(p, g.radius, 0)
		} else {
			displaced = append(displaced, i)
		}
	}

	var lastStart, lastOpen navmesh.Point
	for n, i := range displaced {
		if n == 0 || starts[i] != lastStart {
			open, ok := g.chart.Foothold(starts[i])
			if !ok {
				return nil
			}
			lastStart, lastOpen = starts[i], open
		}
		places[i] = lastOpen
	}
	return places[:len(places)-g.spillOver(places, g.nudgeAll(places, displaced))]
}

// nudgeAll takes a free place near each displaced one, and returns those that have none.
func (g ground) nudgeAll(places []navmesh.Point, displaced []int) (crowded []int) {
	full := map[navmesh.Point]bool{} // squares, a diameter wide, in which a nudge has failed
	for _, i := range displaced {
		square := navmesh.Point{X: places[i].X / (2 * g.radius), Y: places[i].Y / (2 * g.radius)}
		if !full[square] {
			if p, ok := g.nudged(places[i], g.free); ok {
				places[i] = p
				g.taken.Take(p, g.radius, 0)
				continue
			}
			full[square] = true
		}
		crowded = append(crowded, i)
	}
	return crowded
}

// spillOver places the units that have no room near their starts, and returns how many it cannot.
// Each search crosses the whole crowd, so those from one district share a search, and districts
// grow with the crowd.
func (g ground) spillOver(places []navmesh.Point, crowded []int) (unplaced int) {
	type district struct {
		x, y   navmesh.Length
		island int
	}
	side := g.radius * navmesh.Length(4+math.Sqrt(float64(len(crowded)))/2)
	var batches [][]int
	batchOf := map[district]int{}
	for _, i := range crowded {
		d := district{places[i].X / side, places[i].Y / side, g.chart.Island(places[i])}
		if _, ok := batchOf[d]; !ok {
			batchOf[d], batches = len(batches), append(batches, nil)
		}
		batches[batchOf[d]] = append(batches[batchOf[d]], i)
	}
	for _, batch := range batches {
		found := g.placeAround(places[batch[len(batch)/2]], len(batch))
		for n, p := range found {
			places[batch[n]] = p
		}
		unplaced += len(batch) - len(found)
	}
	return unplaced
}
