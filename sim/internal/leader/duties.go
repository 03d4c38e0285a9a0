package leader

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	firstRaid      = 24         // soldiers, before any go out
	largestInRanks = 64         // no street would hold the ranks of a larger squad
	calmAfter      = 6 * second // with no enemy in sight, guards go back to their posts
	watchful       = 50 * navmesh.Metre
	// A squad is at its goal within this distance. It stays for a visit, and gives up a march after the longest.
	nearby              = 25 * navmesh.Metre
	visit, longestMarch = 40 * second, 900 * second
	nowhere             = scenario.NationID(-1)
	remnant             = 3           // fewer raiders than this go home
	rest                = 60 * second // after which those who have turned home may go out again
)

// isAttacked reports whether an enemy is in the town, or within its watch.
func (l *leader) isAttacked() bool {
	for id := range l.Scenario.Nations {
		if other := scenario.NationID(id); l.relationTo(other) == scenario.War && l.economy.Intruders(l.nation, other) > 0 {
			return true
		}
	}
	for id := range l.Scenario.Armies {
		if army := &l.Scenario.Armies[id]; army.Site == nil && l.relationTo(army.Nation) == scenario.War {
			if at, there := l.Staff.Seen(id); there && at.DistanceTo(l.home.Centre) < l.home.Radius+watchful && isSoldier(l.rules.TypeOf(scenario.ArmyID(id))) {
				return true
			}
		}
	}
	return false
}

func (l *leader) order(squad int, d duty, order scenario.Order) {
	s := &l.forces.squads[squad]
	if s.duty >= visiting && d < visiting {
		s.recalled = l.now
	}
	s.duty, s.since, s.goal = d, l.now, order.To
	order.Group = l.forces.groupOf(squad)
	l.give(order)
}

// guard sends a squad to its post, or at the enemy while there is an alarm.
func (l *leader) guard(squad int) {
	loose := scenario.Formation{Shape: scenario.Loose}
	if l.forces.alarm > l.now {
		l.order(squad, defending, scenario.Order{Action: scenario.AttackAll, Formation: loose})
	} else {
		l.order(squad, guarding, scenario.Order{Action: scenario.AttackPlace, To: l.postOf(squad - int(paces)), Formation: loose})
	}
}

// lead moves a squad on to its next duty, when the time has come.
func (l *leader) lead(squad int) {
	s := &l.forces.squads[squad]
	at, _ := l.whereIs(squad)
	switch {
	case s.duty == vacant:
	case s.duty <= defending:
		if (s.duty == defending) != (l.forces.alarm > l.now) {
			l.guard(squad)
		}
	case s.duty == annexing:
		l.occupy(squad, at)
	case s.duty != exploring && !l.isFairGame(s.target) || s.heads < remnant && s.pace == brisk && len(l.estates) > 0 || l.now-s.since > longestMarch:
		l.guard(squad)
	case s.duty == storming:
		if l.relationTo(s.target) != scenario.War {
			l.guard(squad)
		}
	case s.duty == visiting && l.relationTo(s.target) == scenario.War && at.DistanceTo(s.goal) < l.economy.PrecinctOf(s.target).Radius:
		l.order(squad, storming, scenario.Order{Action: scenario.AttackAll, Formation: scenario.Formation{Shape: scenario.Loose}})
	case s.duty == exploring && !l.lore.wanting && l.chooseTarget() != nowhere:
		l.march(squad, l.chooseTarget())
	case at.DistanceTo(s.goal) > nearby+spanOf(s.heads):
	case s.duty == exploring:
		l.march(squad, nowhere)
	case !s.arrived:
		s.arrived, s.since = true, l.now
	case l.now-s.since > visit:
		l.guard(squad)
	}
}

// isFairGame reports whether raiders may be sent to a nation: an enemy that has anything left, or one at peace that has a town.
func (l *leader) isFairGame(other scenario.NationID) bool {
	relation := l.relationTo(other)
	if l.hasTown(other) {
		return relation == scenario.Peace || relation == scenario.War
	}
	return relation == scenario.War && !l.Scenario.Nations[other].Lone && l.forceOf(other).units > 0
}

func (l *leader) hasTown(nation scenario.NationID) bool {
	return l.economy.PrecinctOf(nation).Radius >= 0
}

// chooseTarget returns the enemy with the nearest town, or else any enemy, or else the nearest at peace, or nowhere.
func (l *leader) chooseTarget() scenario.NationID {
	target, least := nowhere, math.MaxInt
	for id := range l.Scenario.Nations {
		other := scenario.NationID(id)
		if !l.isFairGame(other) {
			continue
		}
		distance := int(l.economy.PrecinctOf(other).Centre.DistanceTo(l.home.Centre))
		if l.relationTo(other) == scenario.Peace {
			distance += 3 * int(navmesh.MaxSide)
		} else if !l.hasTown(other) {
			distance = 2 * int(navmesh.MaxSide)
		}
		if distance < least {
			target, least = other, distance
		}
	}
	return target
}

// march sends a squad to a nation's town or, for none, to explore.
func (l *leader) march(squad int, target scenario.NationID) {
	s, d, order := &l.forces.squads[squad], visiting, scenario.Order{Action: scenario.AttackPlace, Formation: scenario.Formation{Shape: scenario.Rectangle}}
	if s.heads > largestInRanks {
		order.Formation.Shape = scenario.Loose
	}
	switch {
	case target == nowhere:
		d, order.To = exploring, l.unexplored(squad)
	case !l.hasTown(target):
		d, order.Action = storming, scenario.AttackAll
	default:
		// Squads come to stand side by side, in the street before its oldest building.
		const abreast = 5
		centre := l.economy.PrecinctOf(target).Centre
		order.To = l.onMap(navmesh.Point{X: centre.X + navmesh.Length(squad%abreast-abreast/2)*spanOf(s.heads), Y: centre.Y + innerStreet*metre})
	}
	l.order(squad, d, order)
	s.target, s.arrived = target, false
}

// spanOf returns about how wide a squad is.
func spanOf(heads int) navmesh.Length {
	return navmesh.Length(math.Sqrt(float64(heads))) * metre * 3 / 2
}

// unexplored returns somewhere that a squad can walk to, within a reach of home that grows with time.
func (l *leader) unexplored(squad int) navmesh.Point {
	reach := navmesh.Length(min(300+l.thoughts/2, int(navmesh.MaxSide/metre))) * metre
	goal := l.somewhere(int(l.forces.groupOf(squad)), l.home.Centre, navmesh.Point{X: reach, Y: reach})
	return l.Staff.Reachable(l.Staff.GroupOf(scenario.Order{Group: l.forces.groupOf(squad)}), goal)
}

// sendProspectors keeps a squad exploring while the nation knows of no more of something that it needs.
func (l *leader) sendProspectors() {
	squads := l.forces.squads[:]
	if !l.lore.wanting || l.forces.alarm > l.now || slices.ContainsFunc(squads, func(s squad) bool { return s.duty == exploring }) {
		return
	}
	if i := slices.IndexFunc(squads, func(s squad) bool { return s.duty == guarding && s.pace == brisk && s.heads >= remnant }); i >= 0 {
		l.march(i, nowhere)
	}
}

// sendRaiders makes those who are out up to about half of all, once they are down to a quarter.
func (l *leader) sendRaiders() {
	all, out := 0, 0
	for _, s := range l.forces.squads {
		if all += s.heads; s.duty >= visiting {
			out += s.heads
		}
	}
	homeless := len(l.estates) == 0
	if !homeless && (all < firstRaid || 4*out > all) || l.forces.alarm > l.now {
		return
	}
	target := l.chooseTarget()
	atWar, most := target != nowhere && l.relationTo(target) == scenario.War, all/2
	if homeless { // it has nothing to guard, and no use for a visit
		if most = all; !atWar {
			return
		}
	}
	for i := int(paces); i < len(l.forces.squads); i++ {
		s := &l.forces.squads[i]
		rested := s.duty == guarding && (s.recalled == 0 || l.now-s.recalled >= rest)
		// Engines go only to war.
		if rested && out+s.heads/2 <= most && (s.pace == slow && atWar || s.pace == brisk && (homeless || s.heads >= remnant)) {
			out += s.heads
			l.march(i, target)
		}
	}
}
