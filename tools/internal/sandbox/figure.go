package sandbox

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// mostUnits is that of one army. A stroke across a large map could otherwise fill the memory.
const mostUnits = 2_000_000

// run is neighbours in a row, from an offset eastwards.
type run struct {
	navmesh.Point
	count int
}

// figure is where an army's units stand, as offsets. Its cost follows its outline and not its count.
// One that has been handed out never changes, so that plans can share it.
type figure struct {
	pitch  navmesh.Length
	runs   []run // from the north, and then from the west
	count  int
	bounds box
	sum    vector // of all the offsets
}

func newFigure(pitch navmesh.Length) *figure { return &figure{pitch: pitch, bounds: nowhere} }

func (f *figure) end(r run) navmesh.Point {
	return navmesh.Point{X: r.X + navmesh.Length(r.count-1)*f.pitch, Y: r.Y}
}

// add takes runs in their order.
func (f *figure) add(r run) {
	if r.count <= 0 {
		return
	}
	first, last := metric.Metres(r.Point), metric.Metres(f.end(r))
	f.count, f.bounds, f.sum = f.count+r.count, f.bounds.with(first, last), f.sum.Add(first.Add(last).Mul(float64(r.count)/2))
	if n := len(f.runs) - 1; n >= 0 && f.end(f.runs[n]) == (navmesh.Point{X: r.X - f.pitch, Y: r.Y}) {
		f.runs[n].count += r.count
	} else {
		f.runs = append(f.runs, r)
	}
}

func byRows(a, b navmesh.Point) int { return cmp.Or(cmp.Compare(a.Y, b.Y), cmp.Compare(a.X, b.X)) }

// figureOf returns that of some places, from the first of them in its order. Its pitch is the usual one
// if they lie on such a lattice.
func figureOf(places []navmesh.Point, usual navmesh.Length) (f *figure, origin navmesh.Point) {
	places = slices.Compact(slices.SortedFunc(slices.Values(places), byRows))
	var pitch navmesh.Length
	origin = places[0]
	for i, p := range places {
		places[i] = navmesh.Point{X: p.X - origin.X, Y: p.Y - origin.Y}
		for _, step := range [...]navmesh.Length{max(places[i].X, -places[i].X), places[i].Y} {
			for step != 0 {
				pitch, step = step, pitch%step
			}
		}
	}
	if pitch == 0 || pitch%usual == 0 && !slices.Contains(places, navmesh.Point{X: pitch}) {
		pitch = usual
	}
	f = newFigure(pitch)
	for _, p := range places {
		f.add(run{p, 1})
	}
	return f, origin
}

func (f *figure) places(origin navmesh.Point) iter.Seq[navmesh.Point] {
	return func(yield func(navmesh.Point) bool) {
		for _, r := range f.runs {
			for x := r.X; x <= f.end(r).X; x += f.pitch {
				if !yield(navmesh.Point{X: origin.X + x, Y: origin.Y + r.Y}) {
					return
				}
			}
		}
	}
}

// between returns the runs from one parallel to another.
func (f *figure) between(north, south float64) []run {
	rest := f.runs[sort.Search(len(f.runs), func(i int) bool { return f.runs[i].Y.Metres() >= north }):]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].Y.Metres() > south })]
}

func (f *figure) covers(p vector, margin float64) bool {
	return slices.ContainsFunc(f.between(p[1]-margin, p[1]+margin), func(r run) bool {
		return p[0] >= r.X.Metres()-margin && p[0] <= f.end(r).X.Metres()+margin
	})
}

// lines returns the first and the last of its lattice's lines between two offsets.
func (f *figure) lines(from, to float64) (first, last navmesh.Length) {
	if from > to {
		return 0, -f.pitch
	}
	pitch := f.pitch.Metres()
	return navmesh.Length(math.Ceil(from/pitch)) * f.pitch, navmesh.Length(math.Floor(to/pitch)) * f.pitch
}

// with returns it with a unit at each free place under a sweep, as long as there is room.
func (f *figure) with(s sweep, free func(offset navmesh.Point) bool) *figure {
	next, rest, room := newFigure(f.pitch), f.runs, mostUnits-f.count
	north, south := f.lines(s.bounds().low[1], s.bounds().high[1])
	for y := north; y <= south && room > 0; y += f.pitch {
		west, east := f.lines(s.chord(y.Metres()))
		for p := (navmesh.Point{X: west, Y: y}); p.X <= east && room > 0; p.X += f.pitch {
			for ; len(rest) > 0 && byRows(rest[0].Point, p) <= 0; rest = rest[1:] {
				next.add(rest[0])
			}
			if n := len(next.runs) - 1; n >= 0 && byRows(f.end(next.runs[n]), p) >= 0 {
				p = f.end(next.runs[n])
			} else if free(p) {
				next.add(run{p, 1})
				room--
			}
		}
	}
	for _, r := range rest {
		next.add(r)
	}
	return next
}

// without returns it less the units under a sweep.
func (f *figure) without(s sweep) *figure {
	next := newFigure(f.pitch)
	for _, r := range f.runs {
		west, east := f.lines(s.chord(r.Y.Metres()))
		end := f.end(r).X
		if west > east || east < r.X || west > end {
			next.add(r)
			continue
		}
		next.add(run{r.Point, int((west - r.X) / f.pitch)})
		next.add(run{navmesh.Point{X: east + f.pitch, Y: r.Y}, int((end - east) / f.pitch)})
	}
	return next
}

// refilled returns the same ground at another pitch, with no unit outside its bounds.
func (f *figure) refilled(pitch navmesh.Length) *figure {
	next, half := newFigure(pitch), f.pitch.Metres()/2-1e-4
	north, south := next.lines(f.bounds.low[1], f.bounds.high[1])
	for y := north; y <= south; y += pitch {
		row := math.Round(float64(y)/float64(f.pitch)) * f.pitch.Metres()
		for _, r := range f.between(row-half, row+half) {
			west, east := next.lines(max(r.X.Metres()-half, f.bounds.low[0]), min(f.end(r).X.Metres()+half, f.bounds.high[0]))
			next.add(run{navmesh.Point{X: west, Y: y}, int((east + pitch - west) / pitch)})
		}
	}
	return next
}
