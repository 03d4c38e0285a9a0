package navmesh

import (
	"image"
	"math"
	"slices"
)

// Spread takes room for at most this many places before it has found them.
const mostReserved = 1 << 21

// place is a point, and how far it is to walk there.
type place struct {
	Point
	distance Length
}

// Spread returns up to count places on a square lattice through centre: those nearest to it by
// walking, where the walker fits and that free accepts. They come in rows, from the north-west.
func (c Chart) Spread(centre Point, spacing Length, count int, free func(Point) bool) []Point {
	if count <= 0 || spacing <= 0 || !c.admits(c.mesh.cellOf(centre)) {
		return nil
	}
	places := make([]place, 0, min(count+count/4, mostReserved))
	farthest := Length(0) // of the first count places
	c.walkOutward(c.mesh.cellOf(centre), func(cell image.Point, steps int) bool {
		// Steps in eight directions overrate a walk by up to 8%. Taking that off lets the straight
		// line decide on open ground, so the outline is round.
		walk := Length(min((steps*12/13-2*straightStep)*int(c.mesh.cell)/straightStep, math.MaxInt32))
		if len(places) >= count && walk > farthest {
			return false
		}
		low := c.mesh.cornerOf(cell)
		west := firstOnLattice(low.X, centre.X, spacing)
		for y := firstOnLattice(low.Y, centre.Y, spacing); y < low.Y+c.mesh.cell; y += spacing {
			for x := west; x < low.X+c.mesh.cell; x += spacing {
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
	if len(places) == 0 {
		return []Point{}
	}
	spare := make([]place, len(places))
	sortByLine(spare, places, spacing, func(p Point) Length { return p.X })
	sortByLine(places, spare, spacing, func(p Point) Length { return p.Y })
	return nearestOf(places, min(count, len(places)), farthest)
}

// sortByLine is a stable sort along one axis of a lattice. It counts, since comparing took half of a large spread's time.
func sortByLine(into, places []place, spacing Length, along func(Point) Length) {
	low, high := Length(math.MaxInt32), Length(0)
	for _, p := range places {
		low, high = min(low, along(p.Point)), max(high, along(p.Point))
	}
	starts := make([]int32, (high-low)/spacing+2)
	for _, p := range places {
		starts[(along(p.Point)-low)/spacing+1]++
	}
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for _, p := range places {
		next := &starts[(along(p.Point)-low)/spacing]
		into[*next] = p
		*next++
	}
}

// nearestOf keeps the order of the places, and prefers the earlier of two as far. At least count are within a bound.
func nearestOf(places []place, count int, bound Length) []Point {
	const bands = 1024
	width := bound/bands + 1
	var within [bands + 1]int
	for _, p := range places {
		within[min(p.distance/width, bands)]++
	}
	band, left := Length(0), count
	for ; within[band] < left; band++ {
		left -= within[band]
	}
	var edge []Length // the distances in the band where the count is reached
	for _, p := range places {
		if p.distance/width == band {
			edge = append(edge, p.distance)
		}
	}
	slices.Sort(edge)
	last := edge[left-1]
	ties := left - slices.Index(edge, last)
	points := make([]Point, 0, count)
	for _, p := range places {
		if p.distance == last {
			ties--
		}
		if p.distance < last || p.distance == last && ties >= 0 {
			points = append(points, p.Point)
		}
	}
	return points
}

// firstOnLattice returns the first of origin + k*spacing that is not below from.
func firstOnLattice(from, origin, spacing Length) Length {
	past := (origin - from) % spacing
	if past < 0 {
		past += spacing
	}
	return from + past
}
