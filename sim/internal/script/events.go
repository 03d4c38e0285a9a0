package script

import "github.com/myriad-sim/myriad/sim/scenario"

// Kind is what happened.
type Kind uint8

// The kinds, in the order in which those of one tick are listed.
const (
	Destruction Kind = iota
	Arrival
	Firing
	Decision
)

// Event is a line of a battle's log. Nothing in the battle depends on it.
type Event struct {
	Tick  scenario.Tick
	Kind  Kind
	Cue   scenario.CueID
	Cause int // which of the cue's conditions was met
	Army  scenario.ArmyID
	Count int
}

// Events returns those that have been logged, oldest first. They must not be changed.
func (s *Script) Events() []Event { return s.events }

// logArrivals notes the armies that enter as this tick ends.
func (s *Script) logArrivals() {
	for id, entry := range s.forces.entries {
		if entry == s.now+1 {
			s.events = append(s.events, Event{Tick: entry, Kind: Arrival, Army: scenario.ArmyID(id)})
		}
	}
}
