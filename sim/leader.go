package sim

import "github.com/myriad-sim/myriad/sim/scenario"

// HasLeader reports whether a computer leader plays a nation now. Orders to appoint or dismiss one count once their tick has run.
func (w *World) HasLeader(nation scenario.NationID) bool {
	return nation >= 0 && w.leaders.Leads(nation)
}
