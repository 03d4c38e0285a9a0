package orders

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	sightWork  = 20 // what a line of sight to a far goal costs, in portals
	manyOpened = 3  // so many fields opened in one tick are a sign of more to come
)

// rescueAll brings fields to the lost walkers of a report, while the budget lasts. Groups with
// no field come first. When so many are lost that they crowd each other out of the samples, it
// also looks at the member of each army.
func (s *Staff) rescueAll(r *report.Report) {
	found := 0
	for _, lost := range r.Lost {
		if lost.Found != 0 {
			if found++; s.groups.table[lost.Group].Field == none {
				s.rescue(lost)
			}
		}
	}
	for i := 0; found > len(r.Lost)/2 && i < len(r.Members) && s.routes.budget > 0; i++ {
		if member := r.Members[s.inTurn(i, len(r.Members))]; s.seemsLost(member) {
			s.rescue(member)
		}
	}
	for _, lost := range r.Lost {
		if lost.Found != 0 && !s.awaits(lost) {
			s.rescue(lost)
		}
	}
}

func (s *Staff) seemsLost(member twin.Sample) bool {
	if member.Found == 0 || s.groups.table[member.Group].Field != none {
		return false
	}
	group, at := int(member.Group), twin.Point(member.Position)
	to := s.destination(group, at)
	if to == nowhere {
		return false
	}
	s.routes.budget -= sightWork
	return !s.chartOf(group).Sees(at, to)
}

// awaits reports whether a solve that will reach a lost walker's tile is under way, or newer than its sample.
func (s *Staff) awaits(lost twin.Sample) bool {
	r, field := &s.routes, s.groups.table[lost.Group].Field
	if field == none {
		return false
	}
	id := navmesh.FieldID(field)
	state := r.fields.State(id)
	return (state.Solving || state.Due || s.now-r.byField[id].solved <= report.Lag) && r.fields.Covers(id, twin.Point(lost.Position))
}

// rescue extends a group's field to a lost walker, opening the field if need be.
func (s *Staff) rescue(lost twin.Sample) {
	r, group, walker := &s.routes, int(lost.Group), twin.Point(lost.Position)
	if r.budget <= 0 {
		return
	}
	if _, _, joined := s.ends(group, walker); !joined {
		return
	}
	key := s.keyOf(group)
	id, ok := r.byKey[key]
	if !ok {
		if id, ok = s.openRoute(group, key); !ok {
			r.refused++
			return
		}
		if r.opened++; r.opened >= manyOpened {
			r.fields.Hurry()
		}
	}
	route := &r.byField[id]
	if s.groups.table[group].Field != uint32(id) {
		s.groups.change(group).Field = uint32(id)
		route.groups = append(route.groups, group)
	}
	route.group, route.walker, route.used = group, walker, s.now
	r.fields.Follow(id, walker)
	s.connect(id)
}

// connect gives a field a corridor from its latest walker, if the budget allows.
func (s *Staff) connect(id navmesh.FieldID) {
	r := &s.routes
	route := &r.byField[id]
	if r.budget <= 0 || s.groups.table[route.group].Field != uint32(id) {
		return
	}
	if from, to, _ := s.ends(route.group, route.walker); to != nowhere {
		r.budget -= r.fields.Connect(id, from, to)
	}
	if r.fields.State(id).Due {
		route.urgency = 1
	}
}

// ends returns the ends of a route for a group's walker, and whether one leads to the other.
func (s *Staff) ends(group int, walker navmesh.Point) (from, to navmesh.Point, joined bool) {
	if to = s.destination(group, walker); to == nowhere {
		return from, to, false
	}
	chart := s.chartOf(group)
	from, _ = chart.Nearest(walker, -1)
	to, joined = chart.Nearest(to, -1)
	return from, to, joined && chart.Island(from) == chart.Island(to)
}
