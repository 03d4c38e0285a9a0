package orders

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Summon gives an awaited army a tick to enter at, which must be later than this one. From then on
// it is like any that enters late. The scenario may be shared with other worlds, so the staff changes a copy.
func (s *Staff) Summon(id scenario.ArmyID, tick scenario.Tick) {
	own := *s.scenario
	own.Armies = slices.Clone(own.Armies)
	own.Armies[id].Tick = tick
	s.scenario = &own
	slices.SortFunc(s.arrivals, func(a, b scenario.ArmyID) int {
		return cmp.Or(cmp.Compare(own.Armies[a].Tick, own.Armies[b].Tick), cmp.Compare(a, b))
	})
}

// EntryOf returns the tick at which an army has entered or will, or scenario.Awaited.
func (s *Staff) EntryOf(id scenario.ArmyID) scenario.Tick { return s.scenario.Armies[id].Tick }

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
