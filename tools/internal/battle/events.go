package battle

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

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
	Work
	Conquest

	weight weight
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

	builtKind       = "built"
	trainedKind     = "trained"
	researchedKind  = "researched"
	exhaustedKind   = "exhausted"
	workRefusalKind = "work_refusal"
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
	Unit       string `json:"unit,omitzero"`
	Resource   string `json:"resource,omitzero"`
	Skill      string `json:"skill,omitzero"`
}

const enterVerb = "enter"

func cueOf(s *scenario.Scenario, id scenario.CueID) Cue {
	cue := s.Script.Cues[id]
	order := cue.Order
	c := Cue{Name: cue.Name, Line: cue.Source.Line, Do: order.Action.Verb(), Unit: order.Unit, Resource: order.Resource, Skill: order.Skill}
	switch {
	case cue.Entry:
		c.Do, c.Army = enterVerb, s.Armies[order.Army].Name
	case order.Action == scenario.Block || order.Action == scenario.Clear:
	case order.Action.IsDiplomatic():
		c.Nation, c.Other = s.Nations[order.Nation].Name, s.Nations[order.Other].Name
	case order.Action.IsNational():
		c.Nation, c.Technology = s.Nations[order.Nation].Name, order.Technology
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
	object := cmp.Or(c.Technology, c.Unit, c.Resource, c.Skill)
	if c.Other != "" {
		object = "towards " + c.Other
	}
	return fmt.Sprintf("%s: %s (%s)", who, strings.TrimSpace(c.Do+" "+object), title)
}

func eventsOf(s *scenario.Scenario, result sim.Result, wanted func(sim.Event) bool) []Event {
	events := []Event{}
	for _, e := range result.Events {
		switch {
		case !wanted(e):
		case e.Kind == sim.BattleDecided:
			event := Event{Tick: e.Tick, Kind: victoryKind, Victory: victoryOf(s, *result.Victory)}
			if result.Winner != nil {
				event.Nation = s.Nations[*result.Winner].Name
			}
			events = append(events, event)
		default:
			events = append(events, EventOf(s, e))
		}
	}
	return events
}

// EventOf takes any but the verdict.
func EventOf(s *scenario.Scenario, e sim.Event) Event {
	event := Event{Tick: e.Tick}
	switch e.Kind {
	case sim.OrderFired:
		event.Kind, event.Cue = orderKind, cueOf(s, e.Cue)
		if when := s.Script.Cues[e.Cue].When; when != nil {
			event.When = when[e.Condition].Test.String()
		}
	case sim.ArmyArrived:
		army := s.Armies[e.Army]
		event.Kind, event.Army, event.Nation = arrivalKind, army.Name, s.Nations[army.Nation].Name
	case sim.BuildingsDestroyed:
		army := s.Armies[e.Army]
		event.Kind, event.Nation = destroyedKind, s.Nations[army.Nation].Name
		event.Building, event.Type, event.Count = army.Name, s.Types[army.Type].Name, e.Count
		if army.Levy {
			event.weight = minor
		}
	case sim.BuildingFinished, sim.FormationTrained, sim.TechnologyLearned, sim.DepositExhausted, sim.WorkRefused:
		event = workOf(s, e)
	case sim.ProvinceTaken:
		event = conquestOf(s, e)
	default:
		event = dealingOf(s, e)
	}
	return event
}

func (e Event) String() string {
	switch e.Kind {
	case relationKind, proposalKind, refusalKind:
		return e.dealingInWords()
	case builtKind, trainedKind, researchedKind, exhaustedKind, workRefusalKind:
		return e.workInWords()
	case conquestKind:
		return e.conquestInWords()
	case arrivalKind:
		return e.Army + " enters the field"
	case destroyedKind:
		if e.Building == e.Nation+" "+e.Type { // as a levy is named
			return fmt.Sprintf("%s loses %s", e.Nation, countedAs(e.Count, e.Type, ""))
		}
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
