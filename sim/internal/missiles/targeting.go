package missiles

import (
	"math"
	"math/bits"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	noArmy       = math.MaxUint32
	fewestBlocks = 16_384
)

// targeting is the passes by which shooters pick their targets.
type targeting struct {
	world               system.World
	list                *pass.Roll
	aims, chart, hunted *gpu.Buffer
	armies              []uint32 // that each group hunts, as uploaded
	mark, lookout, seek *gpu.Program
}

// blocksFor returns the size of the chart's table of blocks, which follows the units and not the map.
func blocksFor(slots int) int { return 1 << bits.Len(uint(max(slots/4, fewestBlocks)-1)) }

func newTargeting(w system.World, list *pass.Roll) *targeting {
	set := w.Set
	set.Buffer("seekers", twin.SizeOfSeeker*w.Store.InTurn(twin.SearchPeriod))
	t := &targeting{
		world:  w,
		list:   list,
		aims:   pass.Zeroed(set, "shooterAims", twin.SizeOfAim*w.Store.Slots),
		chart:  set.Buffer("targetChart", 4*twin.ChartLayers*(twin.Districts+blocksFor(w.Store.Slots))),
		hunted: pass.Zeroed(set, "huntedArmies", 4*w.Staff.Commands()),
		armies: make([]uint32, w.Staff.Commands()),
	}
	t.mark, t.lookout, t.seek = pass.New(set, "chart"), list.Pass("lookout"), list.Pass("seek")
	return t
}

// pick lets the shooters whose turn it is choose. It reads the grid.
func (t *targeting) pick() {
	t.followOrders()
	t.chart.Fill(0)
	t.mark.Dispatch(t.world.Store.Slots, nil)
	t.list.Fill(t.lookout, t.world.Store.InTurn(twin.SearchPeriod))
	t.list.Call(t.seek)
}

func (t *targeting) followOrders() {
	changed := false
	for group, was := range t.armies {
		t.armies[group] = noArmy
		if army, hunts := t.world.Staff.HuntedBy(group); hunts {
			t.armies[group] = uint32(army)
		}
		changed = changed || t.armies[group] != was
	}
	if changed {
		t.hunted.Write(0, gpu.Bytes(t.armies))
	}
}
