package leader

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Keep implements system.System.
func (all *Leaders) Keep(state *keep.State) {
	k := state.Section("leaders")
	k.Value("led", &all.led)
	k.Value("marshals", &all.marshals)
	k.Value("leaders", &all.leaders)
	for i := 0; i < len(all.leaders) && k.Restored(); i++ {
		l := all.leaders[i]
		if k.Require(all.economy != nil && i < scenario.MaxNations && l != nil, "a leader") {
			l.counsel = all.counsel
		}
	}
}
