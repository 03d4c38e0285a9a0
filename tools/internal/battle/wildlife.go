package battle

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Population is a sim.Population as JSON.
type Population struct {
	Alive     int    `json:"alive"`
	Born      int    `json:"born"`
	Died      int    `json:"died"`
	Restocked int    `json:"restocked"`
	Eggs      int    `json:"eggs"`
	Pauses    int    `json:"pauses"`
	Paused    bool   `json:"paused"`
	Deaths    Deaths `json:"deaths"`
}

// Deaths are a species' dead, by cause.
type Deaths struct {
	Aged    int `json:"aged"`
	Starved int `json:"starved"`
	Parched int `json:"parched"`
	Killed  int `json:"killed"`
}

// Crop is what stands on all the plants of one kind.
type Crop struct {
	Food int `json:"food"`
}

func (o *Outcome) addWildlife(wildlife *scenario.Wildlife, census sim.Census) {
	if wildlife == nil {
		return
	}
	o.Wildlife, o.Plants, o.habitat = map[string]Population{}, map[string]Crop{}, wildlife
	for id, p := range census.Species {
		o.Wildlife[wildlife.Species[id].Name] = Population{
			Alive: p.Alive, Born: p.Born, Died: p.Died, Restocked: p.Restocked, Eggs: p.Eggs, Pauses: p.Pauses, Paused: p.Paused,
			Deaths: Deaths{Aged: p.Aged, Starved: p.Starved, Parched: p.Parched, Killed: p.Killed},
		}
	}
	for id, food := range census.Plants {
		o.Plants[wildlife.Plants[id].Name] = Crop{food}
	}
}

// wildlife returns a table of the species and one of the plants, where it has any.
func (o Outcome) wildlife() (tables []string) {
	if o.habitat == nil {
		return nil
	}
	species := [][]string{{"Species", "Alive", "Eggs", "Born", "Died", "Aged", "Starved", "Parched", "Killed", "Restocked", "Pauses"}}
	for _, kind := range o.habitat.Species {
		p, row := o.Wildlife[kind.Name], []string{kind.Name}
		for _, n := range []int{p.Alive, p.Eggs, p.Born, p.Died, p.Deaths.Aged, p.Deaths.Starved, p.Deaths.Parched, p.Deaths.Killed, p.Restocked, p.Pauses} {
			row = append(row, console.Count(n))
		}
		species = append(species, row)
	}
	plants := [][]string{{"Plant", "Food"}}
	for _, kind := range o.habitat.Plants {
		plants = append(plants, []string{kind.Name, console.Count(o.Plants[kind.Name].Food)})
	}
	for _, rows := range [][][]string{species, plants} {
		if len(rows) > 1 {
			tables = append(tables, console.Table(1, rows))
		}
	}
	return tables
}

// span tells how long it ran: in days, if it has only wildlife.
func (o Outcome) span() string {
	if o.habitat == nil || o.hasSides() {
		return clock(o.Ticks) + " of battle"
	}
	return console.Tenths(float64(o.Ticks)/float64(o.habitat.Day)) + " days"
}
