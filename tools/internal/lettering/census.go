package lettering

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// CensusOf returns a caption's lines for wildlife: one for each species or, beside armies, one for all.
func CensusOf(s *scenario.Scenario, census sim.Census) (lines [][]Span) {
	all := 0
	for i, species := range census.Species {
		lines = append(lines, []Span{{Name(s.Wildlife.Species[i].Name) + "  ", Quiet}, {Text: console.Count(species.Alive)}})
		all += species.Alive
	}
	if len(s.Armies) > 0 && len(lines) > 0 {
		return [][]Span{{{"animals  ", Quiet}, {Text: console.Count(all)}}}
	}
	return lines
}
