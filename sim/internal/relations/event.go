package relations

import "github.com/myriad-sim/myriad/sim/scenario"

// Kind is what happened between two nations.
type Kind uint8

// The kinds.
const (
	Change   Kind = iota // From now stands to To in Relation
	Proposed             // From has asked To for Relation
	Declined             // To has said no to that
	Expired              // To has let it pass
	Refused              // From's Action was against the rules, for Reason
)

// Cause is why a relation changed.
type Cause uint8

// The causes.
const (
	ByOrder     Cause = iota // From's Action, which for a proposal To has accepted
	ByDiscovery              // their units came near each other
	ByAlliance               // To is at war with Ally, who is From's
)

// Event is a line of the log. Nothing in the battle depends on it.
type Event struct {
	Tick     scenario.Tick
	Kind     Kind
	From, To scenario.NationID
	Relation scenario.Relation
	Action   scenario.Action
	Cause    Cause
	Ally     scenario.NationID
	Reason   string
}

// Events returns the log, oldest first. It must not be changed.
func (c *Court) Events() []Event { return c.events }

func (c *Court) log(e Event) {
	e.Tick = c.now
	c.events = append(c.events, e)
}
