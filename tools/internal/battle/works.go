package battle

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Work is the part of an event that only an economy has.
type Work struct {
	ID      *scenario.UnitID `json:"id,omitzero"` // of a building, or the first of a formation's
	At      *[2]float64      `json:"at,omitzero"`
	Subject string           `json:"subject,omitzero"`
}

func placeOf(p navmesh.Point) *[2]float64 { return &[2]float64{p.X.Metres(), p.Y.Metres()} }

// workOf takes an event of the economy.
func workOf(s *scenario.Scenario, e sim.Event) Event {
	event := Event{Tick: e.Tick, Cue: Cue{Nation: s.Nations[e.From].Name}}
	switch e.Kind {
	case sim.BuildingFinished:
		army := s.Armies[e.Army]
		event.Kind, event.weight = builtKind, routine
		event.Building, event.Type, event.ID, event.At = army.Name, s.Types[army.Type].Name, new(e.Unit), placeOf(e.At)
	case sim.FormationTrained:
		army := s.Armies[e.Army]
		event.Kind, event.weight = trainedKind, routine
		event.Army, event.Type, event.Count, event.ID = army.Name, s.Types[army.Type].Name, e.Count, new(e.Unit)
		if e.Group > 0 && int(e.Group) <= len(s.Groups) { // the others are taken as the battle runs, and have no names
			event.Group = s.Groups[e.Group-1]
		}
	case sim.TechnologyLearned:
		event.Kind, event.weight, event.Technology = researchedKind, notable, e.Subject
	case sim.DepositExhausted:
		event.Kind, event.weight, event.Resource, event.At = exhaustedKind, minor, e.Subject, placeOf(e.At)
	default:
		event.Kind, event.Do, event.Subject, event.Reason = workRefusalKind, e.Action.Verb(), e.Subject, e.Reason
		if s.Nations[e.From].Led {
			event.weight = routine
		}
	}
	return event
}

func (e Event) workInWords() string {
	switch e.Kind {
	case builtKind:
		return fmt.Sprintf("%s finishes its %s at %.0f, %.0f", e.Nation, e.Type, e.At[0], e.At[1])
	case trainedKind:
		return fmt.Sprintf("%s trains a formation of %s", e.Nation, countedAs(e.Count, e.Type, e.Group))
	case researchedKind:
		return e.Nation + " learns " + e.Technology
	case exhaustedKind:
		return fmt.Sprintf("%s empties the deposit of %s at %.0f, %.0f", e.Nation, e.Resource, e.At[0], e.At[1])
	}
	return fmt.Sprintf("%s: %s is refused: %s", e.Nation, strings.TrimSpace(e.Do+" "+e.Subject), e.Reason)
}
