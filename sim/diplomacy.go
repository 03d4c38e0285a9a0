package sim

import "github.com/myriad-sim/myriad/sim/scenario"

// Proposal is an offer of alliance, or a plea for mercy, that awaits its answer.
type Proposal struct {
	From, To scenario.NationID
	Action   scenario.Action
	Relation scenario.Relation // in which From would then stand to To
	Expires  scenario.Tick     // the first tick at which an answer is too late
}

// Relation returns how one of the scenario's nations now stands to another.
func (w *World) Relation(nation, other scenario.NationID) scenario.Relation {
	return w.court.Between(nation, other)
}

// Proposals returns those that the next tick can still answer, oldest first.
func (w *World) Proposals() (open []Proposal) {
	for _, p := range w.court.Proposals() {
		if p.Expires > w.tick {
			open = append(open, Proposal(p))
		}
	}
	return open
}

// Moves returns the diplomatic orders that one nation could now give towards another.
func (w *World) Moves(nation, other scenario.NationID) []scenario.Action {
	if w.scenario.CheckOrder(scenario.Order{Action: scenario.DeclareWar, Nation: nation, Other: other}) != nil {
		return nil
	}
	return w.court.Moves(nation, other)
}
