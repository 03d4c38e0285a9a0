package province

import (
	"image"
	"math"
)

// labeller finds the exact distance from each pixel's centre to the nearest border, a row at a time, and keeps
// each province's farthest pixel. Its lengths are in half pixels, in which centres and edges are both whole.
type labeller struct {
	*Map
	cuts     [][]uint16 // by column: the rows at which its province changes, from the last one passed
	headroom []int32    // by column: from this row's centre to the nearer cut
	poles    []pole     // by province
	hull     []parabola
}

type pole struct {
	centroid         image.Point
	square, offshoot int // of the label's distances from the border, and from the centroid
}

// parabola is the square of the distance to a point of the border, along a row, less the square of the place.
type parabola struct{ at, base int }

func (p parabola) of(x int) int { return p.base - 2*p.at*x }

func (m *Map) placeLabels() {
	l := labeller{Map: m, cuts: make([][]uint16, m.Width), headroom: make([]int32, m.Width), poles: make([]pole, len(m.Provinces))}
	for y := range m.Height + 1 {
		m.eachLevelEdge(y, func(from, to int, _, _ ID) {
			for x := from; x < to; x++ {
				l.cuts[x] = append(l.cuts[x], uint16(y))
			}
		})
	}
	l.findCentroids()
	for y := range m.Height {
		for x, cuts := range l.cuts {
			if int(cuts[1]) == y {
				cuts = cuts[1:]
				l.cuts[x] = cuts
			}
			l.headroom[x] = int32(min(2*(y-int(cuts[0]))+1, 2*(int(cuts[1])-y)-1))
		}
		l.searchRow(y)
	}
	for id, p := range l.poles {
		m.Provinces[id].Clearance = int(math.Sqrt(float64(p.square))) // IEEE 754 fixes the root
	}
}

func (l *labeller) findCentroids() {
	for y := range l.Height {
		for run := range l.Row(y) {
			sum, length := &l.poles[run.ID].centroid, run.To-run.From
			sum.X, sum.Y = sum.X+(run.From+run.To)*length, sum.Y+(2*y+1)*length
		}
	}
	for id := range l.poles {
		l.poles[id].centroid = l.poles[id].centroid.Div(l.Provinces[id].pixels)
	}
}

func (l *labeller) searchRow(y int) {
	first, last := l.rows[y], l.rows[y+1]-1
	joined := l.Wraps && l.ids[first] == l.ids[last]
	for run := range l.Row(y) {
		switch {
		case joined && first == last:
			// The row has no end, so it is searched in the middle of three copies, which hold all that is nearest.
			l.search(Run{0, 3 * l.Width, run.ID}, l.Width, 2*l.Width, y)
		case joined && run.From == 0:
		case joined && run.To == l.Width:
			run.To += int(l.ends[first])
			fallthrough
		default:
			l.search(run, run.From, run.To, y)
		}
	}
}

func (l *labeller) headroomAt(x int) int {
	for x >= l.Width {
		x -= l.Width
	}
	return int(l.headroom[x])
}

// search tries some columns of a run, which may go on past the seam.
func (l *labeller) search(run Run, from, to, y int) {
	best, ended := &l.poles[run.ID], run.To-run.From <= l.Width
	// Most pixels are too near an end of their run, or a cut of their column, to be worth measuring.
	for ended && from < to && square(min(l.headroomAt(from), 2*(from-run.From)+1)) < best.square {
		from++
	}
	for ended && from < to && square(min(l.headroomAt(to-1), 2*(run.To-to)+1)) < best.square {
		to--
	}
	if from == to {
		return
	}
	hull := l.envelope(run, ended)
	for x := from; x < to; x++ {
		centre := 2*x + 1
		for len(hull) > 1 && hull[1].of(centre) <= hull[0].of(centre) {
			hull = hull[1:]
		}
		distance := min(hull[0].of(centre)+square(centre), square(l.headroomAt(x)))
		if distance < best.square {
			continue
		}
		column := x % l.Width
		if offshoot := square(2*column+1-best.centroid.X) + square(2*y+1-best.centroid.Y); distance > best.square || offshoot < best.offshoot {
			best.square, best.offshoot, l.Provinces[run.ID].Label = distance, offshoot, image.Pt(column, y)
		}
	}
}

// envelope returns the lowest parabolas, from the left, of the nearest border on each line between a run's columns.
func (l *labeller) envelope(run Run, ended bool) []parabola {
	hull, before := l.hull[:0], 0
	if !ended {
		before = l.headroomAt(run.To - 1)
	}
	for x := run.From; x <= run.To; x++ {
		after := 0
		if x < run.To || !ended {
			after = l.headroomAt(x)
		}
		p := parabola{2 * x, square(2*x) + square(min(before, after))}
		for n := len(hull); n > 1; n-- {
			if a, b := hull[n-2], hull[n-1]; (b.base-a.base)*(p.at-b.at) < (p.base-b.base)*(b.at-a.at) {
				break
			}
			hull = hull[:n-1]
		}
		hull, before = append(hull, p), after
	}
	l.hull = hull
	return hull
}

func square(n int) int { return n * n }
