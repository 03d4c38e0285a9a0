package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// ArrivedTenths of a group's units in place end its march, since a few always straggle.
const ArrivedTenths = 9

// pollPeriod is the ticks between two counts of those who are in place. It is above report.Lag.
const pollPeriod = 6

// agenda is the orders that wait until a group's present one is done. Only a group with such orders has one.
type agenda struct {
	group   int
	orders  []scenario.Order
	polled  scenario.Tick // of the last count, or 0
	arrived bool          // by that count
}

func (s *Staff) agendaOf(group int) int {
	return slices.IndexFunc(s.agendas, func(a agenda) bool { return a.group == group })
}

func (s *Staff) dropAgenda(group int) {
	if i := s.agendaOf(group); i >= 0 {
		s.agendas = slices.Delete(s.agendas, i, i+1)
	}
}

// postpone reports whether an order to an army or a group has to wait. One that is not queued ends all waiting.
func (s *Staff) postpone(order scenario.Order) bool {
	group := s.GroupOf(order)
	switch i := s.agendaOf(group); {
	case !order.Queued:
		s.dropAgenda(group)
		return false
	case i >= 0:
		if a := &s.agendas[i]; len(a.orders) < scenario.MaxQueued {
			a.orders = append(a.orders, order)
		}
	case s.rests(group):
		return false
	default:
		s.agendas = append(s.agendas, agenda{group: group, orders: []scenario.Order{order}})
	}
	return true
}

// rests reports whether a group has nothing left to do, as far as that is known without counting it.
// One whose quarry is dead has been told to stop.
func (s *Staff) rests(group int) bool {
	c := &s.commands[group]
	if c.order == nil || staysPut(c.order.Action) {
		return true
	}
	return c.order.Action == scenario.AttackAll && c.slots.Slots > 0 && s.now > c.since+2*bearingPeriod && s.destination(group, c.seen) == nowhere
}

// onLastLeg reports whether a group's units have the places at which its march ends.
func (s *Staff) onLastLeg(group int) bool {
	c := &s.commands[group]
	return c.order != nil && leadsToPoint(c.order.Action) && c.slots.Slots > 0 && c.stage == underWay && c.leg == len(c.order.Via) && !s.breaching(group)
}

// receivePolls takes in the counts that are due. One that was made before the group's present places says nothing.
func (s *Staff) receivePolls() error {
	for i := range s.agendas {
		a := &s.agendas[i]
		if a.polled == 0 || a.polled+report.Lag != s.now || a.polled <= s.commands[a.group].since {
			continue
		}
		if err := s.census.Receive(a.polled); err != nil {
			return err
		}
		placed, all := s.census.Placed(a.group)
		a.arrived = s.onLastLeg(a.group) && 10*placed >= ArrivedTenths*all
	}
	return nil
}

// advanceAgendas gives the next order to each group that has done its last.
func (s *Staff) advanceAgendas() error {
	for i := range s.agendas {
		a := &s.agendas[i]
		if !a.arrived && !s.rests(a.group) {
			continue
		}
		if c := &s.commands[a.group]; c.journey != 0 {
			s.passWaypoint(a.group) // its last
		}
		next := a.orders[0]
		a.orders, a.arrived = a.orders[1:], false
		if err := s.obey(next); err != nil {
			return err
		}
	}
	s.agendas = slices.DeleteFunc(s.agendas, func(a agenda) bool { return len(a.orders) == 0 })
	return nil
}

// poll counts the groups whose arrival an order waits for, and reports whether there were any.
func (s *Staff) poll() (counted bool) {
	for i := range s.agendas {
		a := &s.agendas[i]
		if c := &s.commands[a.group]; s.onLastLeg(a.group) && s.now > c.since && s.now >= a.polled+pollPeriod {
			s.census.Poll(a.group, c.slots, s.groups.table[a.group].Action == twin.AttackPlace)
			a.polled, counted = s.now, true
		}
	}
	return counted
}

func (s *Staff) appendAgendas(state []byte) []byte {
	for _, a := range s.agendas {
		state = hashing.Ints(state, a.group, int(a.polled), len(a.orders))
		for _, order := range a.orders {
			state = s.AppendOrder(state, order)
		}
	}
	return state
}
