package landscape

import (
	"cmp"
	"container/heap"
	"slices"
)

const (
	fewestBasins, mostBasins = 10, 256 // along the map's longer side
	noBasin                  = -1
)

// basin is a point of a jittered hexagonal lattice, on which no two streams can cross.
type basin struct {
	x, y, height int64
	reached      bool
	outflow      int
	main         int   // the largest that flows into it
	catchment    int64 // in basins
}

// drainage is the way that rain would take over the uplands: to the sea, or else off the lowest part of the map's edge.
type drainage struct {
	spacing       int64
	columns, rows int
	basins        []basin
	upstream      []int // all of them, each after its outflow
	rim           []int // a heap, while they are being reached
}

func newDrainage(l *Landscape) *drainage {
	longest := max(l.Width, l.Height)
	d := &drainage{spacing: max(min(l.Rivers/4, longest/fewestBasins), longest/mostBasins, metre)}
	d.columns, d.rows = int(l.Width/d.spacing)+2, int(l.Height/d.spacing)+2
	d.basins = make([]basin, d.columns*d.rows)
	var edge []int
	for i := range d.basins {
		column, row := int64(i%d.columns), int64(i/d.columns)
		jitter := int64(hashAt(l.seedFor(forSprings), column, row))
		x, y := (4*column+2*(row&1)-3)*d.spacing/4+(jitter&255-128)*d.spacing/512, (2*row-1)*d.spacing/2+(jitter>>8&255-128)*d.spacing/512
		d.basins[i] = basin{x: x, y: y, height: l.upland(x, y), outflow: noBasin, main: noBasin, catchment: 1}
		if l.coast.ashore(x, y) == 0 {
			d.reach(i, noBasin)
		} else if column == 0 || row == 0 || int(column) == d.columns-1 || int(row) == d.rows-1 {
			edge = append(edge, i)
		}
	}
	if len(d.rim) == 0 {
		d.leaveBy(slices.MinFunc(edge, func(a, b int) int { return cmp.Compare(d.basins[a].height, d.basins[b].height) }), l)
	}
	d.flood()
	return d
}

// leaveBy makes a basin on the edge the only outlet, and moves it so far off that no meander brings it back.
func (d *drainage) leaveBy(outlet int, l *Landscape) {
	switch b, far := &d.basins[outlet], int64(meander); {
	case outlet%d.columns == 0:
		b.x = -far - d.spacing
	case outlet%d.columns == d.columns-1:
		b.x = l.Width + far + d.spacing
	case outlet < d.columns:
		b.y = -far - d.spacing
	default:
		b.y = l.Height + far + d.spacing
	}
	d.reach(outlet, noBasin)
}

func (d *drainage) reach(i, from int) {
	d.basins[i].reached, d.basins[i].outflow = true, from
	heap.Push(d, i)
}

// flood always goes on from the lowest basin that it has reached, so streams keep to the low ground.
func (d *drainage) flood() {
	for len(d.rim) > 0 {
		from := heap.Pop(d).(int)
		d.upstream = append(d.upstream, from)
		column, row := from%d.columns, from/d.columns
		slant := 2*(row&1) - 1
		for _, step := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {slant, -1}, {slant, 1}} {
			if x, y := column+step[0], row+step[1]; x >= 0 && y >= 0 && x < d.columns && y < d.rows && !d.basins[y*d.columns+x].reached {
				d.reach(y*d.columns+x, from)
			}
		}
	}
	for _, i := range slices.Backward(d.upstream) {
		if b := &d.basins[i]; b.outflow != noBasin {
			below := &d.basins[b.outflow]
			if below.catchment += b.catchment; below.main == noBasin || b.catchment > d.basins[below.main].catchment {
				below.main = i
			}
		}
	}
	for _, i := range d.upstream { // which takes the corners off each stream
		if b := &d.basins[i]; b.outflow != noBasin && b.main != noBasin {
			above, below := &d.basins[b.main], &d.basins[b.outflow]
			b.x, b.y = (2*b.x+above.x+below.x)/4, (2*b.y+above.y+below.y)/4
		}
	}
}

func (d *drainage) Len() int { return len(d.rim) }

func (d *drainage) Less(i, j int) bool {
	a, b := d.rim[i], d.rim[j]
	return cmp.Or(cmp.Compare(d.basins[a].height, d.basins[b].height), a-b) < 0
}

func (d *drainage) Swap(i, j int) { d.rim[i], d.rim[j] = d.rim[j], d.rim[i] }

func (d *drainage) Push(basin any) { d.rim = append(d.rim, basin.(int)) }

func (d *drainage) Pop() any {
	last := d.rim[len(d.rim)-1]
	d.rim = d.rim[:len(d.rim)-1]
	return last
}
