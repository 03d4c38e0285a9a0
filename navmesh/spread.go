package navmesh

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// The costs of a step between cells. Their ratio is the root of 2.
const (
	straightStep = 12
	diagonalStep = 17
)

// Spread returns up to count places on a square lattice through centre: those nearest to it by
// walking, where the walker fits and that free accepts. They come in rows, from the north-west.
func (c Chart) Spread(centre Point, spacing Length, count int, free func(Point) bool) []Point {
	if count <= 0 || spacing <= 0 || !c.admits(c.mesh.cellOf(centre)) {
		return nil
	}
	type place struct {
		Point
		distance Length
	}
	var places []place
	farthest := Length(0) // of the first count places
	c.flood(c.mesh.cellOf(centre), func(cell image.Point, steps int) bool {
		// Steps in eight directions overrate a walk by up to 8%. Taking that off lets the straight
		// line decide on open ground, so the outline is round.
		walk := Length(min((steps*12/13-2*straightStep)*int(c.mesh.cell)/straightStep, math.MaxInt32))
		if len(places) >= count && walk > farthest {
			return false
		}
		low := c.mesh.cornerOf(cell)
		for y := firstOnLattice(low.Y, centre.Y, spacing); y < low.Y+c.mesh.cell; y += spacing {
			for x := firstOnLattice(low.X, centre.X, spacing); x < low.X+c.mesh.cell; x += spacing {
				if p := (Point{x, y}); c.Fits(p) && free(p) {
					distance := max(walk, centre.DistanceTo(p))
					if places = append(places, place{p, distance}); len(places) <= count {
						farthest = max(farthest, distance)
					}
				}
			}
		}
		return true
	})

	inRows := func(a, b Point) int { return cmp.Or(int(a.Y-b.Y), int(a.X-b.X)) }
	slices.SortFunc(places, func(a, b place) int { return cmp.Or(int(a.distance-b.distance), inRows(a.Point, b.Point)) })
	points := make([]Point, min(count, len(places)))
	for i := range points {
		points[i] = places[i].Point
	}
	slices.SortFunc(points, inRows)
	return points
}

// firstOnLattice returns the first of origin + k*spacing that is not below from.
func firstOnLattice(from, origin, spacing Length) Length {
	return from + ((origin-from)%spacing+spacing)%spacing
}

// flood visits cells in the order of their walking cost from start, until visit returns false.
func (c Chart) flood(start image.Point, visit func(cell image.Point, steps int) bool) {
	// A cost is stored plus one, so that zero means not reached.
	costs := map[image.Point]*[tileCells]int32{}
	var lastTile image.Point
	var last *[tileCells]int32
	costOf := func(cell image.Point) *int32 {
		if t := tileOf(cell); last == nil || t != lastTile {
			if lastTile, last = t, costs[t]; last == nil {
				last = new([tileCells]int32)
				costs[t] = last
			}
		}
		return &last[indexInTile(cell)]
	}
	var buckets [diagonalStep + 1][]image.Point
	queued := 0
	offer := func(cell image.Point, steps int) {
		if known := costOf(cell); *known == 0 || steps+1 < int(*known) {
			*known = int32(steps + 1)
			buckets[steps%len(buckets)] = append(buckets[steps%len(buckets)], cell)
			queued++
		}
	}
	offer(start, 0)
	for steps := 0; queued > 0; steps++ {
		bucket := &buckets[steps%len(buckets)]
		for _, cell := range *bucket {
			if int(*costOf(cell)) != steps+1 {
				continue
			}
			if !visit(cell, steps) {
				return
			}
			var open [len(sides)]bool
			for i, step := range sides {
				open[i] = c.admits(cell.Add(step))
			}
			for i, step := range sides {
				if !open[i] {
					continue
				}
				offer(cell.Add(step), steps+straightStep)
				next := (i + 1) % len(sides)
				if corner := cell.Add(step).Add(sides[next]); open[next] && c.admits(corner) {
					offer(corner, steps+diagonalStep)
				}
			}
		}
		queued -= len(*bucket)
		*bucket = (*bucket)[:0]
	}
}
