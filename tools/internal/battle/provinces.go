package battle

import (
	"fmt"
	"strings"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

const conquestKind = "province"

// Conquest is the part of an event that only a change of owner has.
type Conquest struct {
	Province string `json:"province,omitzero"`
	Former   string `json:"former,omitzero"`
}

// Province is one on land, and who has it in the end.
type Province struct {
	Name  string  `json:"name"`
	Color string  `json:"color"`
	Owner *string `json:"owner"`
}

func conquestOf(s *scenario.Scenario, e sim.Event) Event {
	event := Event{Tick: e.Tick, Kind: conquestKind, Cue: Cue{Nation: s.Nations[e.From].Name}, Work: Work{At: placeOf(e.At)}, weight: minor}
	if event.Province = e.Subject; e.To != scenario.Unowned {
		event.Former, event.weight = s.Nations[e.To].Name, notable
	}
	return event
}

func (e Event) conquestInWords() string {
	if e.Former == "" {
		return e.Nation + " takes " + e.Province
	}
	return e.Nation + " takes " + e.Province + " from " + e.Former
}

func (o *Outcome) addProvinces(s *scenario.Scenario, owners []scenario.NationID) {
	for id, owner := range owners {
		p := Province{Name: s.Provinces.List[id].Name, Color: s.Provinces.Map.Provinces[id].Color.String()}
		if owner != scenario.Unowned {
			p.Owner = &s.Nations[owner].Name
		}
		if !s.Provinces.List[id].Sea {
			o.Provinces = append(o.Provinces, p)
		}
	}
}

func (o Outcome) territories() string {
	owned, taken, lost := map[string]int{}, map[string]int{}, map[string]int{}
	unowned := 0
	for _, p := range o.Provinces {
		if p.Owner == nil {
			unowned++
		} else {
			owned[*p.Owner]++
		}
	}
	for _, e := range o.Events {
		if e.Kind == conquestKind {
			taken[e.Nation]++
			lost[e.Former]++
		}
	}
	rows := [][]string{{"Provinces", "Owned", "Taken", "Lost"}}
	for _, n := range o.Nations {
		rows = append(rows, []string{n.Name, console.Count(owned[n.Name]), console.Count(taken[n.Name]), console.Count(lost[n.Name])})
	}
	if unowned > 0 {
		rows = append(rows, []string{"(nobody)", console.Count(unowned)})
	}
	return console.Table(1, rows)
}

func (v *Victory) addTerritory(s *scenario.Scenario, terms scenario.Victory) {
	if v.By, v.Provinces = byProvinces, terms.Territory.Count; terms.Terms == scenario.ByTime {
		v.By = byMost
	}
	for _, id := range terms.Territory.Named {
		v.Named = append(v.Named, s.Provinces.List[id].Name)
	}
}

// Territory tells how provinces decided the battle, or returns "".
func (v Victory) Territory() string {
	const mostNamed = 3
	if v.By == byMost {
		return fmt.Sprintf("owning the most provinces after %v s", v.Seconds)
	}
	if v.By != byProvinces {
		return ""
	}
	text := "owning " + console.Counted(max(v.Provinces, len(v.Named)), "province", "provinces")
	if len(v.Named) > 0 && len(v.Named) <= mostNamed {
		text = "owning " + strings.Join(v.Named, ", ")
	}
	if v.Seconds > 0 {
		text += fmt.Sprintf(" for %v s", v.Seconds)
	}
	return text
}
