package battle

import (
	"fmt"
	"io"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

// The first ticks compile shaders and fill caches, so a profile leaves them out.
const warmUp = 10

// profiler times the passes of a battle's ticks and pictures, if its plan asks for that.
type profiler struct {
	plan     Plan
	timers   profile.Timers
	recorder *trace.Recorder // nil if it does not

	ticks        trace.Tally
	first, later trace.Tally // of the pictures, since the first also readies the drawing shaders
}

func newProfiler(b *Battle, d *gpu.Device) (p *profiler, err error) {
	p = &profiler{plan: b.plan}
	if !b.plan.Profile && b.trace == nil {
		return p, nil
	}
	if p.timers, err = profile.CheckTimers(d); err != nil {
		return nil, err
	}
	var out io.Writer
	if b.trace != nil {
		out = b.trace
	}
	p.recorder = trace.Record(d, p.timers, out)
	return p, nil
}

// step runs a tick, after so many others.
func (p *profiler) step(c *Course, ran int) error {
	if p.recorder == nil {
		return c.Step()
	}
	if ran == warmUp { // or the next ticks would be charged with waiting for the earlier ones
		if err := c.World().Device().Finish(); err != nil {
			return err
		}
	}
	warm := ran >= warmUp
	return p.recorder.Time("tick", c.Step, func(f gpu.Frame) {
		if warm {
			p.ticks.Add(f)
		}
	})
}

// draw times a frame of the film, or else the shot. A shot after a film may have another size, so it is only traced.
func (p *profiler) draw(filming bool, draw func() error) error {
	name := "shot"
	if filming {
		name = "frame"
	}
	return p.recorder.Time(name, draw, func(f gpu.Frame) {
		if p.first.Frames == 0 {
			p.first.Add(f)
		} else if filming {
			p.later.Add(f)
		}
	})
}

// wrap completes the trace, and adds what was measured to the outcome.
func (p *profiler) wrap(o *Outcome) error {
	if p.recorder == nil {
		return nil
	}
	if err := p.recorder.Close(); err != nil {
		return err
	}
	if o.Timers, o.Trace = &p.timers, p.plan.Trace; !p.plan.Profile {
		return nil
	}
	o.Passes, o.Tick = passesOf(p.ticks), new(meanOf(p.ticks))
	if p.ticks.Frames == 0 {
		o.warn(fmt.Sprintf("--profile leaves out the first %d ticks, and the run had no more", warmUp))
	}
	drawn := p.later
	if drawn.Frames == 0 {
		drawn = p.first
	}
	if drawn.Frames > 0 {
		o.Drawing = &Drawing{Mean: meanOf(drawn), Cold: p.later.Frames == 0, Passes: passesOf(drawn)}
	}
	return nil
}
