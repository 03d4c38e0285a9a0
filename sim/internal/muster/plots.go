package muster

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

// Places that overlap by no more than this are both free, so that rounding in a roster moves nobody.
const tolerance navmesh.Length = 2

// Plots records the ground that bodies have taken. The zero value is empty.
type Plots struct {
	layers []layer
}

type plot struct {
	at     navmesh.Point
	radius navmesh.Length
	owner  int32
	next   int32 // in its bucket, plus one
}

// layer is a wrapping grid of the plots whose diameters are just under its cells' side.
type layer struct {
	shift   int
	widest  navmesh.Length
	buckets []int32
	plots   []plot
}

func (l *layer) bucket(x, y navmesh.Length) *int32 {
	stride := len(l.buckets)*618/1000 | 1
	return &l.buckets[(int(x)+int(y)*stride)&(len(l.buckets)-1)]
}

func (l *layer) link(i int) {
	p := &l.plots[i]
	head := l.bucket(p.at.X>>l.shift, p.at.Y>>l.shift)
	p.next, *head = *head, int32(i+1)
}

// Reserve makes room for so many more bodies of a radius at once.
func (p *Plots) Reserve(radius navmesh.Length, count int) { p.roomFor(radius, count) }

func (p *Plots) roomFor(radius navmesh.Length, count int) *layer {
	shift := bits.Len32(uint32(2 * radius))
	i := 0
	for i < len(p.layers) && p.layers[i].shift != shift {
		i++
	}
	if i == len(p.layers) {
		p.layers = append(p.layers, layer{shift: shift})
	}
	l := &p.layers[i]
	if wanted := len(l.plots) + count; wanted > len(l.buckets) || l.buckets == nil {
		l.buckets = make([]int32, max(2<<bits.Len(uint(wanted)), 1024))
		l.plots = slices.Grow(l.plots, count)
		for i := range l.plots {
			l.link(i)
		}
	}
	return l
}

// Take records a body.
func (p *Plots) Take(at navmesh.Point, radius navmesh.Length, owner int) {
	l := p.roomFor(radius, 1)
	l.widest = max(l.widest, radius)
	l.plots = append(l.plots, plot{at: at, radius: radius, owner: int32(owner)})
	l.link(len(l.plots) - 1)
}

// Free reports whether a body would overlap none of the plots whose owners count. With nil, all do.
func (p *Plots) Free(at navmesh.Point, radius navmesh.Length, counts func(owner int) bool) bool {
	for i := range p.layers {
		l := &p.layers[i]
		reach := radius + l.widest
		for y := (at.Y - reach) >> l.shift; y <= (at.Y+reach)>>l.shift; y++ {
			for x := (at.X - reach) >> l.shift; x <= (at.X+reach)>>l.shift; x++ {
				for next := *l.bucket(x, y); next != 0; next = l.plots[next-1].next {
					other := &l.plots[next-1]
					dx, dy, contact := int(at.X-other.at.X), int(at.Y-other.at.Y), int(radius+other.radius-tolerance)
					if dx*dx+dy*dy < contact*contact && (counts == nil || counts(int(other.owner))) {
						return false
					}
				}
			}
		}
	}
	return true
}
