package sheet

import (
	"bufio"
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// Nations writes each nation's army, score and stocks over time.
type Nations struct {
	out       *bufio.Writer
	nations   []scenario.Nation
	resources int
}

// NewNations starts a file of nations. A resource's columns have a prefix, since one may be named "score".
func NewNations(out io.Writer, s *scenario.Scenario) *Nations {
	resources := standing.Resources(s)
	n := &Nations{bufio.NewWriter(out), s.Nations, len(resources)}
	header := "tick,nation,soldiers,workers,buildings,dead,kills,score"
	for _, prefix := range []string{"stock_", "collected_"} {
		for _, resource := range resources {
			header += "," + TextCell(prefix+resource.Name)
		}
	}
	_, _ = n.out.WriteString(header + "\n") // Flush reports any failure
	return n
}

// Write adds the rows of one tick.
func (n *Nations) Write(tick scenario.Tick, nations []standing.Nation) error {
	for i, has := range nations {
		row := fmt.Appendf(nil, "%d,%s,%d,%d,%d,%d,%d,", tick, TextCell(n.nations[i].Name), has.Soldiers, has.Workers, has.Buildings, has.Dead, has.Kills)
		row = appendThousandths(row, has.Score)
		for _, goods := range []scenario.Goods{has.Stock, has.Collected} {
			for _, amount := range goods[:n.resources] {
				row = appendThousandths(append(row, ','), int64(amount))
			}
		}
		_, _ = n.out.Write(append(row, '\n'))
	}
	return n.out.Flush()
}
