package trace

import (
	"io"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

// Recorder times pieces of work as the frames of a profile, in the way that the device's timers
// allow, and perhaps writes them to a trace. A nil Recorder only does the work.
type Recorder struct {
	profile *gpu.Profile
	writer  *Writer
	queued  []piece
}

// piece is work that the device may not have finished.
type piece struct {
	name string
	done func(gpu.Frame)
}

// Record starts a profile of a device. With a nil output there is no trace.
func Record(d *gpu.Device, timers profile.Timers, out io.Writer) *Recorder {
	r := &Recorder{profile: d.StartProfile(timers.Timing)}
	if out != nil {
		r.writer = New(out, device.Title(d.Info().Name, d.Info().Software), timers)
	}
	return r
}

// Time does some work. Once the device has finished it, this or a later call passes its frame to done.
func (r *Recorder) Time(name string, work func() error, done func(gpu.Frame)) error {
	if r == nil {
		return work()
	}
	r.profile.Begin()
	err := work()
	if r.profile.End(); err != nil {
		return err
	}
	r.queued = append(r.queued, piece{name, done})
	if r.Collect(); r.writer != nil {
		return r.writer.err
	}
	return nil
}

// Wait calls a function that waits, and keeps its time out of Go's.
func (r *Recorder) Wait(name string, wait func()) {
	if r == nil {
		wait()
		return
	}
	r.profile.Wait(name, wait)
}

// Collect passes on the frames that the device has finished, and reports whether that was all. It never waits.
func (r *Recorder) Collect() bool {
	for len(r.queued) > 0 {
		frame, ok := r.profile.Next()
		if !ok {
			return false
		}
		p := r.queued[0]
		if r.queued = r.queued[1:]; r.writer != nil {
			r.writer.Frame(p.name, frame)
		}
		p.done(frame)
	}
	return true
}

// Close waits for the device, passes on the last frames and ends the trace.
func (r *Recorder) Close() error {
	if r == nil {
		return nil
	}
	r.profile.Stop()
	if r.Collect(); r.writer == nil {
		return nil
	}
	return r.writer.Close()
}
