package town

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	widestBreach = 12 * navmesh.Metre // from its middle, however large the army
	// An army looks this far to each side for a weaker place, and goes a millimetre for so many thousandths of a point of health.
	sidestep         = 16 * navmesh.Metre
	healthPerLength  = 100
	middleOfTheFront = twin.DoorstepsASide / 2
)

// Breach is a circle in which an army pulls down all the hostile buildings that it can reach.
type Breach struct {
	Centre navmesh.Point
	Radius navmesh.Length
	// It is open once there is a way between these.
	From, Beyond navmesh.Point
}

// Takes reports whether a building reaches into it.
func (c Breach) Takes(b *Building) bool { return b.Gap(c.Centre) <= c.Radius }

// Could reports whether razing every hostile building would let the walker reach a point that it cannot now.
func (w Walker) Could(p navmesh.Point) (bool, error) {
	if w.enemies == 0 {
		return false, nil
	}
	mesh, err := w.without(w.enemies)
	if err != nil {
		return false, err
	}
	razed := mesh.Chart(w.radius, w.mover)
	p, _ = razed.Nearest(p, -1)
	return razed.Island(p) == razed.Island(w.from), nil
}

// Breach finds where so many units should break through on their way to a point. It follows the
// route that they would take if no hostile building stood, to where that last leaves the ground that
// they can walk to. So they go round whatever has a way round. It reports false if no breach would help.
func (w Walker) Breach(to navmesh.Point, units int) (Breach, bool, error) {
	if could, err := w.Could(to); !could {
		return Breach{}, false, err
	}
	route, _ := w.razed[w.enemies].Chart(w.radius, w.mover).Route(w.from, to)
	last, beyond := w.departure(route.Points)
	first := w.nearestHostile(last)
	if first == nil {
		return Breach{}, false, nil
	}
	// Any part of a cell blocks the whole of it.
	needed := w.radius + w.cell*3/2
	breach := Breach{Centre: first.Nearest(last), From: last, Beyond: beyond}
	breach.Radius = max(needed, min(w.radius*navmesh.Length(math.Sqrt(float64(units))), widestBreach))
	w.weaken(&breach, needed)
	return breach, true, nil
}

// departure returns the last point of a route on the walker's island, and the next on any other, or else the end.
func (w Walker) departure(route []navmesh.Point) (last, beyond navmesh.Point) {
	beyond = route[len(route)-1]
	for i := len(route) - 1; i > 0; i-- {
		length := route[i-1].DistanceTo(route[i])
		for distance := length; distance >= 0; distance -= w.cell / 2 {
			p := footprint.Along(route[i-1], route[i], distance, length)
			if island := w.chart.Island(p); island == w.island {
				return p, beyond
			} else if island >= 0 {
				beyond = p
			}
		}
	}
	return w.from, beyond
}

func (w Walker) hostileNear(p navmesh.Point, reach navmesh.Length) (near []*Building) {
	for _, i := range w.index.Near(footprint.Around(p, reach)) {
		if b := &w.Buildings[i]; w.Hostile(b) && b.Gap(p) <= reach {
			near = append(near, b)
		}
	}
	return near
}

// nearestHostile returns one that could be what stops the walker at a point, and that it can get at, or nil.
func (w Walker) nearestHostile(p navmesh.Point) (nearest *Building) {
	for _, b := range w.hostileNear(p, 2*w.radius+4*w.cell+2*navmesh.Metre) {
		if _, ok := w.DoorstepOf(b); ok && (nearest == nil || b.Gap(p) < nearest.Gap(p)) {
			nearest = b
		}
	}
	return nearest
}

// weaken moves a breach to the piece nearby that parts the same two islands with the least to pull down,
// and narrows it to leave out anything stronger, so that an army does not batter a tower beside a fence.
func (w Walker) weaken(breach *Breach, needed navmesh.Length) {
	beyond, crossing := w.chart.Island(breach.Beyond), breach.Centre
	near, least := w.hostileNear(crossing, sidestep+breach.Radius), math.MaxInt
	var toughest scenario.Points // of those that must fall
	for _, b := range near {
		_, ahead := w.doorstep(b, 0, middleOfTheFront)
		_, behind := w.doorstep(b, 2, middleOfTheFront)
		parts := ahead == w.island && behind == beyond || ahead == beyond && behind == w.island
		if !parts || beyond < 0 || b.Gap(crossing) > sidestep {
			continue
		}
		var strongest scenario.Points
		for _, other := range near {
			if other.Gap(b.Centre) <= max(needed, min(breach.Radius, sidestep/2)) {
				strongest = max(strongest, other.Health)
			}
		}
		if cost := int(strongest) + healthPerLength*int(b.Centre.DistanceTo(crossing)); cost < least {
			breach.Centre, least, toughest = b.Centre, cost, strongest
		}
	}
	for _, b := range near {
		if toughest > 0 && b.Health > toughest {
			breach.Radius = max(needed, min(breach.Radius, b.Gap(breach.Centre)-w.cell/2))
		}
	}
}
