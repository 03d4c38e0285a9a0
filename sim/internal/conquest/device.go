package conquest

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// device is the map and the count of its soldiers. The count stays until the next, so every report has the last.
type device struct {
	slots, nations int
	garrisons      *gpu.Buffer
	buffers        []*gpu.Buffer // all of them
	reported       *report.Attachment
	occupy         pass.With[twin.OccupyParams]
}

func newDevice(w system.World) device {
	s, m := w.Scenario, w.Scenario.Provinces.Map
	var runs []uint32
	rows := []uint32{0}
	for y := range m.Height {
		for run := range m.Row(y) {
			runs = append(runs, uint32(run.To)<<twin.RunBits|uint32(run.ID))
		}
		rows = append(rows, uint32(len(runs)))
	}
	// Rounded up, so that a place on the line between two pixels is in the later, as it is for Go.
	density := func(pixels int, side navmesh.Length) uint32 { return uint32((pixels<<32 + int(side) - 1) / int(side)) }
	grid := twin.ProvinceGrid{
		Density: [2]uint32{density(m.Width, s.Map.Size.X), density(m.Height, s.Map.Size.Y)},
		Last:    [2]uint32{uint32(m.Width - 1), uint32(m.Height - 1)},
	}
	d := device{slots: w.Store.Slots, nations: len(s.Nations)}
	d.garrisons = pass.Zeroed(w.Set, "garrisons", 4*len(m.Provinces)*max(d.nations, 1))
	d.buffers = []*gpu.Buffer{
		d.garrisons, w.Set.Table("occupiers", gpu.Bytes(occupiers(s))), w.Set.Table("provinceGrid", gpu.BytesOf(&grid)),
		w.Set.Table("provinceRows", gpu.Bytes(rows)), w.Set.Table("provinceRuns", gpu.Bytes(runs)),
	}
	d.reported, d.occupy = report.Attach[uint32](w.Reports, "garrisons"), pass.Taking[twin.OccupyParams](pass.New(w.Set, "occupy"))
	return d
}

// occupiers marks the armies that can fight, and are neither buildings, workers nor lone wanderers.
func occupiers(s *scenario.Scenario) []uint32 {
	marks := make([]uint32, len(s.Armies))
	for id, army := range s.Armies {
		if t := &s.Types[army.Type]; !t.IsBuilding() && !t.IsWorker() && t.Fights() && !s.Nations[army.Nation].Lone {
			marks[id] = 1
		}
	}
	return marks
}

func (d *device) count() {
	d.garrisons.Fill(0)
	d.occupy.Run(d.slots, twin.OccupyParams{Nations: uint32(d.nations)})
}
