package economy

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Kind is what happened in a nation's economy.
type Kind uint8

// The kinds.
const (
	Built      Kind = iota // Unit, of Army, is finished At a place
	Formed                 // Count of Army, from Unit on, have been trained as a formation in Group
	Researched             // Subject
	Exhausted              // the deposit of Subject At a place is empty
	Refused                // the Action on Subject, for Reason
)

// Event is a line of the log. Nothing in the battle depends on it.
type Event struct {
	Tick    scenario.Tick
	Kind    Kind
	Nation  scenario.NationID
	Army    scenario.ArmyID
	Unit    scenario.UnitID
	Count   int
	Group   scenario.GroupID
	At      navmesh.Point
	Action  scenario.Action
	Subject string
	Reason  string
}

// Events returns the log, oldest first. It must not be changed.
func (e *Economy) Events() []Event { return e.events }

func (e *Economy) log(event Event) {
	event.Tick = e.now
	e.events = append(e.events, event)
}

// Warnings implements system.System. It tells of the first few orders that were refused, but for those of computer leaders.
func (e *Economy) Warnings() (warnings []string, err error) {
	const most = 5
	nations, refused := e.world.Scenario.Nations, 0
	for _, event := range e.events {
		if event.Kind != Refused || nations[event.Nation].Led {
			continue
		}
		if refused++; refused <= most {
			what := strings.TrimSpace(event.Action.Verb() + " " + event.Subject)
			warnings = append(warnings, fmt.Sprintf("at tick %d, the order of %q to %s was refused: %s", event.Tick, nations[event.Nation].Name, what, event.Reason))
		}
	}
	if refused > most {
		warnings = append(warnings, fmt.Sprintf("%d orders of the economy were refused in all; the events list them", refused))
	}
	for id := range e.realms {
		if e.realms[id].cramped {
			warnings = append(warnings, fmt.Sprintf("units that %q had trained waited for a vacant slot; raise max_units", nations[id].Name))
		}
	}
	return warnings, nil
}
