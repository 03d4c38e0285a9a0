package battle

import (
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
)

// stopwatch times a battle's ticks, and leaves out what is done between them.
type stopwatch struct {
	device  *gpu.Device
	since   time.Time
	elapsed time.Duration
	profile *gpu.Profile // nil unless passes are timed
	passes  profile.Costs
}

func (w *stopwatch) start() { w.since = time.Now() }

func (w *stopwatch) step(world *sim.World) error {
	if w.profile == nil {
		return world.Step()
	}
	w.profile.Begin()
	defer w.collect()
	defer w.profile.End()
	return world.Step()
}

func (w *stopwatch) collect() {
	for frame, ok := w.profile.Next(); ok; frame, ok = w.profile.Next() {
		w.passes.Add(frame)
	}
}

// stop first waits for the work that is queued, which is the ticks'.
func (w *stopwatch) stop() error {
	err := w.device.Finish()
	if w.elapsed += time.Since(w.since); w.profile != nil {
		w.collect()
	}
	return err
}
