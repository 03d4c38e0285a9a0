// Package relations keeps how nations stand to each other, and the rules by which that changes.
package relations

import (
	"encoding/binary"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Court is the relations of one world.
type Court struct {
	between   [][]scenario.Relation // as the first sees the second
	proposals []Proposal            // oldest first
	expiry    scenario.Tick
	now       scenario.Tick
	changes   int
	events    []Event
}

// New starts from a scenario's relations, and brings the allies of those at war into it.
func New(s *scenario.Scenario) *Court {
	c := &Court{}
	for _, nation := range s.Nations {
		c.between = append(c.between, slices.Clone(nation.Relations))
	}
	if s.Diplomacy != nil {
		c.expiry = s.Diplomacy.Expiry
	}
	c.rallyAllies()
	return c
}

// Between returns how one nation stands to another.
func (c *Court) Between(nation, other scenario.NationID) scenario.Relation {
	return c.between[nation][other]
}

// All returns a copy of every nation's relations.
func (c *Court) All() [][]scenario.Relation {
	all := make([][]scenario.Relation, len(c.between))
	for nation, row := range c.between {
		all[nation] = slices.Clone(row)
	}
	return all
}

// Related returns a bit for each nation that one stands to in that way. It is its own ally.
func (c *Court) Related(nation scenario.NationID, how scenario.Relation) (nations uint32) {
	for other, relation := range c.between[nation] {
		if relation == how {
			nations |= 1 << other
		}
	}
	return nations
}

// Changes counts the times that a relation has changed.
func (c *Court) Changes() int { return c.changes }

// Reach begins a tick, in which the proposals that have waited too long can no longer be answered.
func (c *Court) Reach(tick scenario.Tick) {
	for c.now = tick; len(c.proposals) > 0 && c.proposals[0].Expires <= tick; c.proposals = c.proposals[1:] {
		c.logProposal(Expired, c.proposals[0])
	}
}

// Discover brings two nations that had not met to peace.
func (c *Court) Discover(nation, other scenario.NationID) {
	if c.between[nation][other] == scenario.Undiscovered {
		c.change(Event{From: nation, To: other, Relation: scenario.Peace, Cause: ByDiscovery})
		c.rallyAllies()
	}
}

// Give carries out a diplomatic order, or logs why it is refused.
func (c *Court) Give(order scenario.Order) {
	from, to := order.Nation, order.Other
	if reason := c.refusal(order); reason != "" {
		c.log(Event{Kind: Refused, From: from, To: to, Action: order.Action, Relation: c.between[from][to], Reason: reason})
		return
	}
	switch move := switches[order.Action][c.between[from][to]]; {
	case order.Action == scenario.Accept || order.Action == scenario.Decline:
		c.answer(to, from, order.Action == scenario.Accept)
	case move.asks:
		c.propose(Proposal{From: from, To: to, Action: order.Action, Relation: move.to, Expires: c.now + c.expiry})
	default:
		c.change(Event{From: from, To: to, Relation: move.to, Action: order.Action})
	}
	c.rallyAllies()
}

// refusal returns why a diplomatic order could not be carried out now, or "".
func (c *Court) refusal(order scenario.Order) string {
	if order.Action == scenario.Accept || order.Action == scenario.Decline {
		if _, open := c.ProposalOf(order.Other, order.Nation); !open {
			return "no proposal of that nation's awaits an answer"
		}
		return ""
	}
	if p, open := c.ProposalOf(order.Nation, order.Other); open && p.Action == order.Action {
		return "the same proposal still awaits an answer"
	}
	return switches[order.Action][c.between[order.Nation][order.Other]].refusal
}

// change sets both sides of a relation at once, which ends all proposals between the two.
func (c *Court) change(e Event) {
	c.between[e.From][e.To], c.between[e.To][e.From] = e.Relation, e.Relation.Converse()
	c.withdraw(e.From, e.To)
	c.withdraw(e.To, e.From)
	c.changes++
	c.log(e)
}

// rallyAllies takes each nation to war with its allies' enemies, and then its other allies too.
// One that is that enemy's ally, slave or master stays out, or no war of several could end.
func (c *Court) rallyAllies() {
	for before := -1; before != c.changes; {
		before = c.changes
		for nation, row := range c.between {
			for ally, relation := range row {
				if relation == scenario.Alliance && ally != nation {
					c.takeUpWars(scenario.NationID(nation), scenario.NationID(ally))
				}
			}
		}
	}
}

func (c *Court) takeUpWars(nation, ally scenario.NationID) {
	for enemy, theirs := range c.between[ally] {
		if own := c.between[nation][enemy]; theirs == scenario.War && (own == scenario.Peace || own == scenario.Undiscovered) {
			c.change(Event{From: nation, To: scenario.NationID(enemy), Relation: scenario.War, Cause: ByAlliance, Ally: ally})
		}
	}
}

// AppendState appends what a hash needs.
func (c *Court) AppendState(state []byte) []byte {
	for _, row := range c.between {
		state = append(state, gpu.Bytes(row)...)
	}
	if c.expiry == 0 {
		return state
	}
	state = binary.AppendUvarint(binary.AppendUvarint(state, uint64(c.expiry)), uint64(len(c.proposals)))
	for _, p := range c.proposals {
		state = binary.AppendUvarint(append(state, byte(p.From), byte(p.To), byte(p.Action)), uint64(p.Expires))
	}
	return state
}
