package orders

import (
	"bytes"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Progress is how far an order has been carried out.
type Progress uint8

// The kinds of progress.
const (
	Ongoing   Progress = iota
	LastLeg            // its units have their last places, and it is done when they are in them
	Hunting            // it is done when no enemy is left
	Done               // it has been carried out
	Abandoned          // another order has taken its place
)

// Errand is an order that has been given, which can be asked after.
type Errand struct {
	group   int
	order   *scenario.Order // nil if another of the same tick took its place
	instant bool
}

// ErrandOf finds an order that was given in this tick.
func (s *Staff) ErrandOf(order scenario.Order) Errand {
	if !order.Action.IsCommand() {
		return Errand{instant: true}
	}
	e := Errand{group: s.GroupOf(order)}
	if held := s.commands[e.group].order; held != nil && bytes.Equal(s.AppendOrder(nil, *held), s.AppendOrder(nil, s.plainly(order))) {
		e.order = held
	}
	return e
}

// ProgressOf judges an errand by a report that the staff has yet to read, since reading one ends
// the orders whose quarry is dead.
func (s *Staff) ProgressOf(e Errand, r *report.Report) Progress {
	c := &s.commands[e.group]
	switch {
	case e.instant:
		return Done
	case e.order == nil || c.order != e.order:
		return Abandoned
	case c.slots.Slots == 0 || r.Tick <= c.since:
		return Ongoing
	}
	var done bool
	switch order := e.order; order.Action {
	case scenario.Move, scenario.AttackPlace:
		if s.onLastLeg(e.group) {
			return LastLeg
		}
	case scenario.AttackAll:
		return Hunting
	case scenario.Follow, scenario.AttackArmy:
		done = s.armies[order.TargetArmy].entered && isDead(s.TallyIn(r, order.TargetArmy))
	case scenario.AttackUnit:
		// The device does not follow a quarry while its group breaks through a fence.
		army := s.armyOf(order.TargetUnit)
		done = s.armies[army].entered && (isDead(s.TallyIn(r, army)) || !s.breaching(e.group) && r.Aims[e.group].Found == 0)
	default:
		done = true
	}
	if done {
		return Done
	}
	return Ongoing
}

// EnemiesOf returns a bit for each nation that is at war with those on an errand.
func (s *Staff) EnemiesOf(e Errand) uint32 { return s.enemiesOf(e.group) }

func isDead(t twin.Tally) bool { return t.Dead == t.Entered }
