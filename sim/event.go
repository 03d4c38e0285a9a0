package sim

import (
	"github.com/myriad-sim/myriad/sim/internal/script"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// EventKind is what happened.
type EventKind uint8

// The kinds, in the order in which those of one tick are listed.
const (
	BuildingsDestroyed = EventKind(script.Destruction) // Count of Army's have fallen
	ArmyArrived        = EventKind(script.Arrival)     // Army has entered the field, after tick 0
	OrderFired         = EventKind(script.Firing)      // the order of Cue has been given
	BattleDecided      = EventKind(script.Decision)    // as the result's Winner and Victory say
)

// Event is a line of a battle's log.
type Event struct {
	Tick  scenario.Tick
	Kind  EventKind
	Cue   scenario.CueID
	Cause int // the index of the condition that was met, if the cue has any
	Army  scenario.ArmyID
	Count int
}

func eventsOf(log []script.Event) (events []Event) {
	for _, e := range log {
		events = append(events, Event{Tick: e.Tick, Kind: EventKind(e.Kind), Cue: e.Cue, Cause: e.Cause, Army: e.Army, Count: e.Count})
	}
	return events
}
