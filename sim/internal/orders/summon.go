package orders

import (
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// TallyIn returns what Tally will, once the staff has read a report, which may be nil.
func (s *Staff) TallyIn(r *report.Report, id scenario.ArmyID) twin.Tally {
	if r != nil && r.Tick > s.EntryOf(id) {
		return r.Tallies[id]
	}
	return s.armies[id].tally
}

// Busy reports whether an order or an army has a tick that is still to come, or a group has yet to get its places.
func (s *Staff) Busy() bool {
	return len(s.queue) > 0 || len(s.forming) > 0 || len(s.arrivals) > 0 && s.EntryOf(s.arrivals[0]) != scenario.Awaited
}
