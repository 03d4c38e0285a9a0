package script

import (
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

type condition struct {
	scenario.Condition `keep:"-"`
	watch              watchID `keep:"-"`
	peak               int     // the most units that a group has had
}

func (s *Script) planCondition(when scenario.Condition) condition {
	c, l := condition{Condition: when, watch: noWatch}, s.lookout
	switch {
	case when.Test == scenario.Contact:
		c.watch = l.plan(twin.Watch{Test: twin.InContact, Who: l.partyOf(when.Who), Whom: l.partyOf(when.Whom)})
	case when.Test == scenario.Entered:
		c.watch = l.planIn(when.Zone, twin.Crossing, when.Who)
	case when.Test == scenario.StrengthBelow && when.Who.Kind == scenario.OfGroup:
		c.watch = l.planOver(twin.Enrolled, when.Who)
	}
	return c
}

// isMet judges a condition by the last report.
func (s *Script) isMet(c *condition) bool {
	switch c.Test {
	case scenario.Contact:
		return s.lookout.read(c.watch).Passed > 0
	case scenario.Entered:
		return int(s.lookout.read(c.watch).Passed) >= c.Count
	case scenario.StrengthBelow:
		f := s.strengthOf(c)
		return f.alive*int(scenario.Unity) < f.entered*int(c.Share)
	case scenario.Destroyed:
		return s.isDestroyed(c.Who)
	case scenario.Arrived:
		return s.hasEntered(c.Who)
	case scenario.Related:
		return s.court.Between(scenario.NationID(c.Who.ID), scenario.NationID(c.Whom.ID)) == c.Relation
	case scenario.Proposed:
		p, open := s.court.ProposalOf(scenario.NationID(c.Who.ID), scenario.NationID(c.Whom.ID))
		return open && p.Relation == c.Relation
	}
	return s.cues[c.Cue].stage == finished
}

func (s *Script) strengthOf(c *condition) force {
	if c.watch == noWatch {
		return s.forceOf(c.Who)
	}
	alive := int(s.lookout.read(c.watch).Passed)
	c.peak = max(c.peak, alive)
	return force{entered: c.peak, alive: alive}
}

// isPossible is false for a condition that is not met, and plainly never will be.
func (s *Script) isPossible(c scenario.Condition) bool {
	switch c.Test {
	case scenario.Finished:
		return s.cues[c.Cue].stage < abandoned
	case scenario.Related, scenario.Proposed:
		return s.scenario.Diplomacy != nil
	}
	return !s.isSpent(c.Who) && !s.isSpent(c.Whom)
}
