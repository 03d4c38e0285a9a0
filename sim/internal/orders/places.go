package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// places remembers where each group has been sent, so that two sent to one point stand side by side.
type places struct {
	held   []holding // by group
	taken  muster.Plots
	owners []int // the group of each holding in taken, some since released
	plots  int   // in taken, likewise
	live   int
}

type holding struct {
	points  []navmesh.Point
	radius  navmesh.Length
	claimed bool // false for places that it only passes
	owner   int  // its index in owners
}

// release leaves the group's plots to be skipped, until most plots are such.
func (p *places) release(group int) {
	if p.held[group].points == nil {
		return
	}
	p.live -= len(p.held[group].points)
	p.held[group] = holding{}
	if p.plots > 2*p.live {
		p.taken, p.owners, p.plots, p.live = muster.Plots{}, p.owners[:0], 0, 0
		for other, h := range p.held {
			if h.points != nil {
				p.hold(other, h.points, h.radius, h.claimed)
			}
		}
	}
}

func (p *places) hold(group int, points []navmesh.Point, radius navmesh.Length, claimed bool) {
	p.held[group] = holding{points: points, radius: radius, claimed: claimed, owner: len(p.owners)}
	p.live += len(points)
	if claimed {
		p.taken.Reserve(radius, len(points))
		for _, at := range points {
			p.taken.Take(at, radius, len(p.owners))
		}
		p.owners, p.plots = append(p.owners, group), p.plots+len(points)
	}
}

// unclaim frees the places of the groups that hold no units but those of armies that have just left them.
func (s *Staff) unclaim(left []scenario.ArmyID) {
	stays := func(id scenario.ArmyID) bool { return !slices.Contains(left, id) }
	for group := range s.commands {
		if h := &s.places.held[group]; h.claimed && !slices.ContainsFunc(s.commands[group].armies, stays) {
			h.claimed = false
		}
	}
}

// HasPlaces reports whether any group is under an order that gave it places.
func (s *Staff) HasPlaces() bool { return s.places.live > 0 }

// placesOf returns the places that an order gave a group, in rows, or nil.
func (s *Staff) placesOf(group int) []navmesh.Point {
	if group >= len(s.places.held) {
		return nil
	}
	return s.places.held[group].points
}

// unclaimed returns a test of whether a place is clear of those of friendly groups that still have units.
func (s *Staff) unclaimed(group int, radius navmesh.Length) func(navmesh.Point) bool {
	p, enemies := &s.places, s.enemiesOf(group)
	respected := func(owner int) bool {
		other := p.owners[owner]
		return p.held[other].claimed && p.held[other].owner == owner && enemies>>s.NationOf(other)&1 == 0 && s.hasUnits(other)
	}
	return func(at navmesh.Point) bool { return p.taken.Free(at, radius, respected) }
}
