package script

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
)

// AppendState implements system.System. It leaves out an order that only has a name.
func (s *Script) AppendState(state []byte) []byte {
	for i := range s.cues {
		if c := &s.cues[i]; c.When != nil || c.followed {
			state = c.appendState(s.staff.AppendOrder(state, c.Order))
		}
	}
	for _, c := range s.claims {
		state = hashing.Ints(state, int(c.Terms), int(c.Nation), int(c.Zone), int(c.Time), len(c.Targets))
		state = append(append(state, gpu.Bytes(c.Targets)...), gpu.Bytes(c.held)...)
		if t := c.Territory; t != nil {
			state = hashing.List(hashing.Ints(state, t.Count), t.Named)
		}
		if c.void {
			state = append(state, 1)
		}
	}
	state = append(append(state, gpu.Bytes(s.lookout.planned)...), gpu.Bytes(s.lookout.corners)...)
	state = append(hashing.Ints(state, int(s.lull.ticks)), gpu.Bytes([]bool{s.lull.begun, s.verdict != nil})...)
	if v := s.verdict; v != nil {
		state = hashing.Ints(state, int(v.Tick), int(v.Winner), int(v.Terms.Terms))
	}
	return state
}

func (c *cue) appendState(state []byte) []byte {
	state = hashing.Ints(state, int(c.stage), int(c.tick), int(c.Delay), len(c.conditions))
	for _, w := range c.conditions {
		state = hashing.Ints(state, int(w.Test), int(w.Who.Kind), w.Who.ID, int(w.Whom.Kind), w.Whom.ID, int(w.Zone), w.Count, int(w.Share), int(w.Cue), int(w.Relation), w.peak)
	}
	return append(state, gpu.Bytes([]bool{c.Entry, c.Follows})...)
}
