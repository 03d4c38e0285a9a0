package sheet

import (
	"bufio"
	"io"
	"strconv"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const tracksBuffer = 1 << 20

// Tracks writes where the living units are. A frame may have millions of rows, so none allocates.
type Tracks struct {
	out    *bufio.Writer
	armies []string // each one's nation, army and unit cells, between commas; none for buildings, which come last
}

// NewTracks starts a file of tracks.
func NewTracks(out io.Writer, s *scenario.Scenario) *Tracks {
	t := &Tracks{out: bufio.NewWriterSize(out, tracksBuffer)}
	for _, army := range s.Armies {
		if army.Site != nil {
			break
		}
		nation, unit := s.Nations[army.Nation].Name, s.Types[army.Type].Name
		t.armies = append(t.armies, ","+TextCell(nation)+","+TextCell(army.Name)+","+TextCell(unit)+",")
	}
	_, _ = t.out.WriteString("tick,id,nation,army,unit,x,y,health,state,level\n") // Flush reports any failure
	return t
}

// Write adds the rows of one tick.
func (t *Tracks) Write(tick scenario.Tick, units []sim.Unit) error {
	row := append(strconv.AppendUint(nil, uint64(tick), 10), ',')
	start := len(row)
	for _, unit := range units {
		if int(unit.Army) >= len(t.armies) {
			continue
		}
		row = append(strconv.AppendUint(row[:start], uint64(unit.ID), 10), t.armies[unit.Army]...)
		row = append(appendThousandths(row, int64(unit.Position.X)), ',')
		row = append(appendThousandths(row, int64(unit.Position.Y)), ',')
		row = append(appendThousandths(row, int64(unit.Health)), ',')
		row = append(append(row, unit.State.String()...), ',')
		row = append(strconv.AppendInt(row, int64(unit.Level), 10), '\n')
		if _, err := t.out.Write(row); err != nil {
			return err
		}
	}
	return t.out.Flush()
}
