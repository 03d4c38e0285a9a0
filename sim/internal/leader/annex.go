package leader

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A squad that has not taken its province after this long, as when the owner's soldiers stand elsewhere in it, seeks them out.
	patience = 20 * second
	// When no seat can be walked to, so many provinces are searched for other ground that can, which is dear.
	mostTries = 4
)

// covets reports whether a nation has a use for soldiers in a province: to take it, or to keep its own.
func (c *counsel) covets(nation scenario.NationID, id province.ID) bool {
	if c.conquest.Holding(id).Owner != nation {
		return c.conquest.MayTake(nation, id)
	}
	_, foes := c.conquest.Sides(nation, id)
	return foes > 0
}

// chooseProvince returns the seat of the coveted province that is cheapest for a group, of those that it can walk to.
// The cost is the distance, times what weigh says in hundredths.
func (c *counsel) chooseProvince(nation scenario.NationID, group int, weigh func(province.ID) int) (navmesh.Point, bool) {
	type option struct {
		id   province.ID
		cost int
	}
	all, options := c.Scenario.Provinces, []option(nil)
	from, there := c.Staff.Seen(group)
	for i := 0; there && i < len(all.List); i++ {
		if id := province.ID(i); c.covets(nation, id) {
			options = append(options, option{id, int(from.DistanceTo(all.List[id].Seat)+nearby) * weigh(id)})
		}
	}
	slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(a.cost, b.cost) })
	for _, o := range options {
		if seat := all.List[o.id].Seat; c.Staff.Reaches(group, seat) {
			return seat, true
		}
	}
	for _, o := range options[:min(len(options), mostTries)] {
		if goal := c.Staff.Reachable(group, all.List[o.id].Seat); all.At(goal) == o.id {
			return goal, true
		}
	}
	return navmesh.Point{}, false
}

// annex sends a squad to a province, and reports whether there was one for it.
func (l *leader) annex(squad int) bool {
	all, s := l.Scenario.Provinces, &l.forces.squads[squad]
	bound := map[province.ID]int{} // the heads of its other squads
	for i, other := range l.forces.squads {
		if other.duty == annexing && i != squad {
			bound[all.At(other.goal)] += other.heads
		}
	}
	goal, found := l.chooseProvince(l.nation, l.Staff.GroupOf(scenario.Order{Group: l.forces.groupOf(squad)}), func(id province.ID) int {
		return l.weigh(id, s.heads, bound[id])
	})
	if !found {
		return false
	}
	order := scenario.Order{Action: scenario.AttackPlace, To: goal, Formation: scenario.Formation{Shape: scenario.Rectangle}}
	if s.heads > largestInRanks {
		order.Formation.Shape = scenario.Loose
	}
	l.order(squad, annexing, order)
	s.target, s.arrived = nowhere, false
	return true
}

// weigh makes squads spread over empty land, gather where the enemy is, and keep the realm in one piece.
func (l *leader) weigh(id province.ID, heads, bound int) int {
	const plain = 100
	weight, owner := plain, l.conquest.Holding(id).Owner
	switch _, foes := l.conquest.Sides(l.nation, id); {
	case bound > 2*foes: // enough are on their way
		weight *= 4
	case heads+bound <= foes && owner != l.nation:
		weight *= 3
	case bound > 0 || owner == l.nation:
		weight /= 2
	}
	if owner != scenario.Unowned && owner != l.nation {
		weight += weight / 2
	}
	ours := func(n province.Neighbour) bool { return l.conquest.Holding(n.ID).Owner == l.nation }
	if owner != l.nation && !slices.ContainsFunc(l.Scenario.Provinces.Map.Provinces[id].Neighbours, ours) {
		weight *= 2
	}
	if l.isPrize(id) {
		weight /= 2
	}
	return weight
}

// isPrize reports whether a victory names a province.
func (l *leader) isPrize(id province.ID) bool {
	return slices.ContainsFunc(l.Scenario.Script.Victories, func(v scenario.Victory) bool {
		return v.Territory != nil && slices.Contains(v.Territory.Named, id)
	})
}

// occupy is lead for a squad that has been sent to a province.
func (l *leader) occupy(squad int, at navmesh.Point) {
	s, id := &l.forces.squads[squad], l.Scenario.Provinces.At(l.forces.squads[squad].goal)
	claimed := l.conquest.Holding(id).Claimant == l.nation
	switch {
	case s.heads < remnant && len(l.estates) > 0:
		l.guard(squad)
	case !l.covets(l.nation, id) || l.now-s.since > longestMarch:
		if !l.annex(squad) {
			l.guard(squad)
		}
	case !s.arrived:
		if at.DistanceTo(s.goal) <= nearby+spanOf(s.heads) {
			s.arrived, s.since = true, l.now
		}
	case claimed || l.now-s.since < patience:
	case l.now-s.since < patience+second && l.Court.Related(l.nation, scenario.War) != 0:
		l.give(scenario.Order{Group: l.forces.groupOf(squad), Action: scenario.AttackAll, Formation: scenario.Formation{Shape: scenario.Loose}})
	case l.now-s.since >= 2*patience && !l.annex(squad):
		l.guard(squad)
	}
}

// sendConquerors sends out guards while any province is to be had, and reports whether there are such campaigns.
// One in five stays, once there is a town to keep and soldiers to spare.
func (l *leader) sendConquerors() (campaigning bool) {
	if l.conquest == nil {
		return false
	}
	home := 0
	for _, s := range l.forces.squads {
		if campaigning = campaigning || s.duty == annexing; s.duty < visiting {
			home += s.heads
		}
	}
	reserve := 0
	if len(l.estates) > 0 && l.heads >= 2*firstRaid {
		reserve = l.heads / 5
	}
	for i := int(paces); i < len(l.forces.squads); i++ {
		s := &l.forces.squads[i]
		if s.duty != guarding || home-s.heads/2 < reserve || s.heads < smallestSquad && len(l.estates) > 0 {
			continue
		}
		if !l.annex(i) { // nor would there be for the others
			break
		}
		home, campaigning = home-s.heads, true
	}
	return campaigning
}

// yields reports whether any of the nation's provinces pays it a resource.
func (l *leader) yields(good scenario.ResourceID) bool {
	for id := 0; l.conquest != nil && id < len(l.Scenario.Provinces.List); id++ {
		if l.Scenario.Provinces.List[id].Yield[good] > 0 && l.conquest.Holding(province.ID(id)).Owner == l.nation {
			return true
		}
	}
	return false
}

// seize is a marshal's part: it sends an army to the nearest coveted province, unless it is on its way to one. It reports whether either is so.
func (c *counsel) seize(nation scenario.NationID, army scenario.ArmyID) bool {
	if c.conquest == nil {
		return false
	}
	if goal, bound := c.Staff.Bound(int(army)); bound && c.covets(nation, c.Scenario.Provinces.At(goal)) {
		return true
	}
	goal, found := c.chooseProvince(nation, int(army), func(province.ID) int { return 1 })
	if found {
		c.give(scenario.Order{Army: army, Action: scenario.AttackPlace, To: goal})
	}
	return found
}
