package navmesh

import (
	"image"
	"slices"

	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// Each pull of a route, from alternate ends, brings its bends nearer to the corners that cause them.
const pulls = 4

// Route is a way over the ground, in straight legs at any angle.
type Route struct {
	Points []Point
	Length int64 // millimetres
	// Effort is the length of plain ground that takes as long to walk, so the time is Effort over speed.
	Effort int64
}

// Route returns a route of nearly the least effort, worked out with no device. It starts at the
// nearest point that admits the walker, and ends at the nearest that can be reached from there.
// It reports false when no ground admits the walker.
//
// On a large map with relief, which is [Mesh.Streamed], it goes by a guess at each tile, and may cross
// a cliff or a lake that the guess has missed. A [Tracer] makes the true ground along its way.
func (c Chart) Route(from, to Point) (Route, bool) {
	from, to, ok := c.ends(from, to)
	if !ok {
		return Route{}, false
	}
	cells := c.walk(c.mesh.cellOf(from), c.mesh.cellOf(to))
	bends := c.pull(cells)
	for range pulls - 1 {
		slices.Reverse(bends)
		cells = append(cells[:0], bends[0])
		for i := 1; i < len(bends); i++ {
			cells = slices.AppendSeq(cells, line(bends[i-1], bends[i]))
		}
		bends = c.pull(cells)
	}
	slices.Reverse(bends)
	points := []Point{from}
	for i := 1; i < len(bends)-1; i++ {
		points = append(points, c.mesh.middleOf(bends[i]))
	}
	return c.routeThrough(append(points, to)), true
}

func (c Chart) ends(from, to Point) (start, end Point, ok bool) {
	if start, ok = c.Nearest(from, -1); ok {
		end, ok = c.Nearest(to, c.Island(start))
	}
	return start, end, ok
}

// middleOf stays on the map, whose edge may cut a cell.
func (m *Mesh) middleOf(cell image.Point) Point {
	corner := m.cornerOf(cell)
	return Point{min(corner.X+m.cell/2, m.size.X-1), min(corner.Y+m.cell/2, m.size.Y-1)}
}

// walk returns every cell of a way along the corridor between two cells.
func (c Chart) walk(from, to image.Point) (cells []image.Point) {
	way, _ := c.corridor(from, to, thorough)
	f := &c.search().flood
	for i, entry := range way {
		exit := to
		if i+1 < len(way) {
			exit = exitBefore(way, i+1)
		}
		f.load(c, tileOf(exit))
		f.spread(exit)
		cells = f.descend(cells, entry.cell)
	}
	return cells
}

// pull returns the bends that remain when each stretch of a walk becomes a line, where that is open
// and its ground is no dearer on average. Comparing efforts would spend the gain on crossing mud.
func (c Chart) pull(cells []image.Point) []image.Point {
	costs := make([]int, len(cells)+1) // running totals
	for i, cell := range cells {
		costs[i+1] = costs[i] + c.cost(cell)
	}
	betters := func(from, to int) bool {
		effort, open := c.straight(cells[from], cells[to])
		return open && effort <= effortBetween(cells[from], cells[to], costs[to+1]-costs[from])/(to+1-from)
	}
	bends := []image.Point{cells[0]}
	for from := 0; from < len(cells)-1; {
		good, stride := from+1, 1
		for ; good+stride < len(cells) && betters(from, good+stride); stride *= 2 {
			good += stride
		}
		for ; stride > 0; stride /= 2 {
			if good+stride < len(cells) && betters(from, good+stride) {
				good += stride
			}
		}
		from, bends = good, append(bends, cells[good])
	}
	return bends
}

// routeThrough measures the legs between points.
func (c Chart) routeThrough(points []Point) Route {
	route := Route{Points: points}
	for i := 1; i < len(points); i++ {
		first := c.mesh.cellOf(points[i-1])
		costs, cells := c.cost(first), 1
		for cell := range line(first, c.mesh.cellOf(points[i])) {
			if c.admits(cell) {
				costs, cells = costs+c.cost(cell), cells+1
			}
		}
		length := int64(points[i-1].DistanceTo(points[i]))
		route.Length += length
		route.Effort += length * int64(costs) / int64(cells*twin.PlainCost)
	}
	return route
}
