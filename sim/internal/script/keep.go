package script

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/orders"
)

// Keep implements system.System.
func (s *Script) Keep(state *keep.State) {
	k := state.Section("script")
	k.Value("now", &s.now)
	k.Value("forces", &s.forces)
	k.Fixed("cues", &s.cues)
	k.Fixed("claims", &s.claims)
	k.Value("lull", &s.lull)
	k.Value("verdict", &s.verdict)
	k.Value("events", &s.events)
	errands := make([]*orders.Errand, len(s.cues))
	for i := range s.cues {
		errands[i] = &s.cues[i].errand
	}
	s.staff.KeepErrands(k, errands)
}
