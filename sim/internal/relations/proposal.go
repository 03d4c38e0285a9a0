package relations

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Proposal is a move that awaits the other nation's answer.
type Proposal struct {
	From, To scenario.NationID
	Action   scenario.Action
	Relation scenario.Relation // in which From would then stand to To
	Expires  scenario.Tick     // the first tick at which an answer is too late
}

// Proposals returns those that are open, oldest first. They must not be changed.
func (c *Court) Proposals() []Proposal { return c.proposals }

// ProposalOf returns the one proposal that a nation may have open with another.
func (c *Court) ProposalOf(from, to scenario.NationID) (p Proposal, open bool) {
	for _, p := range c.proposals {
		if p.From == from && p.To == to {
			return p, true
		}
	}
	return Proposal{}, false
}

// propose takes the place of the nation's last proposal. Two that would end alike need no more answer.
func (c *Court) propose(p Proposal) {
	if theirs, open := c.ProposalOf(p.To, p.From); open && theirs.Relation == p.Relation.Converse() {
		c.answer(p.To, p.From, true)
		return
	}
	c.withdraw(p.From, p.To)
	c.proposals = append(c.proposals, p)
	c.logProposal(Proposed, p)
}

func (c *Court) answer(from, to scenario.NationID, yes bool) {
	p, _ := c.ProposalOf(from, to)
	if yes {
		c.change(Event{From: from, To: to, Relation: p.Relation, Action: p.Action})
		return
	}
	c.withdraw(from, to)
	c.logProposal(Declined, p)
}

func (c *Court) withdraw(from, to scenario.NationID) {
	c.proposals = slices.DeleteFunc(c.proposals, func(p Proposal) bool { return p.From == from && p.To == to })
}

func (c *Court) logProposal(kind Kind, p Proposal) {
	c.log(Event{Kind: kind, From: p.From, To: p.To, Relation: p.Relation, Action: p.Action})
}
