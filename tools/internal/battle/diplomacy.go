package battle

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Dealing is the part of an event that concerns two nations.
type Dealing struct {
	From     string `json:"from,omitzero"`
	To       string `json:"to,omitzero"`
	State    string `json:"state,omitzero"`
	Cause    string `json:"cause,omitzero"`
	Ally     string `json:"ally,omitzero"`
	Proposal string `json:"proposal,omitzero"`
	Status   string `json:"status,omitzero"`
	Reason   string `json:"reason,omitzero"`
}

// The causes of a relation, beside the verbs of orders, and the statuses of a proposal.
const (
	discoveryCause, allyCause                 = "discovery", "ally"
	madeStatus, declinedStatus, expiredStatus = "made", "declined", "expired"
)

var (
	statuses  = map[sim.EventKind]string{sim.ProposalMade: madeStatus, sim.ProposalDeclined: declinedStatus, sim.ProposalExpired: expiredStatus}
	proposals = map[scenario.Action]string{scenario.OfferAlliance: "alliance", scenario.BegMercy: "mercy"}
)

func isDealing(e sim.Event) bool { return e.Kind >= sim.RelationChanged && e.Kind <= sim.OrderRefused }

func concernsWizard(s *scenario.Scenario, e sim.Event) bool {
	return isDealing(e) && (s.Nations[e.From].Lone || s.Nations[e.To].Lone)
}

// dealingOf takes an event of diplomacy.
func dealingOf(s *scenario.Scenario, e sim.Event) Event {
	event := Event{Tick: e.Tick, Dealing: Dealing{From: s.Nations[e.From].Name, To: s.Nations[e.To].Name}}
	switch {
	case e.Kind == sim.OrderRefused:
		event.Kind, event.Do, event.Reason = refusalKind, e.Action.Verb(), e.Reason
	case e.Kind != sim.RelationChanged:
		event.Kind, event.Proposal, event.Status = proposalKind, proposals[e.Action], statuses[e.Kind]
	case e.Motive == sim.ByDiscovery:
		event.Kind, event.State, event.Cause = relationKind, e.Relation.String(), discoveryCause
	case e.Motive == sim.ByAlliance:
		event.Kind, event.State, event.Cause, event.Ally = relationKind, e.Relation.String(), allyCause, s.Nations[e.Ally].Name
	default:
		event.Kind, event.State, event.Cause = relationKind, e.Relation.String(), e.Action.Verb()
	}
	if e.Kind != sim.RelationChanged && s.Nations[e.From].Led {
		event.weight = minor
	}
	return event
}

// Each takes the nation that moved, and then the other.
var (
	relationWords = map[string]string{
		discoveryCause:                "%s and %s meet, in peace",
		scenario.DeclareWar.Verb():    "%s declares war on %s",
		scenario.OfferAlliance.Verb(): "%s and %s become allies",
		scenario.BegMercy.Verb():      "%s is spared, and becomes the slave of %s",
		scenario.LeaveAlliance.Verb(): "%s leaves its alliance with %s",
		scenario.LeaveSlavery.Verb():  "%s is the slave of %s no longer",
	}
	proposalWords = map[[2]string]string{
		{"alliance", madeStatus}:     "%s offers alliance to %s",
		{"alliance", declinedStatus}: "%[2]s declines alliance with %[1]s",
		{"alliance", expiredStatus}:  "%[2]s leaves the offer of %[1]s unanswered",
		{"mercy", madeStatus}:        "%s begs mercy of %s",
		{"mercy", declinedStatus}:    "%[2]s shows no mercy to %[1]s",
		{"mercy", expiredStatus}:     "%[2]s leaves the plea of %[1]s unanswered",
	}
)

func (e Event) dealingInWords() string {
	switch {
	case e.Kind == refusalKind:
		return fmt.Sprintf("%s: %s towards %s is refused: %s", e.From, e.Do, e.To, e.Reason)
	case e.Kind == proposalKind:
		return fmt.Sprintf(proposalWords[[2]string{e.Proposal, e.Status}], e.From, e.To)
	case e.Cause == allyCause:
		return fmt.Sprintf("%s joins its ally %s in war on %s", e.From, e.Ally, e.To)
	}
	return fmt.Sprintf(relationWords[e.Cause], e.From, e.To)
}

// relationsOf returns how a nation stands to each of the others, by name.
func relationsOf(others []scenario.Nation, result sim.Result, nation scenario.NationID) map[string]string {
	states := map[string]string{}
	for i, other := range others {
		if scenario.NationID(i) != nation {
			states[other.Name] = result.Relations[nation][i].String()
		}
	}
	return states
}
