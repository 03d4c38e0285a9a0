package sim

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/script"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// EventKind is what happened.
type EventKind uint8

// The kinds. Those of one tick are listed in this order, but that diplomacy's, the economy's and then the provinces' are as they came, before the verdict.
const (
	BuildingsDestroyed = EventKind(script.Destruction) // Count of Army's have fallen
	ArmyArrived        = EventKind(script.Arrival)     // Army has entered the field, after tick 0
	OrderFired         = EventKind(script.Firing)      // the order of Cue has been given
	BattleDecided      = EventKind(script.Decision)    // as the result's Winner and Victory say

	RelationChanged  = diplomatic + EventKind(relations.Change)   // From now stands to To in Relation
	ProposalMade     = diplomatic + EventKind(relations.Proposed) // From has asked To for Relation
	ProposalDeclined = diplomatic + EventKind(relations.Declined) // To has said no to that
	ProposalExpired  = diplomatic + EventKind(relations.Expired)  // To has let it pass
	OrderRefused     = diplomatic + EventKind(relations.Refused)  // From's Action towards To was against the rules, for Reason

	BuildingFinished  = economic + EventKind(economy.Built)      // From's Unit, of Army, At a place
	FormationTrained  = economic + EventKind(economy.Formed)     // From's Count of Army, with ids from Unit on, in Group
	TechnologyLearned = economic + EventKind(economy.Researched) // From has researched Subject
	DepositExhausted  = economic + EventKind(economy.Exhausted)  // From has emptied the deposit of Subject At a place
	WorkRefused       = economic + EventKind(economy.Refused)    // From's Action on Subject, if it named one, for Reason

	ProvinceTaken = WorkRefused + 1 // From has taken Province, named Subject, from To, who may be scenario.Unowned

	diplomatic = BattleDecided + 1
	economic   = OrderRefused + 1
)

// Motive is why a relation changed.
type Motive uint8

// The motives.
const (
	ByOrder     = Motive(relations.ByOrder)     // From's Action, which for a proposal To has accepted
	ByDiscovery = Motive(relations.ByDiscovery) // their units came near each other
	ByAlliance  = Motive(relations.ByAlliance)  // To is at war with Ally, who is From's
)

// Event is a line of a battle's log. It has the fields that its kind names.
type Event struct {
	Tick      scenario.Tick
	Kind      EventKind
	Cue       scenario.CueID
	Condition int // the index of the cue's that was met, if it has any
	Army      scenario.ArmyID
	Count     int

	From, To scenario.NationID
	Relation scenario.Relation
	Action   scenario.Action
	Motive   Motive
	Ally     scenario.NationID
	Reason   string

	Unit    scenario.UnitID
	Group   scenario.GroupID
	At      navmesh.Point
	Subject string // the name of a type, a technology or a resource

	Province province.ID
}

// News returns a function that gives the events since it was last called, or at first all so far. It
// does not wait for the device, so it learns of losses a few ticks late, and never of the verdict.
func (w *World) News() func() []Event {
	var scripted, diplomatic, economic, conquests int
	return func() []Event {
		s, d, e := w.script.Events(), w.court.Events(), w.economicEvents()
		defer func() { scripted, diplomatic, economic, conquests = len(s), len(d), len(e), w.Conquests() }()
		return mergeEvents(s[scripted:], d[diplomatic:], e[economic:], w.conquestEvents(conquests))
	}
}

func (w *World) economicEvents() []economy.Event {
	if w.economy == nil {
		return nil
	}
	return w.economy.Events()
}

func mergeEvents(scripted []script.Event, dealings []relations.Event, works []economy.Event, others []Event) (events []Event) {
	for _, e := range scripted {
		events = append(events, Event{Tick: e.Tick, Kind: EventKind(e.Kind), Cue: e.Cue, Condition: e.Cause, Army: e.Army, Count: e.Count})
	}
	for _, e := range dealings {
		events = append(events, Event{
			Tick: e.Tick, Kind: diplomatic + EventKind(e.Kind), From: e.From, To: e.To,
			Relation: e.Relation, Action: e.Action, Motive: Motive(e.Cause), Ally: e.Ally, Reason: e.Reason,
		})
	}
	for _, e := range works {
		events = append(events, Event{
			Tick: e.Tick, Kind: economic + EventKind(e.Kind), From: e.Nation, Army: e.Army, Count: e.Count,
			Action: e.Action, Reason: e.Reason, Unit: e.Unit, Group: e.Group, At: e.At, Subject: e.Subject,
		})
	}
	events = append(events, others...)
	lateness := func(e Event) int {
		if e.Kind == BattleDecided {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Or(cmp.Compare(a.Tick, b.Tick), lateness(a)-lateness(b)) })
	return events
}
