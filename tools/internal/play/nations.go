package play

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

const mostSwatches = 6 // in one cell; more are counted

// bond is a relation that has a column, while any nation stands in it.
type bond struct {
	relation scenario.Relation
	heading  string
}

var bonds = []bond{{scenario.War, "at war"}, {scenario.Alliance, "allies"}, {scenario.Slavery, "slave of"}}

// nationLines is a table of what each nation has, and whom it fights, helps or serves.
func nationLines(s *scenario.Scenario, ticks float64, has []standing.Nation, between func(a, b scenario.NationID) scenario.Relation) lines {
	nations, table := standing.Nations(s), lines{{{Text: lettering.Clock(ticks)}}}
	for _, nation := range nations {
		table = append(table, []lettering.Span{swatchOf(nation), quiet(lettering.Name(nation.Name))})
	}
	column := func(heading string, cellOf func(nation int) []lettering.Span) {
		table[0] = append(table[0], lettering.Span{Text: lettering.Tab}, quiet(heading))
		for i := range nations {
			table[i+1] = append(append(table[i+1], lettering.Span{Text: lettering.Tab}), cellOf(i)...)
		}
	}
	counts := func(heading string, of func(*standing.Nation) int) {
		column(heading, func(i int) []lettering.Span { return []lettering.Span{{Text: console.Count(of(&has[i]))}} })
	}
	counts("soldiers", func(n *standing.Nation) int { return n.Soldiers })
	counts("workers", func(n *standing.Nation) int { return n.Workers })
	counts("buildings", func(n *standing.Nation) int { return n.Buildings })
	for good, resource := range standing.Resources(s) {
		counts(lettering.Name(resource.Name), func(n *standing.Nation) int { return int(n.Stock[good] / scenario.Whole) })
	}
	if s.Economy != nil {
		column("score", func(i int) []lettering.Span {
			return []lettering.Span{{Text: console.Tenths(float64(has[i].Score) / 1000)}}
		})
	}
	for _, b := range bonds {
		cells := make([][]lettering.Span, len(nations))
		for i := range nations {
			for j, other := range nations {
				if i != j && between(scenario.NationID(i), scenario.NationID(j)) == b.relation {
					cells[i] = append(cells[i], swatchOf(other))
				}
			}
			if len(cells[i]) > mostSwatches {
				cells[i] = []lettering.Span{{Text: console.Count(len(cells[i]))}}
			}
		}
		if slices.ContainsFunc(cells, func(cell []lettering.Span) bool { return cell != nil }) {
			column(b.heading, func(i int) []lettering.Span { return cells[i] })
		}
	}
	return table
}

func swatchOf(nation scenario.Nation) lettering.Span {
	return lettering.Span{Text: lettering.Swatch, Color: lettering.ColorOf(nation)}
}
