package leader

import (
	"math/bits"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	toleratedIntruders = 6
	wearyOf            = 36 // dead, after which it would end an even war, unless its army is large
	// After a change it waits this long before it makes another, in which strangers can leave its town.
	grace = 90 * second
	// It repeats a proposal after this long.
	persistence = 60 * second
)

// dealing is what a leader remembers of its relation to another nation.
type dealing struct {
	relation scenario.Relation
	since    scenario.Tick // 0 until it has changed from war or slavery
	asked    scenario.Tick
	dead     int // its own, by then
}

func (l *leader) relationTo(other scenario.NationID) scenario.Relation {
	return l.Court.Between(l.nation, other)
}

// isEven reports whether neither of two strengths is half as much again as the other.
func isEven(a, b int) bool { return 2*max(a, b) <= 3*min(a, b) }

// hasAlly keeps a leader to one, or a few wars would leave all nations on one side.
func (l *leader) hasAlly(nation scenario.NationID) bool {
	joins := func(o scenario.Order) bool {
		if o.Action != scenario.Accept || o.Nation != nation && o.Other != nation {
			return false
		}
		p, _ := l.Court.ProposalOf(o.Other, o.Nation)
		return p.Action == scenario.OfferAlliance
	}
	return bits.OnesCount32(l.Court.Related(nation, scenario.Alliance)) > 1 || slices.ContainsFunc(l.moves, joins)
}

// hasMoved reports whether another leader has made a move towards it in this tick, which may leave its own out of date.
func (l *leader) hasMoved(other scenario.NationID) bool {
	return slices.ContainsFunc(l.moves, func(o scenario.Order) bool { return o.Nation == other && o.Other == l.nation })
}

func (l *leader) negotiate(own force) {
	for id := range l.dealings {
		other, d := scenario.NationID(id), &l.dealings[id]
		relation := l.relationTo(other)
		if relation != d.relation {
			met := l.thoughts == 0 || d.relation == scenario.Undiscovered
			if *d = (dealing{relation: relation, dead: own.dead}); !met {
				d.since = l.now
			}
		}
		if other == l.nation || relation == scenario.Undiscovered || l.Scenario.Diplomacy == nil || l.hasMoved(other) {
			continue
		}
		if action, moves := l.moveTowards(other, d, own); moves {
			move := scenario.Order{Action: action, Nation: l.nation, Other: other}
			l.give(move)
			l.moves = append(l.moves, move)
		}
	}
}

// moveTowards returns its move in the relation to a nation that it has met, if it makes one.
func (l *leader) moveTowards(other scenario.NationID, d *dealing, own force) (scenario.Action, bool) {
	intruders, settled := l.economy.Intruders(l.nation, other), d.since == 0 || l.now-d.since >= grace
	switch d.relation {
	case scenario.Peace, scenario.Alliance:
		return scenario.DeclareWar, intruders > toleratedIntruders && settled
	case scenario.Slavery:
		return scenario.LeaveSlavery, settled && own.soldiers > toleratedIntruders && own.strength > l.forceOf(other).strength
	case scenario.Mastery:
		return 0, false
	}
	theirs := l.forceOf(other)
	if p, open := l.Court.ProposalOf(other, l.nation); open {
		// One that is outnumbered should beg. A leader's offer lapses once it has found another ally.
		taken := l.hasAlly(l.nation) || l.isLed(other) && l.hasAlly(other)
		if p.Action == scenario.BegMercy || 2*own.strength <= 3*theirs.strength && !taken {
			return scenario.Accept, true
		}
		return scenario.Decline, true
	}
	if _, open := l.Court.ProposalOf(l.nation, other); open || d.asked != 0 && l.now-d.asked < persistence {
		return 0, false
	}
	action := scenario.BegMercy
	switch {
	case intruders > 0 && theirs.soldiers > toleratedIntruders && theirs.strength >= 3*own.strength:
	case own.dead-d.dead >= max(wearyOf, own.soldiers/5) && isEven(own.strength, theirs.strength) && !l.hasAlly(l.nation) && !l.hasAlly(other):
		action = scenario.OfferAlliance
	default:
		return 0, false
	}
	d.asked = l.now
	return action, true
}
