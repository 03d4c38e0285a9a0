package province

import (
	"image"
	"slices"
)

// Way returns the pixels at which a road bends between the labels of two provinces, with both ends. It keeps within
// the two, and off the seam. It is nil if there is none, as when a label lies on an island.
func (m *Map) Way(a, b ID) []image.Point {
	from, to := m.Provinces[a].Label, m.Provinces[b].Label
	if m.isClear(from, to, a, b) {
		return []image.Point{from, to}
	}
	steps := m.wander(from, to, a, b)
	if steps == nil {
		return nil
	}
	way := []image.Point{from}
	for i := 1; i < len(steps); i++ {
		if !m.isClear(way[len(way)-1], steps[i], a, b) {
			way = append(way, steps[i-1])
		}
	}
	return slices.Compact(append(way, to))
}

// isClear reports whether a straight line keeps to two provinces.
func (m *Map) isClear(from, to image.Point, a, b ID) bool {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y)
	for i := 1; i <= steps; i++ {
		p := from.Add(way.Mul(i).Div(steps))
		if id := m.At(p.X, p.Y); id != a && id != b {
			return false
		}
	}
	return true
}

// wander searches the runs of two provinces, breadth first, and returns a chain of pixels of which each sees the next.
// It passes from row to row in the middle of the room that there is, and so keeps off the coast.
func (m *Map) wander(from, to image.Point, a, b ID) []image.Point {
	type visit struct {
		run, before int
		left, at    image.Point // the pixels by which it left the run before, and came into this one
	}
	visits := []visit{{m.runAt(to.X, to.Y), -1, to, to}}
	seen, goal := map[int]bool{visits[0].run: true}, m.runAt(from.X, from.Y)
	for i := 0; i < len(visits); i++ {
		run, y := visits[i].run, visits[i].at.Y
		if run == goal {
			steps := []image.Point{from}
			for ; i >= 0; i = visits[i].before {
				steps = append(steps, visits[i].at, visits[i].left)
			}
			return steps
		}
		enter := func(next int, left, at image.Point) {
			if id := ID(m.ids[next]); !seen[next] && (id == a || id == b) {
				seen[next], visits = true, append(visits, visit{next, i, left, at})
			}
		}
		west, east := m.startOf(run, y), int(m.ends[run])
		if west > 0 {
			enter(run-1, image.Pt(west, y), image.Pt(west-1, y))
		}
		if east < m.Width {
			enter(run+1, image.Pt(east-1, y), image.Pt(east, y))
		}
		for _, row := range []int{y - 1, y + 1} {
			for x := west; row >= 0 && row < m.Height && x < east; {
				next := m.runAt(x, row)
				end := min(int(m.ends[next]), east)
				enter(next, image.Pt((x+end)/2, y), image.Pt((x+end)/2, row))
				x = end
			}
		}
	}
	return nil
}

func (m *Map) startOf(run, y int) int {
	if run == int(m.rows[y]) {
		return 0
	}
	return int(m.ends[run-1])
}
