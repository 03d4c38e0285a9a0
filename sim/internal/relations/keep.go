package relations

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep stores or restores the relations.
func (c *Court) Keep(state *keep.State) {
	k := state.Section("relations")
	k.Fixed("between", &c.between)
	k.Value("proposals", &c.proposals)
	k.Value("now", &c.now)
	k.Value("changes", &c.changes)
	k.Value("events", &c.events)
}
