package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/compiled"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// pace parts those who would hold each other up.
type pace uint8

const (
	brisk pace = iota
	slow
	paces
)

func paceOf(t *scenario.UnitType) pace {
	if t.Speed < 3*navmesh.Metre/2 {
		return slow
	}
	return brisk
}

// duty is what a squad is about.
type duty uint8

const (
	vacant duty = iota
	guarding
	defending
	visiting // on its way to a town, or there
	exploring
	storming
	annexing // on its way to a province, or taking it
)

// squad is one of a leader's groups. The first, one for each pace, take in recruits and have no duty.
type squad struct {
	duty     duty
	pace     pace
	heads    int
	changed  scenario.Tick // when it last gained or gave up units
	since    scenario.Tick // when its duty began, or it came to its goal
	recalled scenario.Tick // from its last raid
	target   scenario.NationID
	goal     navmesh.Point
	arrived  bool
}

// forces is a leader's soldiers.
type forces struct {
	firstGroup scenario.GroupID
	squads     [compiled.GroupsOfLeader]squad
	unclaimed  []scenario.ArmyID // the scenario's own, which it takes over as they enter
	alarm      scenario.Tick     // until when the town is taken to be under attack
	camp       navmesh.Point     // its home, when it has no building
}

const (
	smallestSquad, squadsOfAHost = 8, 12
	longestMuster                = 30 * second // for which recruits wait for more
	// A census may be this old.
	censusAge = second + report.Lag + 1
)

func (f *forces) groupOf(squad int) scenario.GroupID { return f.firstGroup + scenario.GroupID(squad) }

func (f *forces) count(p pace) (heads int) {
	for i, s := range f.squads {
		if i == int(p) || i >= int(paces) && s.pace == p {
			heads += s.heads
		}
	}
	return heads
}

func (l *leader) whereIs(squad int) (navmesh.Point, bool) {
	return l.Staff.Seen(l.Staff.GroupOf(scenario.Order{Group: l.forces.groupOf(squad)}))
}

// command keeps guards at their posts or at the enemy in the town, and about half of all soldiers out as raiders.
func (l *leader) command() {
	f := &l.forces
	if len(l.estates) > 0 {
		f.camp = l.home.Centre
	}
	for i := range f.squads {
		if s := &f.squads[i]; l.now > s.changed+censusAge {
			if s.heads = l.economy.Heads(f.groupOf(i)); s.heads == 0 {
				*s = squad{since: l.now}
			}
		}
	}
	l.claimArmies()
	l.claimLegacy()
	for p := range paces {
		l.postRecruits(p)
	}
	if l.isAttacked() {
		f.alarm = l.now + calmAfter
	}
	for i := int(paces); i < len(f.squads); i++ {
		l.lead(i)
	}
	l.sendProspectors()
	if !l.sendConquerors() {
		l.sendRaiders()
	}
}

// squadFor returns the smallest squad of guards of a pace, or else a vacant one if that is large enough. It is negative if there is neither.
func (l *leader) squadFor(p pace, large int) int {
	smallest, free := -1, -1
	for i := len(l.forces.squads) - 1; i >= int(paces); i-- {
		switch s := &l.forces.squads[i]; {
		case s.duty == vacant:
			free = i
		case s.duty <= defending && s.pace == p && (smallest < 0 || s.heads <= l.forces.squads[smallest].heads):
			smallest = i
		}
	}
	if free >= 0 && (smallest < 0 || l.forces.squads[smallest].heads >= large) {
		return free
	}
	return smallest
}

// reinforce moves the units of a group that has no duty to a squad of guards, and reports whether there was one.
func (l *leader) reinforce(p pace, from, heads int) bool {
	f := &l.forces
	to := l.squadFor(p, max(smallestSquad, l.heads/squadsOfAHost))
	if to < 0 {
		return false
	}
	l.give(scenario.Order{Action: scenario.Merge, Group: f.groupOf(to), Merged: []scenario.GroupID{f.groupOf(from)}})
	f.squads[to] = squad{pace: p, heads: f.squads[to].heads + heads, changed: l.now}
	f.squads[from] = squad{changed: l.now, since: l.now}
	l.guard(to)
	return true
}

func (l *leader) postRecruits(p pace) {
	s := &l.forces.squads[p]
	if s.heads >= max(smallestSquad, l.heads/squadsOfAHost/4) || s.heads > 0 && (l.now-s.since >= longestMuster || l.forces.alarm > l.now && l.now-s.since >= 5*second) {
		l.reinforce(p, int(p), s.heads)
	}
}

// claimArmies makes squads of the scenario's armies that have entered. They go by way of the recruits' group, once that is empty.
func (l *leader) claimArmies() {
	f := &l.forces
	f.unclaimed = slices.DeleteFunc(f.unclaimed, func(id scenario.ArmyID) bool {
		p, count := paceOf(l.rules.TypeOf(id)), l.Scenario.Armies[id].Count
		if l.Staff.EntryOf(id) > l.now || !l.reinforceWithRecruits(p) {
			return false
		}
		if f.camp == (navmesh.Point{}) {
			f.camp, _ = l.Staff.Seen(int(id))
			l.home.Centre = f.camp
		}
		first := l.Staff.FirstIDOf(id)
		l.makeSquads(p, []scenario.UnitRange{{First: first, Last: first + scenario.UnitID(count-1)}})
		return true
	})
}

// makeSquads shares out some units, by way of the recruits' group, which must be empty. It uses up the ranges.
func (l *leader) makeSquads(p pace, ids []scenario.UnitRange) {
	count := 0
	for _, r := range ids {
		count += int(r.Last-r.First) + 1
	}
	parts := min(max(count/max(smallestSquad, l.heads/squadsOfAHost), 1), squadsOfAHost)
	for part := range parts {
		heads, order := count*(part+1)/parts-count*part/parts, scenario.Order{Action: scenario.Enrol, Group: l.forces.groupOf(int(p))}
		for left := scenario.UnitID(heads); left > 0; {
			taken := scenario.UnitRange{First: ids[0].First, Last: min(ids[0].Last, ids[0].First+left-1)}
			order.Units, left = append(order.Units, taken), left-(taken.Last-taken.First+1)
			if ids[0].First = taken.Last + 1; ids[0].First > ids[0].Last {
				ids = ids[1:]
			}
		}
		l.give(order)
		l.reinforce(p, int(p), heads)
	}
}

// reinforceWithRecruits empties the group of recruits, since an order to enrol would let them go. It reports whether it could.
func (l *leader) reinforceWithRecruits(p pace) bool {
	if _, there := l.whereIs(int(p)); there {
		return l.reinforce(p, int(p), l.forces.squads[p].heads)
	}
	return l.squadFor(p, 0) >= 0
}
