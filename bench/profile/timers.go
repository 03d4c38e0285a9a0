package profile

import (
	"fmt"
	"math"
	"time"

	"github.com/myriad-sim/myriad/gpu"
)

// Timers is what a test of a device's timers found.
type Timers struct {
	Timing gpu.Timing `json:"timing"`  // the one to use
	Reason string     `json:"finding"` // a sentence for people
}

const (
	// A test is long enough to dwarf the time that it takes to start a device and to hear back.
	testLength = 8 * time.Millisecond
	tries      = 4
	// The clock also counts that time, and whatever else the machine was doing.
	leastShare, mostShare = 0.75, 1.05
)

// CheckTimers holds a device's timers against the clock, on a dispatch and, if it draws, on a draw.
// It ends any profile of that device.
func CheckTimers(d *gpu.Device) (Timers, error) {
	p := d.StartProfile(gpu.Timers)
	if p.Stop(); p.Timing() != gpu.Timers {
		return Timers{gpu.Fences, "The device has no timers, so each pass is timed between fences, which slows a run."}, d.Err()
	}
	var first reading
	for _, newLoad := range []func(*gpu.Device) (*load, error){newDispatchLoad, newDrawLoad} {
		l, err := newLoad(d)
		if err != nil {
			return Timers{}, err
		}
		if l == nil {
			continue
		}
		r := l.test()
		l.close()
		if !r.honest() {
			return Timers{gpu.Fences, fmt.Sprintf("The timers lie: %s. Each pass is timed between fences instead, which slows a run.", r)}, d.Err()
		}
		if first.clock == 0 {
			first = r
		}
	}
	return Timers{gpu.Timers, fmt.Sprintf("The timers agree with the clock: %s.", first)}, d.Err()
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

// test returns the truest of a few readings, since a busy machine can spoil any one.
func (l *load) test() reading {
	amount, best := l.amountFor(testLength), reading{}
	for try := 0; try < tries && !best.honest(); try++ {
		if r := l.read(amount); try == 0 || math.Abs(r.share()-1) < math.Abs(best.share()-1) {
			best = r
		}
	}
	return best
}

// read follows the long command with a short one, to catch a driver that charges the wrong one.
func (l *load) read(amount int) reading {
	p := l.set.Device.StartProfile(gpu.Timers)
	began := time.Now()
	p.Begin()
	l.run(amount)
	l.run(1)
	p.Stop()
	r := reading{command: l.command, clock: time.Since(began)}
	if frame, ok := p.Next(); ok && len(frame.Spans) > 0 {
		r.timer = frame.Spans[0].GPU.Length
	}
	return r
}
