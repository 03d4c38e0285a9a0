package battle

import (
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

// stopwatch times a battle's ticks, and leaves out what is done between them.
type stopwatch struct {
	device  *gpu.Device
	since   time.Time
	elapsed time.Duration
}

func (w *stopwatch) start() { w.since = time.Now() }

// stop first waits for the work that is queued, which is the ticks'.
func (w *stopwatch) stop() error {
	err := w.device.Finish()
	w.elapsed += time.Since(w.since)
	return err
}
