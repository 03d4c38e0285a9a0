package orders

import (
	"iter"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// Each field and each group says what ground it wants once in so many ticks.
	wayPeriod, goalPeriod = 8, 64
	// Ground is made this many tiles beyond a field, so that it is seldom solved over a guess.
	tilesAhead = 3
	// A group waits at most this long for the ground at its goal.
	groundPatience = 10 * scenario.TicksPerSecond
)

// Surveyor has the plots of a streamed map made.
type Surveyor interface {
	// Occupy asks for those under some points, before the next tick.
	Occupy(points []navmesh.Point)
	// Request asks for those of an area when there is time, and reports whether all are made.
	Request(area navmesh.Rect) bool
}

// Consult names the surveyor of a streamed map.
func (s *Staff) Consult(surveyor Surveyor) { s.surveyor = surveyor }

// WaysAhead yields points along the corridors of the fields whose turn it is.
func (s *Staff) WaysAhead() iter.Seq[navmesh.Point] {
	return func(yield func(navmesh.Point) bool) {
		for _, id := range s.routes.open {
			if int(id)%wayPeriod != int(s.now%wayPeriod) {
				continue
			}
			for p := range s.routes.fields.Ahead(id, tilesAhead) {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// FieldMargin is how far a field spreads to each side of its corridors.
func (s *Staff) FieldMargin() navmesh.Length { return 48 * s.scenario.Map.Cell }

// Goals yields the points that the groups whose turn it is have been sent to, and those that they will stop at.
// Were the ground there dropped, the one would no longer lead to the other.
func (s *Staff) Goals() iter.Seq[navmesh.Point] {
	return func(yield func(navmesh.Point) bool) {
		for group := int(s.now % goalPeriod); group < len(s.commands); group += goalPeriod {
			if c := &s.commands[group]; c.order != nil && leadsToPoint(c.order.Action) && s.hasUnits(group) {
				if !yield(c.waypoint()) || !yield(s.groups.list[group].goal) {
					return
				}
			}
		}
	}
}

// Remake drops some plots and makes others, and renews the fields and places that were laid over their guesses.
func (s *Staff) Remake(drop, fresh []navmesh.Plot) error {
	if len(drop)+len(fresh) == 0 {
		return nil
	}
	_, err := s.works.Alter(func(mesh *navmesh.Mesh) (navmesh.Rect, error) {
		if err := mesh.Drop(drop); err != nil {
			return navmesh.Rect{}, err
		}
		_, err := mesh.Make(fresh)
		return navmesh.Rect{}, err
	})
	if err != nil || len(fresh) == 0 {
		return err
	}
	all := s.mesh.BoundsOf(fresh[0])
	for _, plot := range fresh {
		s.routes.fields.Reveal(plot)
		r := s.mesh.BoundsOf(plot)
		all.Min, all.Max = navmesh.Point{X: min(all.Min.X, r.Min.X), Y: min(all.Min.Y, r.Min.Y)}, navmesh.Point{X: max(all.Max.X, r.Max.X), Y: max(all.Max.Y, r.Max.Y)}
	}
	s.replan(all)
	return nil
}

// awaitsGround asks for the ground on which a counted group's places will lie, and reports whether it should wait for that.
func (s *Staff) awaitsGround(group int) bool {
	c := &s.commands[group]
	if s.surveyor == nil || !leadsToPoint(c.order.Action) {
		return false
	}
	radius, _ := s.extremesOf(group)
	area := muster.Extent(s.Reachable(group, c.waypoint()), radius, c.formation, c.muster.Count)
	return !s.surveyor.Request(area) && s.now < c.counted+groundPatience
}
