package battle

import (
	"slices"
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

// stopwatch times a battle's ticks, and leaves out what is done between them.
type stopwatch struct {
	device    *gpu.Device
	since     time.Time
	elapsed   time.Duration
	profiling bool
	passes    []gpu.PassTime
}

func (w *stopwatch) start() {
	if w.profiling {
		w.device.StartProfile()
	}
	w.since = time.Now()
}

// profile also times each pass, from now on. The watch must be running.
func (w *stopwatch) profile() {
	w.profiling = true
	w.device.StartProfile()
}

// stop first waits for the work that is queued, which is the ticks'.
func (w *stopwatch) stop() error {
	err := w.device.Finish()
	w.elapsed += time.Since(w.since)
	for _, pass := range w.device.StopProfile() {
		if i := slices.IndexFunc(w.passes, func(p gpu.PassTime) bool { return p.Name == pass.Name }); i >= 0 {
			w.passes[i].Time += pass.Time
		} else {
			w.passes = append(w.passes, pass)
		}
	}
	return err
}
