package career

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep implements system.System.
func (c *Career) Keep(state *keep.State) {
	if c.active {
		k := state.Section("careers")
		k.Words("thresholds", "givenTimers", "careersDue")
		keep.Records[twin.Culprit](k, "culprits")
	}
}
