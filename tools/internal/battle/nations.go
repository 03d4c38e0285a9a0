package battle

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// Tally is a sim.Tally as JSON.
type Tally struct {
	Spawned int `json:"spawned"`
	Alive   int `json:"alive"`
	Dead    int `json:"dead"`
	Kills   int `json:"kills"`
	Routed  int `json:"routed"`
}

func (t Tally) plus(u Tally) Tally {
	return Tally{t.Spawned + u.Spawned, t.Alive + u.Alive, t.Dead + u.Dead, t.Kills + u.Kills, t.Routed + u.Routed}
}

// Nation is how one nation fared.
type Nation struct {
	Name string `json:"name"`
	Tally
	Buildings map[string]int    `json:"buildings"` // those standing, by type
	Relations map[string]string `json:"relations"` // towards each other nation, by name
	Books
}

// Army is how one army fared.
type Army struct {
	Name   string `json:"name"`
	Nation string `json:"nation"`
	Tally
	Unit string `json:"unit"`
	Levy bool   `json:"levy,omitzero"`
}

// Wizard is how a nation of one fared. It has its own events, so that the result's name only its nations.
type Wizard struct {
	Name string `json:"name"`
	Tally
	Relations map[string]string `json:"relations"`
	Events    []Event           `json:"events"`
}

// addSides lists the nations, their armies and the wizards. A levy that never had a unit is no army yet.
func (o *Outcome) addSides(s *scenario.Scenario, result sim.Result) {
	o.Nations, o.Armies, o.Wizards = []Nation{}, []Army{}, []Wizard{}
	for i, nation := range s.Nations {
		id, tally := scenario.NationID(i), Tally(result.Nations[i])
		if nation.Lone {
			events := eventsOf(s, result, func(e sim.Event) bool { return isDealing(e) && (e.From == id || e.To == id) })
			o.Wizards = append(o.Wizards, Wizard{nation.Name, tally, relationsOf(s.Nations, result, id), events})
		} else {
			o.Nations = append(o.Nations, Nation{nation.Name, tally, map[string]int{}, relationsOf(standing.Nations(s), result, id), booksOf(s, result, id)})
		}
	}
	for i, tally := range result.Armies {
		if army := s.Armies[i]; !s.Nations[army.Nation].Lone && (!army.Levy || tally.Spawned > 0) {
			o.Armies = append(o.Armies, Army{army.Name, s.Nations[army.Nation].Name, Tally(tally), s.Types[army.Type].Name, army.Levy})
		}
	}
}
