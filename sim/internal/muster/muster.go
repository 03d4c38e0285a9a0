// Package muster finds the ground on which each unit starts.
package muster

import (
	"fmt"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Places returns each army's starting places, in the order of its units' ids. Armies that enter
// on one tick keep clear of each other. Any error is of type scenario.Faults.
func Places(s *scenario.Scenario, mesh *navmesh.Mesh) ([][]navmesh.Point, error) {
	places := make([][]navmesh.Point, len(s.Armies))
	taken := map[scenario.Tick]*Plots{}
	var faults scenario.Faults
	for i, army := range s.Armies {
		if army.Site != nil || army.Levy { // the ground of a building is blocked, which keeps the rest off it
			places[i] = army.Starts
			continue
		}
		if taken[army.Tick] == nil {
			taken[army.Tick] = &Plots{}
		}
		radius := s.Types[army.Type].Radius
		g := ground{chart: mesh.Chart(radius, s.Types[army.Type].Mover), radius: radius, taken: taken[army.Tick]}
		near := fmt.Sprintf("[%v, %v]", army.At.X, army.At.Y)
		switch {
		case army.Starts != nil:
			places[i], near = g.placeRoster(army.Starts), "the places in its roster"
		case army.Formation == scenario.Formation{} || army.Formation.Shape == scenario.Loose:
			places[i] = g.placeAround(army.At, army.Count)
		default:
			places[i] = g.placeInFormation(army, Facing(s, army))
		}
		if len(places[i]) < army.Count {
			faults = append(faults, scenario.Fault{Source: army.Source, Cause: fmt.Sprintf(
				"army %q cannot fit: the free ground that can be reached from %s holds %d of its %d units", army.Name, near, len(places[i]), army.Count)})
		}
	}
	if faults != nil {
		return nil, faults
	}
	return places, nil
}

// Around returns up to count places around a point: in open order if they all fit so, else
// shoulder to shoulder.
func Around(chart navmesh.Chart, radius navmesh.Length, centre navmesh.Point, count int, free func(navmesh.Point) bool) []navmesh.Point {
	var most []navmesh.Point
	for _, tenths := range [...]navmesh.Length{28, 24, 20} {
		if places := chart.Spread(centre, radius*tenths/10, count, free); len(places) > len(most) {
			most = places
		}
		if len(most) == count {
			break
		}
	}
	return most
}

// ground is the map as the units of one army find it.
type ground struct {
	chart  navmesh.Chart
	radius navmesh.Length
	taken  *Plots
	vacant func(navmesh.Point) bool // if not nil, a further test that a place must pass
}

func (g ground) free(p navmesh.Point) bool {
	return g.taken.Free(p, g.radius, nil) && (g.vacant == nil || g.vacant(p))
}

func (g ground) placeAround(centre navmesh.Point, count int) []navmesh.Point {
	centre, ok := g.chart.Foothold(centre)
	if !ok {
		return nil
	}
	// A lattice through a point where the unit fits also runs along the wall or passage there.
	if !g.chart.Fits(centre) {
		centre, _ = g.nudged(centre, func(navmesh.Point) bool { return true })
	}
	places := Around(g.chart, g.radius, centre, count, g.free)
	for _, p := range places {
		g.taken.Take(p, g.radius, 0)
	}
	return places
}
