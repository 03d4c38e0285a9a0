package town

import (
	"iter"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Walker is the town as the widest unit of a group finds it.
type Walker struct {
	*Town
	chart   navmesh.Chart
	radius  navmesh.Length
	mover   navmesh.Mover
	enemies Nations
	from    navmesh.Point
	island  int
}

// Walker returns one that stands at a point.
func (t *Town) Walker(radius navmesh.Length, mover navmesh.Mover, enemies Nations, at navmesh.Point) Walker {
	chart := t.mesh.Chart(radius, mover)
	at, _ = chart.Nearest(at, -1)
	return Walker{Town: t, chart: chart, radius: radius, mover: mover, enemies: enemies & t.builders, from: at, island: chart.Island(at)}
}

// At returns where it stands.
func (w Walker) At() navmesh.Point { return w.from }

// Reaches reports whether it can walk to the open ground nearest to a point.
func (w Walker) Reaches(p navmesh.Point) bool {
	p, _ = w.chart.Nearest(p, -1)
	return w.StandsWith(p)
}

// StandsWith reports whether it can walk to that very point.
func (w Walker) StandsWith(p navmesh.Point) bool { return w.chart.Island(p) == w.island }

// Hostile reports whether a building stands, and is an enemy's.
func (w Walker) Hostile(b *Building) bool { return !b.Fallen && w.enemies.Has(b.Nation) }

// Nearest returns the nearest doorstep that it can walk to, of a standing building that is wanted.
func (w Walker) Nearest(wanted func(*Building) bool) (doorstep navmesh.Point, found bool) {
	least := navmesh.Length(math.MaxInt32)
	for i := range w.Buildings {
		b := &w.Buildings[i]
		if b.Fallen || w.from.DistanceTo(b.Centre)-b.HalfWidth-b.HalfDepth >= least || !wanted(b) {
			continue
		}
		if p, ok := w.DoorstepOf(b); ok && w.from.DistanceTo(p) < least {
			doorstep, least, found = p, w.from.DistanceTo(p), true
		}
	}
	return doorstep, found
}

// NearestCutOff returns the centre of the nearest standing building that is wanted. It prefers one
// that only hostile buildings keep it from.
func (w Walker) NearestCutOff(wanted func(*Building) bool) (centre navmesh.Point, found bool, err error) {
	least := math.MaxInt
	for i := range w.Buildings {
		b := &w.Buildings[i]
		distance := int(w.from.DistanceTo(b.Centre))
		if b.Fallen || distance >= least || !wanted(b) {
			continue
		}
		could, err := w.Could(b.Centre)
		if err != nil {
			return centre, false, err
		}
		if !could {
			distance += 2 * int(navmesh.MaxSide)
		}
		if distance < least {
			centre, least, found = b.Centre, distance, true
		}
	}
	return centre, found, nil
}

// DoorOf returns the first of a building's doorsteps that it can walk to, from the middle of the front on.
// So all on one island agree on it.
func (w Walker) DoorOf(b *Building) (navmesh.Point, bool) {
	for i := range twin.Doorsteps {
		if p, island := w.door(b, i); island >= 0 && island == w.island {
			return p, true
		}
	}
	return navmesh.Point{}, false
}

// Doors gives a walker at a building's door on each island that it touches, that of its front first.
func (t *Town) Doors(radius navmesh.Length, mover navmesh.Mover, b *Building) iter.Seq[Walker] {
	return func(yield func(Walker) bool) {
		w, seen := Walker{Town: t, chart: t.mesh.Chart(radius, mover), radius: radius, mover: mover}, []int{}
		for i := range twin.Doorsteps {
			if w.from, w.island = w.door(b, i); w.island < 0 || slices.Contains(seen, w.island) {
				continue
			}
			if seen = append(seen, w.island); !yield(w) {
				return
			}
		}
	}
}

func (w Walker) door(b *Building, i int) (p navmesh.Point, island int) {
	return w.doorstep(b, i%4, (i/4+middleOfTheFront)%twin.DoorstepsASide)
}

// DoorstepOf returns the nearest of a building's doorsteps that it can walk to.
func (w Walker) DoorstepOf(b *Building) (nearest navmesh.Point, found bool) {
	for i := range twin.Doorsteps {
		p, island := w.doorstep(b, i%4, i/4)
		if island >= 0 && island == w.island && (!found || w.from.DistanceTo(p) < w.from.DistanceTo(nearest)) {
			nearest, found = p, true
		}
	}
	return nearest, found
}

// doorstep steps out from a side of a building until the walker has room, as surround.comp does.
// The island is negative if something else is in the way.
func (w Walker) doorstep(b *Building, side, place int) (p navmesh.Point, island int) {
	turned := b.Footprint
	if turned.Front += footprint.Heading(side) * footprint.QuarterTurn; side%2 == 1 {
		turned.HalfWidth, turned.HalfDepth = b.HalfDepth, b.HalfWidth
	}
	p = turned.At(turned.HalfDepth, turned.HalfWidth*navmesh.Length(2*place+1)/twin.DoorstepsASide-turned.HalfWidth)
	for w.onMap(p) && b.Overlaps(w.cellUnder(p)) {
		p = turned.Front.Step(p, w.cell/2)
	}
	outside := p
	for gone := navmesh.Length(0); gone <= max(w.radius, w.cell/2)+w.cell/2 && w.onMap(p); gone += w.cell / 2 {
		if island = w.chart.Island(p); island >= 0 {
			if !w.chart.Sees(p, outside) {
				break
			}
			return p, island
		}
		p = turned.Front.Step(p, w.cell/2)
	}
	return p, -1
}

func (t *Town) onMap(p navmesh.Point) bool {
	return min(p.X, p.Y) >= 0 && p.X < t.size.X && p.Y < t.size.Y
}

func (t *Town) cellUnder(p navmesh.Point) footprint.Footprint {
	half := t.cell / 2
	return footprint.Footprint{Centre: navmesh.Point{X: p.X - p.X%t.cell + half, Y: p.Y - p.Y%t.cell + half}, HalfWidth: half, HalfDepth: half}
}
