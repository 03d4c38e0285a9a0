package sheet

import (
	"bufio"
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Casualties writes each army's losses over time.
type Casualties struct {
	out    *bufio.Writer
	armies []scenario.Army
}

// NewCasualties starts a file of casualties.
func NewCasualties(out io.Writer, s *scenario.Scenario) *Casualties {
	c := &Casualties{bufio.NewWriter(out), s.Armies}
	_, _ = c.out.WriteString("tick,army,alive,dead,kills\n") // Flush reports any failure
	return c
}

// Write adds the rows of one tick, from a tally for each army. Buildings have none, nor has a levy until its first unit.
func (c *Casualties) Write(tick scenario.Tick, tallies []sim.Tally) error {
	for i, tally := range tallies {
		if army := &c.armies[i]; army.Site != nil || army.Levy && tally.Spawned == 0 {
			continue
		}
		_, _ = fmt.Fprintf(c.out, "%d,%s,%d,%d,%d\n", tick, TextCell(c.armies[i].Name), tally.Alive, tally.Dead, tally.Kills)
	}
	return c.out.Flush()
}
