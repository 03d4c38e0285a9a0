package muster

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
)

// A walk is direct when it is at most half as long again as the straight line, plus this.
const detour = 12 * navmesh.Metre

// walks knows roughly how far it is on foot from an origin to the ground around it. It measures
// between the posts of a square lattice, of which there are about as many as places to judge.
type walks struct {
	chart   navmesh.Chart
	origin  navmesh.Point
	island  int
	step    int   // between posts
	reach   int   // posts from the origin to each side
	lengths []int // by post, in rows
}

// post is a place on the lattice, in steps from the origin.
type post struct{ x, y int }

func surveyWalks(chart navmesh.Chart, radius navmesh.Length, origin navmesh.Point, places []navmesh.Point) *walks {
	extent := 0
	for _, p := range places {
		if chart.Fits(p) {
			extent = max(extent, int(origin.DistanceTo(p)))
		}
	}
	extent += extent/4 + int(detour)/2
	w := &walks{chart: chart, origin: origin, island: chart.Island(origin)}
	w.reach = min(max(int(math.Sqrt(float64(len(places))))/2, 8), 128)
	w.step = max(extent/w.reach+1, 2*int(radius))
	w.lengths = make([]int, (2*w.reach+1)*(2*w.reach+1))
	for i := range w.lengths {
		w.lengths[i] = math.MaxInt
	}
	*w.lengthTo(post{}) = 0
	for queue := []post{{}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, d := range [...]post{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
			to, length := post{from.x + d.x, from.y + d.y}, *w.lengthTo(from)+w.step
			if d.x != 0 && d.y != 0 {
				length += w.step * 5 / 12
			}
			if known := w.lengthTo(to); known != nil && length < *known && w.open(w.at(to)) && chart.Sees(w.at(from), w.at(to)) {
				*known, queue = length, append(queue, to)
			}
		}
	}
	return w
}

func (w *walks) at(p post) navmesh.Point {
	return navmesh.Point{X: w.origin.X + navmesh.Length(p.x*w.step), Y: w.origin.Y + navmesh.Length(p.y*w.step)}
}

// lengthTo returns nil beyond the lattice.
func (w *walks) lengthTo(p post) *int {
	if max(p.x, -p.x, p.y, -p.y) > w.reach {
		return nil
	}
	return &w.lengths[(p.y+w.reach)*(2*w.reach+1)+p.x+w.reach]
}

func (w *walks) open(p navmesh.Point) bool {
	return w.chart.Island(p) == w.island
}

// direct reports whether a point can be reached from the origin without going a long way round.
func (w *walks) direct(p navmesh.Point) bool {
	if !w.open(p) {
		return false
	}
	longest := int(w.origin.DistanceTo(p))*3/2 + int(detour)
	x, y := (int(p.X-w.origin.X)+w.reach*w.step)/w.step-w.reach, (int(p.Y-w.origin.Y)+w.reach*w.step)/w.step-w.reach
	for _, corner := range [...]post{{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}} {
		if length := w.lengthTo(corner); length != nil && *length <= longest && w.chart.Sees(w.at(corner), p) {
			return true
		}
	}
	return w.chart.Sees(w.origin, p)
}

// nearestDirect returns the nearest open point to p if that is direct, or else one where the line
// from it to the origin comes to direct ground.
func (w *walks) nearestDirect(p navmesh.Point) navmesh.Point {
	far, _ := w.chart.Nearest(p, w.island)
	if w.direct(far) {
		return far
	}
	near := w.origin
	for near.DistanceTo(far) > navmesh.Metre/4 {
		if middle := (navmesh.Point{X: (near.X + far.X) / 2, Y: (near.Y + far.Y) / 2}); w.direct(middle) {
			near = middle
		} else {
			far = middle
		}
	}
	return near
}
