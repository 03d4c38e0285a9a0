package sweep

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// Survival is how a species fared in a combination's runs.
type Survival struct {
	Name          string  `json:"name"`
	MeanAlive     float64 `json:"mean_alive"`
	Fewest        int     `json:"fewest"`
	Most          int     `json:"most"`
	MeanBorn      float64 `json:"mean_born"`
	MeanRestocked float64 `json:"mean_restocked"`
}

// herd sums a species over runs.
type herd struct{ alive, fewest, most, born, restocked int }

func (h *herd) add(p battle.Population, first bool) {
	if first {
		h.fewest = p.Alive
	}
	*h = herd{h.alive + p.Alive, min(h.fewest, p.Alive), max(h.most, p.Alive), h.born + p.Born, h.restocked + p.Restocked}
}

func (t *tally) survivals() []Survival {
	all := []Survival{}
	for i, h := range t.herds {
		all = append(all, Survival{t.Species[i], t.mean(h.alive), h.fewest, h.most, t.mean(h.born), t.mean(h.restocked)})
	}
	return all
}

func speciesOf(s *scenario.Scenario) (names []string) {
	if s.Wildlife != nil {
		for _, species := range s.Wildlife.Species {
			names = append(names, species.Name)
		}
	}
	return names
}

// species returns those of all combinations, each name once.
func (d *design) species() (all []string) {
	for _, c := range d.Combinations {
		for _, name := range c.Species {
			if !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
	}
	return all
}

// HasSpecies reports whether any combination has one.
func (o Outcome) HasSpecies() bool {
	return slices.ContainsFunc(o.Combinations, func(s Summary) bool { return len(s.Species) > 0 })
}

// OnlyWildlife reports whether it has species, and no nation that could win.
func (o Outcome) OnlyWildlife() bool {
	return o.HasSpecies() && !slices.ContainsFunc(o.Combinations, func(s Summary) bool { return len(s.Nations) > 0 })
}

var survivalHeadings = []string{"Species", "Mean survivors", "Fewest", "Most", "Mean born", "Mean restocked"}

func (s Summary) survivalRows() (rows [][]string) {
	for _, v := range s.Species {
		rows = append(rows, []string{v.Name, console.Tenths(v.MeanAlive), console.Count(v.Fewest), console.Count(v.Most), console.Tenths(v.MeanBorn), console.Tenths(v.MeanRestocked)})
	}
	return rows
}
