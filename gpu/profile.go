package gpu

import "time"

// Timing is how a profile learns the time that the device took.
type Timing string

// The timings.
const (
	Timers Timing = "timers" // from the device's timer queries, read once they are ready
	Fences Timing = "fences" // on the clock, by waiting for the device after each command
)

const (
	transferName, waitName = "transfer", "wait"
	// After a longer pause the device may have run dry, so the next command needs a timestamp of its own to start from.
	longestPause = 50 * time.Microsecond
)

// Profile times the commands between each Begin and End.
type Profile struct {
	device *Device
	timing Timing
	origin time.Time
	stamps stamps

	frame   Frame // the one being queued
	timed   bool  // between Begin and End
	traffic Traffic
	busy    time.Duration // that the frame has spent in commands and waits

	began, ended time.Duration // the last command, on the clock
	worked       time.Duration // this thread's processor time when it began
	unsent       bool          // nothing since the last timestamp has started the device

	queued  []Frame // which Next has yet to return
	lastEnd time.Duration
}

// StartProfile waits for the device, and returns a profile in place of any earlier one. Some
// drivers' timers lie: package bench/profile tests them first.
func (d *Device) StartProfile(timing Timing) *Profile {
	if d.profile != nil {
		d.profile.Stop()
	}
	p := &Profile{device: d, timing: Fences, origin: time.Now()}
	if d.enter() {
		if d.driver.Finish(); timing == Timers && d.driver.Info().Timers {
			p.timing = Timers
			p.stamps.open(d.driver, p.now)
		}
	}
	d.profile = p
	return p
}

// Timing returns the one in use, which is Fences on a device that has no timers.
func (p *Profile) Timing() Timing { return p.timing }

func (p *Profile) now() time.Duration { return time.Since(p.origin) }

// Begin starts a frame.
func (p *Profile) Begin() {
	d := p.device
	if p.timed = d.profile == p && d.enter(); p.timed && p.timing == Fences {
		d.driver.Finish() // or the first command would be charged with what came before the frame
	}
	p.frame = Frame{CPU: Interval{Start: p.now()}, Spans: make([]Span, 0, len(p.frame.Spans)+4)}
	p.traffic, p.busy, p.unsent = d.traffic, 0, false
}

// End ends the frame, and starts the device on it.
func (p *Profile) End() {
	if !p.timed {
		return
	}
	if p.unsent && p.device.enter() {
		p.beginWait()
		p.device.driver.Flush()
		p.endSubmit()
	}
	p.timed = false
	p.frame.CPU.Length = p.now() - p.frame.CPU.Start
	p.frame.Go = p.frame.CPU.Length - p.busy
	p.frame.Traffic = p.device.traffic.since(p.traffic)
	p.queued = append(p.queued, p.frame)
}

// Wait calls a function that waits, such as for the screen, and keeps its time out of Go's.
func (p *Profile) Wait(name string, wait func()) {
	p.beginWait()
	wait()
	p.endWait(name)
}

// Next returns the oldest frame, if the device has finished it. It never waits.
func (p *Profile) Next() (Frame, bool) {
	if len(p.queued) == 0 {
		return Frame{}, false
	}
	f := p.queued[0]
	if p.timing == Timers && (!p.device.enter() || !p.stamps.resolve(f.Spans)) {
		return Frame{}, false
	}
	p.queued = p.queued[1:]
	end := max(f.CPU.End(), p.lastEnd)
	for _, span := range f.Spans {
		end = max(end, span.GPU.End())
	}
	f.Time.Start = max(f.CPU.Start, p.lastEnd)
	f.Time.Length, p.lastEnd = end-f.Time.Start, end
	return f, true
}

// Stop ends any frame and waits for the device, after which Next has all the frames that are left.
func (p *Profile) Stop() {
	if p.End(); p.device.profile != p {
		return
	}
	if p.device.profile = nil; p.device.enter() && p.timing == Timers {
		p.stamps.drain()
	}
}

// The device calls what follows around each command and each wait, with or without a profile.

func (p *Profile) active() bool { return p != nil && p.timed }

func (p *Profile) begin() {
	if !p.active() {
		return
	}
	if p.began = p.now(); p.timing == Fences {
		p.worked = threadTime()
	} else if !p.unsent || p.began-p.ended > longestPause {
		p.stamps.add()
	}
}

func (p *Profile) end(name string) {
	if !p.active() {
		return
	}
	span := Span{Name: name, CPU: Interval{Start: p.began}}
	if p.timing == Timers {
		span.stamp, p.unsent = p.stamps.add(), true
		p.ended = p.now()
		span.CPU.Length = p.ended - p.began
	} else {
		// A software driver may do the work before the call returns, so the clock would count it twice.
		worked := threadTime() - p.worked
		span.CPU.Length = min(worked, p.now()-p.began)
		p.device.driver.Finish()
		p.ended = p.now()
		span.GPU = Interval{p.began, p.ended - p.began}
	}
	p.busy += p.ended - p.began
	p.frame.Spans = append(p.frame.Spans, span)
}

func (p *Profile) beginWait() {
	if p.active() {
		p.began = p.now()
	}
}

func (p *Profile) endWait(name string) {
	if p.active() {
		waited := Interval{p.began, p.now() - p.began}
		p.busy += waited.Length
		p.frame.Spans = append(p.frame.Spans, Span{Name: name, Waits: true, CPU: waited})
		p.ended = 0 // as after a long pause
	}
}

// endSubmit ends, after beginWait, a call that started the device on all that is queued.
func (p *Profile) endSubmit() {
	if p.active() {
		p.endWait("submit")
		p.frame.Spans[len(p.frame.Spans)-1].Waits, p.unsent = false, false
	}
}
