package script

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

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

// logArrivals notes the armies that enter as this tick ends.
func (s *Script) logArrivals() {
	for i := range s.scenario.Armies {
		if id := scenario.ArmyID(i); s.staff.EntryOf(id) == s.now+1 {
			s.events = append(s.events, Event{Tick: s.now + 1, Kind: Arrival, Army: id})
		}
	}
}

// Events returns the log after so many ticks. It is given the dead of each army, so as to add the
// buildings whose fall has yet to be reported.
func (s *Script) Events(ticks scenario.Tick, dead func(scenario.ArmyID) int) []Event {
	events := slices.Clone(s.events)
	for i, tally := range s.forces.tallies {
		id := scenario.ArmyID(i)
		if fallen := dead(id) - int(tally.Dead); fallen > 0 && s.scenario.Armies[i].Site != nil {
			events = append(events, Event{Tick: ticks, Kind: Destruction, Army: id, Count: fallen})
		}
	}
	slices.SortStableFunc(events, func(a, b Event) int { return cmp.Or(cmp.Compare(a.Tick, b.Tick), cmp.Compare(a.Kind, b.Kind)) })
	return events
}
