package battle

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// A longer log is cut in the middle on a terminal.
const mostEventsShown = 40

// Event is a line of the battle's log. It has the fields that its kind needs.
type Event struct {
	Tick scenario.Tick `json:"tick"`
	Kind string        `json:"kind"`
	Cue
	When     string `json:"when,omitzero"`
	Building string `json:"building,omitzero"`
	Type     string `json:"type,omitzero"`
	Count    int    `json:"count,omitzero"`
	Victory
	Dealing
}

// The kinds of event.
const (
	orderKind     = "order"
	arrivalKind   = "arrival"
	destroyedKind = "destroyed"
	victoryKind   = "victory"
	relationKind  = "relation"
	proposalKind  = "proposal"
	refusalKind   = "refusal"
)

// Cue is an order that has a name or waits, or the entry of an army that waits.
type Cue struct {
	Name       string `json:"name,omitzero"`
	Line       int    `json:"line,omitzero"`
	Do         string `json:"do,omitzero"`
	Army       string `json:"army,omitzero"`
	Group      string `json:"group,omitzero"`
	Nation     string `json:"nation,omitzero"`
	Technology string `json:"technology,omitzero"`
	Other      string `json:"other,omitzero"`
}

const enterVerb = "enter"

func cueOf(s *scenario.Scenario, id scenario.CueID) Cue {
	cue := s.Script.Cues[id]
	order := cue.Order
	c := Cue{Name: cue.Name, Line: cue.Source.Line, Do: order.Action.Verb()}
	switch {
	case cue.Entry:
		c.Do, c.Army = enterVerb, s.Armies[order.Army].Name
	case order.Action == scenario.Block || order.Action == scenario.Clear:
	case order.Action == scenario.SwitchOn || order.Action == scenario.SwitchOff:
		c.Nation, c.Technology = s.Nations[order.Nation].Name, order.Technology
	case order.Action.IsDiplomatic():
		c.Nation, c.Other = s.Nations[order.Nation].Name, s.Nations[order.Other].Name
	case order.Group != 0:
		c.Group = s.Groups[order.Group-1]
	default:
		c.Army = s.Armies[order.Army].Name
	}
	return c
}

func (c Cue) String() string {
	title := fmt.Sprintf("line %d", c.Line)
	if c.Name != "" {
		title = `"` + c.Name + `"`
	}
	who := c.Army + c.Group + c.Nation
	if who == "" {
		who = "obstacle"
	}
	object := c.Technology
	if c.Other != "" {
		object = "towards " + c.Other
	}
	return fmt.Sprintf("%s: %s (%s)", who, strings.TrimSpace(c.Do+" "+object), title)
}

func eventsOf(s *scenario.Scenario, result sim.Result) []Event {
	events := make([]Event, len(result.Events))
	for i, e := range result.Events {
		event := Event{Tick: e.Tick}
		switch e.Kind {
		case sim.OrderFired:
			event.Kind, event.Cue = orderKind, cueOf(s, e.Cue)
			if when := s.Script.Cues[e.Cue].When; when != nil {
				event.When = when[e.Cause].Test.String()
			}
		case sim.ArmyArrived:
			army := s.Armies[e.Army]
			event.Kind, event.Army, event.Nation = arrivalKind, army.Name, s.Nations[army.Nation].Name
		case sim.BuildingsDestroyed:
			army := s.Armies[e.Army]
			event.Kind, event.Nation = destroyedKind, s.Nations[army.Nation].Name
			event.Building, event.Type, event.Count = army.Name, s.Types[army.Type].Name, e.Count
		case sim.BattleDecided:
			if event.Kind, event.Victory = victoryKind, victoryOf(s, *result.Victory); result.Winner != nil {
				event.Nation = s.Nations[*result.Winner].Name
			}
		default:
			event = dealingOf(s, e)
		}
		events[i] = event
	}
	return events
}

func (e Event) String() string {
	switch e.Kind {
	case relationKind, proposalKind, refusalKind:
		return e.dealingInWords()
	case arrivalKind:
		return e.Army + " enters the field"
	case destroyedKind:
		return fmt.Sprintf("%s loses %s", e.Nation, countedAs(e.Count, e.Type, e.Building))
	case victoryKind:
		if e.Nation == "" {
			return "nobody wins"
		}
		return e.Nation + " wins"
	}
	if e.When == "" {
		return e.Cue.String()
	}
	return fmt.Sprintf("%v, when %s", e.Cue, e.When)
}

func countedAs(count int, kind, name string) string {
	text := console.Count(count) + " " + kind
	if name != "" && name != kind {
		text += " (" + name + ")"
	}
	return text
}

func (o Outcome) log() string {
	rows := [][]string{{"Time", "Tick", "Event"}}
	for i, e := range o.Events {
		switch hidden := len(o.Events) - mostEventsShown; {
		case i < mostEventsShown/2 || i >= mostEventsShown/2+hidden:
			rows = append(rows, []string{clock(e.Tick), console.Count(int(e.Tick)), e.String()})
		case i == mostEventsShown/2:
			rows = append(rows, []string{"", "", console.Count(hidden) + " more, which --json lists"})
		}
	}
	for _, cue := range o.Unfired[:min(len(o.Unfired), mostEventsShown)] {
		rows = append(rows, []string{"never", "", cue.String()})
	}
	if hidden := len(o.Unfired) - mostEventsShown; hidden > 0 {
		rows = append(rows, []string{"never", "", console.Count(hidden) + " more, which --json lists"})
	}
	return console.Table(len(rows[0]), rows)
}
