package battle

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Building is how those of one [[building]] fared, or all of one type that a nation has built.
type Building struct {
	Name      string `json:"name"`
	Nation    string `json:"nation"`
	Type      string `json:"type"`
	Built     int    `json:"built"`
	Standing  int    `json:"standing"`
	Destroyed int    `json:"destroyed"`
	Kills     int    `json:"kills"`
}

// addBuildings lists them, and gives each nation those that stand. A type that it has lost counts 0.
func (o *Outcome) addBuildings(s *scenario.Scenario, buildings []sim.BuildingTally) {
	o.Buildings = []Building{}
	for _, b := range buildings {
		army, built := s.Armies[b.Army], b.Standing+b.Destroyed
		if s.Nations[army.Nation].Lone || army.Levy && built == 0 {
			continue
		}
		nation, kind := &o.Nations[army.Nation], s.Types[army.Type].Name
		nation.Buildings[kind] += b.Standing
		o.Buildings = append(o.Buildings, Building{army.Name, nation.Name, kind, built, b.Standing, b.Destroyed, b.Kills})
	}
}

// buildings sums them by nation and type, since a town has many.
func (o Outcome) buildings() string {
	rows := [][]string{{"Buildings", "Built", "Standing", "Destroyed", "Kills"}}
	for _, nation := range o.Nations {
		var kinds []string
		sums := map[string]Building{}
		for _, b := range o.Buildings {
			if b.Nation != nation.Name {
				continue
			}
			sum, known := sums[b.Type]
			if !known {
				kinds = append(kinds, b.Type)
			}
			sums[b.Type] = Building{Built: sum.Built + b.Built, Standing: sum.Standing + b.Standing, Destroyed: sum.Destroyed + b.Destroyed, Kills: sum.Kills + b.Kills}
		}
		if kinds != nil {
			rows = append(rows, []string{nation.Name})
		}
		for _, kind := range kinds {
			sum := sums[kind]
			rows = append(rows, []string{"  " + kind, console.Count(sum.Built), console.Count(sum.Standing), console.Count(sum.Destroyed), console.Count(sum.Kills)})
		}
	}
	return console.Table(1, rows)
}
