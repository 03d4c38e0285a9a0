package script

import (
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// stage is how far a cue has got. It only ever goes down this list.
type stage uint8

const (
	waiting stage = iota
	due           // its tick is set
	fired
	finished  // only a cue that another waits for gets here
	abandoned // likewise: it fired, and will never finish
	lapsed    // it can no longer fire
)

type cue struct {
	*scenario.Cue `keep:"-"`
	stage         stage
	tick          scenario.Tick // at which it fires, once it is due
	cause         int           // the condition that was met
	conditions    []condition   `keep:"fixed"`

	followed bool `keep:"-"` // another waits for it to finish
	errand   orders.Errand
	arrival  watchID `keep:"-"`
}

func (s *Script) planCues() {
	listed := s.scenario.Script.Cues
	s.cues = make([]cue, len(listed))
	for i := range listed {
		c := &s.cues[i]
		if c.Cue, c.arrival = &listed[i], noWatch; c.When == nil {
			c.stage, c.tick = due, c.Order.Tick
		}
		for _, when := range c.When {
			c.conditions = append(c.conditions, s.planCondition(when))
			if when.Test == scenario.Finished {
				s.cues[when.Cue].followed = true
			}
		}
	}
	for i := range s.cues {
		switch c := &s.cues[i]; c.Order.Action {
		case scenario.Move, scenario.AttackPlace, scenario.Withdraw, scenario.Retire:
			if c.followed {
				c.arrival = s.lookout.plan(twin.Watch{Test: twin.InPlace, Who: [2]uint32{twin.PartyGroup, uint32(s.staff.GroupOf(c.Order))}})
			}
		}
	}
}

// advanceCues finishes orders before it tries conditions, so that the order of the file does not matter.
func (s *Script) advanceCues(late *report.Report) {
	for i := range s.cues {
		if c := &s.cues[i]; c.stage == fired && c.followed {
			c.stage = s.outcomeOf(c, late)
		}
	}
	for i := range s.cues {
		if c := &s.cues[i]; c.stage == waiting {
			if s.try(i, late); c.Entry && c.stage == due {
				s.staff.Summon(c.Order.Army, c.tick)
			}
		}
	}
}

func (s *Script) outcomeOf(c *cue, late *report.Report) stage {
	switch s.staff.ProgressOf(c.errand, late) {
	case orders.Done:
		return finished
	case orders.Abandoned:
		return abandoned
	case orders.Hunting:
		if !s.forces.of(s.staff.EnemiesOf(c.errand)).fielded() {
			return finished
		}
	case orders.LastLeg:
		if r := s.lookout.read(c.arrival); r.Members > 0 && 10*r.Passed >= orders.ArrivedTenths*r.Members {
			return finished
		}
	}
	if c.Order.Group == 0 && s.isSpent(scenario.Party{Kind: scenario.OfArmy, ID: int(c.Order.Army)}) {
		return abandoned
	}
	return fired
}

// try sets the tick of a waiting cue if one of its conditions is met, and gives it up if none ever can be.
func (s *Script) try(index int, late *report.Report) {
	c := &s.cues[index]
	armed, possible := late.Tick > c.Order.Tick, false
	if c.Follows {
		armed = armed && s.cues[index-1].stage == fired && late.Tick > s.cues[index-1].tick
	}
	for i := range c.conditions {
		met := s.isMet(&c.conditions[i])
		if met && armed {
			s.schedule(c, i)
			return
		}
		possible = possible || met || s.isPossible(c.When[i])
	}
	if !possible {
		if c.stage = lapsed; c.Entry {
			s.forces.forsaken[c.Order.Army] = true
		}
	}
}

func (s *Script) schedule(c *cue, cause int) {
	c.stage, c.cause, c.tick = due, cause, min(s.now+c.Delay, scenario.MaxTicks)
	if c.Entry { // this tick's armies have entered already
		c.tick = max(c.tick, s.now+1)
		s.forces.entries[c.Order.Army] = c.tick
	}
}

// fireCues gives the orders that are due. The staff has those that never waited, and the armies.
func (s *Script) fireCues() {
	for i := range s.cues {
		c := &s.cues[i]
		if c.stage != due || c.tick != s.now {
			continue
		}
		if c.stage = fired; c.Entry {
			continue
		}
		if c.When != nil {
			s.staff.Submit(c.given())
		}
		s.events = append(s.events, Event{Tick: s.now, Kind: Firing, Cue: scenario.CueID(i), Cause: c.cause})
	}
}

func (c *cue) given() scenario.Order {
	order := c.Order
	order.Tick = c.tick
	return order
}

// watchCues asks for all that the cues will want to know of this tick.
func (s *Script) watchCues() {
	for i := range s.cues {
		switch c := &s.cues[i]; {
		case c.stage == waiting:
			for _, condition := range c.conditions {
				s.lookout.ask(condition.watch)
			}
		case c.stage == fired && c.followed:
			if c.tick == s.now {
				c.errand = s.staff.ErrandOf(c.given())
			}
			s.lookout.ask(c.arrival)
		}
	}
}
