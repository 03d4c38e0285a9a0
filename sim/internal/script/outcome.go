package script

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Outcome is how a battle stands if it stops.
type Outcome struct {
	Verdict *Verdict // nil while it is undecided
	Events  []Event  // by tick
	Unfired []scenario.CueID
}

// Outcome judges the battle after so many ticks by all of their reports, so that one which stops
// just after its last blow has its winner. It reads those still on their way into a copy, and changes nothing.
func (s *Script) Outcome(ticks scenario.Tick, reports *report.Ring) (Outcome, error) {
	ahead := s.copyAt(ticks)
	if err := reports.Preview(ahead.foresee); err != nil {
		return Outcome{}, err
	}
	o := Outcome{Events: ahead.events, Unfired: s.unfired(ticks)}
	// Time that has yet to run out decides nothing, though it would forestall any later verdict.
	if v := ahead.verdict; v != nil && (v.Tick <= ticks || v.Terms.Terms != scenario.ByTime) {
		o.Verdict, o.Events = v, append(o.Events, Event{Tick: min(v.Tick, ticks), Kind: Decision})
	}
	slices.SortStableFunc(o.Events, func(a, b Event) int { return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Kind, b.Kind)) })
	return o, nil
}

// copyAt returns a script that shares nothing which foresee changes.
func (s *Script) copyAt(now scenario.Tick) *Script {
	c := *s
	c.now, c.forces, c.conquest = now, s.forces.clone(), nil
	c.cues, c.claims, c.events = slices.Clone(s.cues), slices.Clone(s.claims), slices.Clone(s.events)
	for i := range c.cues {
		c.cues[i].conditions = slices.Clone(c.cues[i].conditions)
	}
	for i := range c.claims {
		c.claims[i].held = slices.Clone(c.claims[i].held)
	}
	return &c
}

// foresee is Direct with the clock stopped: no order is given, and no army enters.
func (s *Script) foresee(late *report.Report) {
	s.muster(late)
	for i := range s.cues {
		if s.cues[i].stage == waiting {
			s.try(i, late)
		}
	}
	if s.verdict == nil {
		s.judge(late.Tick+report.Lag, late)
	}
}

// unfired returns the cues that have not fired, or whose armies have not entered, after so many ticks.
func (s *Script) unfired(ticks scenario.Tick) (cues []scenario.CueID) {
	for i, c := range s.cues {
		entered := c.Entry && c.stage == due && c.tick <= ticks
		if !entered && (c.stage <= due || c.stage == lapsed) {
			cues = append(cues, scenario.CueID(i))
		}
	}
	return cues
}
