package benchmark

import (
	"fmt"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// teller shows how far a benchmark has come: a line for each scene, and on a terminal a bar for each run.
type teller struct {
	last bench.Progress
	bar  *console.Progress
}

func newTeller(info gpu.Info, plan Plan) *teller {
	if !plan.Window {
		console.Tell(fmt.Sprintf("Running on %s, through %s.", device.Title(info.Name, info.Software), info.Backend))
	}
	if info.Software && plan.Preset != bench.Presets()[0] && plan.Units == 0 && plan.Ticks == 0 && plan.LastFrame == 0 {
		console.Tell("On a software driver this can take an hour or more. --quick takes a minute or two, and Ctrl-C keeps the scenes so far.")
	}
	return &teller{bar: &console.Progress{}}
}

func (t *teller) tell(p bench.Progress) {
	if p.Scene != t.last.Scene || p.Run != t.last.Run || p.Of != t.last.Of {
		if t.bar.Clear(); p.Scene != t.last.Scene {
			console.Tell("Scene: " + p.Scene)
		}
		t.bar = console.NewProgress(p.Of)
	}
	t.last = p
	t.bar.Show(p.Frame, func() string { return p.Run })
}

func (t *teller) close() { t.bar.Clear() }
