package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/compiled"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func (c *counsel) isLed(nation scenario.NationID) bool { return c.led>>nation&1 != 0 }

// Leads reports whether a nation has a leader or a marshal.
func (all *Leaders) Leads(nation scenario.NationID) bool { return all.isLed(nation) }

// appoint gives a nation a leader, who takes over all its soldiers. A marshal serves where there is no economy, or too few groups for squads.
func (all *Leaders) appoint(nation scenario.NationID) {
	if all.isLed(nation) {
		return
	}
	all.led |= 1 << nation
	if all.economy == nil || all.Scenario.GroupsOf(nation).Len() < compiled.GroupsOfLeader {
		all.marshals = append(all.marshals, all.newMarshal(nation))
		slices.SortFunc(all.marshals, func(a, b marshal) int { return int(a.nation - b.nation) })
		return
	}
	l := newLeader(all.counsel, nation, make([]bool, len(all.Scenario.Armies)))
	l.legacy.open = true
	all.leaders = append(all.leaders, l)
	slices.SortFunc(all.leaders, func(a, b *leader) int { return int(a.nation - b.nation) })
	for squad := range l.forces.squads { // a player may have put workers in them
		all.give(scenario.Order{Action: scenario.Dissolve, Group: l.forces.groupOf(squad)})
		l.forces.squads[squad].changed = all.now
	}
}

// dismiss leaves a nation's groups under their last orders.
func (all *Leaders) dismiss(nation scenario.NationID) {
	all.led &^= 1 << nation
	all.leaders = slices.DeleteFunc(all.leaders, func(l *leader) bool { return l.nation == nation })
	all.marshals = slices.DeleteFunc(all.marshals, func(m marshal) bool { return m.nation == nation })
}

// appendAppointments appends nothing while the leaders are those that the scenario names.
func (all *Leaders) appendAppointments(state []byte) []byte {
	for id, nation := range all.Scenario.Nations {
		if all.isLed(scenario.NationID(id)) != (nation.Led && all.economy != nil) {
			state = hashing.Ints(state, id)
		}
	}
	for _, l := range all.leaders {
		if l.legacy.open {
			state = hashing.Ints(state, int(l.nation), int(l.legacy.from))
		}
	}
	for _, m := range all.marshals {
		state = hashing.List(state, m.unclaimed)
	}
	return state
}
