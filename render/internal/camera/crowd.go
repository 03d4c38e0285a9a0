package camera

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	stragglers = 0.02 // the share of a crowd that may be left out on each side
	// Those beyond the rest are still held if they are within this share of its length, or so many metres.
	fringeShare, leastFringe = 0.15, 6
)

// spot is a place that stands for some units.
type spot struct {
	at     mgl64.Vec2
	weight float64
}

// crowd is a sample of units.
type crowd []spot

// scene is what a muster has seen.
type scene struct {
	living, fighting, fallen crowd
	engaged                  float64         // the share of the living that fight
	velocity                 mgl64.Vec2      // of their centre, in metres a tick
	sightings                []twin.Sighting // until the next sample
}

func place(p [2]int32) mgl64.Vec2 {
	return lens.Metres(navmesh.Point{X: navmesh.Length(p[0]), Y: navmesh.Length(p[1])})
}

func sceneOf(sightings []twin.Sighting) (s scene) {
	var nations [scenario.MaxNations]float64
	s.sightings = sightings
	total := 0.0
	for _, seen := range sightings {
		nations[seen.Nation] += float64(seen.Living)
		total += float64(seen.Living)
	}
	for _, seen := range sightings {
		if living := float64(seen.Living); living > 0 {
			// A small nation counts for more than its numbers: it is a side, and not stragglers.
			s.living = append(s.living, spot{place(seen.Position), living / math.Sqrt(nations[seen.Nation])})
			s.velocity = s.velocity.Add(mgl64.Vec2{float64(seen.Velocity[0]), float64(seen.Velocity[1])}.Mul(living / total))
		} else if seen.Fallen > 0 {
			s.fallen = append(s.fallen, spot{place(seen.Position), float64(seen.Fallen)})
		}
		if seen.Fighting > 0 {
			s.fighting = append(s.fighting, spot{place(seen.Fight), float64(seen.Fighting)})
			s.engaged += float64(seen.Fighting) / total
		}
	}
	return s
}

// bounds returns the box, along some axes, that holds all of a crowd but its stragglers.
func (c crowd) bounds(axes mgl64.Mat2) (b box) {
	turned, total := make(crowd, len(c)), 0.0
	for i, s := range c {
		turned[i], total = spot{axes.Mul2x1(s.at), s.weight}, total+s.weight
	}
	for axis := range 2 {
		slices.SortFunc(turned, func(a, b spot) int { return cmp.Compare(a.at[axis], b.at[axis]) })
		b.low[axis] = turned.past(stragglers * total)[axis]
		b.high[axis] = turned.past((1 - stragglers) * total)[axis]
	}
	core, fringe := b, max(leastFringe, fringeShare*b.longer())
	for _, s := range turned {
		edge := lesser(greater(s.at, core.low), core.high)
		// A unit that wanders off lets go of the box by degrees, so that the camera does not lurch.
		hold := mgl64.Clamp(2-s.at.Sub(edge).Len()/fringe, 0, 1)
		held := edge.Add(s.at.Sub(edge).Mul(hold))
		b = b.with(box{held, held})
	}
	return b
}

// past returns the first place by which the crowd has more than that weight.
func (c crowd) past(weight float64) mgl64.Vec2 {
	for _, s := range c {
		if weight -= s.weight; weight < 0 {
			return s.at
		}
	}
	return c[len(c)-1].at
}

// centre returns the mean of a crowd, in which stragglers count as if they stood at its edge.
func (c crowd) centre() (sum mgl64.Vec2) {
	b, total := c.bounds(mgl64.Ident2()), 0.0
	for _, s := range c {
		sum, total = sum.Add(lesser(greater(s.at, b.low), b.high).Mul(s.weight)), total+s.weight
	}
	return sum.Mul(1 / total)
}

func crowdOn(ground box) (c crowd) {
	for _, corner := range ground.corners() {
		c = append(c, spot{corner, 1})
	}
	return c
}
