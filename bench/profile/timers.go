package profile

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/load"
	"github.com/myriad-sim/myriad/gpu"
)

// Timers is what a test of a device's timers found.
type Timers struct {
	Timing gpu.Timing `json:"timing"`  // the one to use
	Reason string     `json:"finding"` // a sentence for people
}

const (
	tries = 4
	// The clock also counts the time to start the device and to hear back, and whatever else the machine was doing.
	leastShare, mostShare = 0.75, 1.05
)

// CheckTimers holds a device's timers against the clock, on a dispatch and, if it draws, on a draw.
// It ends any profile of that device.
func CheckTimers(d *gpu.Device) (Timers, error) {
	p := d.StartProfile(gpu.Timers)
	if p.Stop(); p.Timing() != gpu.Timers {
		return Timers{gpu.Fences, "The device has no timers, so each pass is timed between fences, which slows a run."}, d.Err()
	}
	var readings []reading
	for _, newLoad := range []func(*gpu.Device) (*load.Load, error){load.OfDispatches, load.OfDraws} {
		l, err := newLoad(d)
		if err != nil {
			return Timers{}, err
		}
		if l != nil {
			amount := l.Long()
			readings = append(readings, truest(func() reading { return read(d, l, amount) }))
			l.Close()
		}
	}
	return judge(readings), d.Err()
}

func judge(readings []reading) Timers {
	for _, r := range readings {
		if !r.honest() {
			return Timers{gpu.Fences, fmt.Sprintf("The timers lie: %s. Each pass is timed between fences instead, which slows a run.", r)}
		}
	}
	return Timers{gpu.Timers, fmt.Sprintf("The timers agree with the clock: %s.", readings[0])}
}

// reading is one command, timed in both ways.
type reading struct {
	command      string
	timer, clock time.Duration
}

func (r reading) share() float64 { return float64(r.timer) / float64(max(r.clock, 1)) }

func (r reading) honest() bool { return r.share() >= leastShare && r.share() <= mostShare }

func (r reading) String() string {
	return fmt.Sprintf("they gave %.3f ms for a %s that took %.3f ms", r.timer.Seconds()*1000, r.command, r.clock.Seconds()*1000)
}

// truest takes up to a few readings, since a busy machine can spoil any one.
func truest(read func() reading) (best reading) {
	for try := 0; try < tries && !best.honest(); try++ {
		if r := read(); try == 0 || math.Abs(r.share()-1) < math.Abs(best.share()-1) {
			best = r
		}
	}
	return best
}

// read follows the long command with a short one, to catch a driver that charges the wrong one.
func read(d *gpu.Device, l *load.Load, amount int) reading {
	p := d.StartProfile(gpu.Timers)
	began := time.Now()
	p.Begin()
	l.Run(amount)
	l.Run(1)
	p.Stop()
	r := reading{command: l.Command, clock: time.Since(began)}
	if frame, ok := p.Next(); ok && len(frame.Spans) > 0 {
		r.timer = frame.Spans[0].GPU.Length
	}
	return r
}
