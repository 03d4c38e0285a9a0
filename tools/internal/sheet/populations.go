package sheet

import (
	"bufio"
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Populations writes the numbers of each species, and the food on each plant, over time.
type Populations struct {
	out      *bufio.Writer
	wildlife *scenario.Wildlife
}

// NewPopulations starts a file of populations. With no wildlife it gets no rows.
func NewPopulations(out io.Writer, s *scenario.Scenario) *Populations {
	p := &Populations{bufio.NewWriter(out), s.Wildlife}
	_, _ = p.out.WriteString("tick,day,kind,name,alive,eggs,born,died,restocked,pauses,aged,starved,parched,killed,food\n") // Flush reports any failure
	return p
}

// Write adds the rows of one tick.
func (p *Populations) Write(tick scenario.Tick, census sim.Census) error {
	if p.wildlife == nil {
		return p.out.Flush()
	}
	day := appendThousandths(nil, 1000*int64(tick)/int64(p.wildlife.Day))
	for id, n := range census.Species {
		_, _ = fmt.Fprintf(p.out, "%d,%s,species,%s,%d,%d,%d,%d,%d,%d,%d,%d,%d,%d,\n", tick, day, TextCell(p.wildlife.Species[id].Name),
			n.Alive, n.Eggs, n.Born, n.Died, n.Restocked, n.Pauses, n.Aged, n.Starved, n.Parched, n.Killed)
	}
	for id, food := range census.Plants {
		_, _ = fmt.Fprintf(p.out, "%d,%s,plant,%s,,,,,,,,,,,%d\n", tick, day, TextCell(p.wildlife.Plants[id].Name), food)
	}
	return p.out.Flush()
}
