package lockstep

import (
	"errors"
	"slices"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Player gives a session's orders, and keeps its selections as groups.
type Player struct {
	session Session
	groups  []scenario.GroupID // its nation's own, from the one longest unused
}

// NewPlayer returns that of a session of a scenario.
func NewPlayer(session Session, s *scenario.Scenario) *Player {
	p := &Player{session: session}
	for own := s.GroupsOf(session.Standing().Nation); own.Len() > 0; own.First++ {
		p.groups = append(p.groups, own.First)
	}
	return p
}

// Select sends the ids of some units, once, and returns the group by which later orders name them. That is the
// one longest unused, whose old members then stand.
func (p *Player) Select(units bitmap.Bitmap) (scenario.GroupID, error) {
	if len(p.groups) == 0 {
		return 0, errors.New("the scenario has named so many groups that none is left for a selection")
	}
	order := scenario.Order{Action: scenario.Enrol, Group: p.groups[0]}
	units.Range(func(x uint32) {
		if id, last := scenario.UnitID(x), len(order.Units)-1; last >= 0 && order.Units[last].Last+1 == id {
			order.Units[last].Last = id
		} else {
			order.Units = append(order.Units, scenario.UnitRange{First: id, Last: id})
		}
	})
	return order.Group, p.Give(order)
}

// Give sends an order. Its tick and its nation are filled in.
func (p *Player) Give(order scenario.Order) error {
	err := p.session.Give(order)
	if i := slices.Index(p.groups, order.Group); i >= 0 && err == nil {
		p.groups = append(slices.Delete(p.groups, i, i+1), order.Group)
	}
	return err
}
