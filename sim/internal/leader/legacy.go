package leader

import (
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// legacy is the soldiers that were trained, or queued, before a leader took over.
type legacy struct {
	open bool            // some may not be in its squads
	from scenario.UnitID // the lowest id that it has not claimed
}

// claimLegacy makes squads of them, and of those who follow for as long as the old queues last.
func (l *leader) claimLegacy() {
	const turns = 5
	if !l.legacy.open || l.thoughts%turns != 0 {
		return
	}
	var found [paces][]scenario.UnitRange
	next := l.legacy.from
	for army, ids := range l.Staff.Trained(scenario.UnitRange{First: l.legacy.from, Last: math.MaxUint32}) {
		if t := l.rules.TypeOf(army); l.Scenario.Armies[army].Nation == l.nation && isSoldier(t) {
			found[paceOf(t)] = append(found[paceOf(t)], ids)
		}
		next = ids.Last + 1
	}
	for p := range paces {
		if found[p] == nil {
			continue
		}
		if !l.reinforceWithRecruits(p) {
			return
		}
		l.makeSquads(p, found[p])
	}
	recruits := scenario.GroupRange{First: l.forces.groupOf(0), Last: l.forces.groupOf(int(paces) - 1)}
	l.legacy = legacy{open: l.economy.TrainsOutside(l.nation, recruits), from: next}
}
