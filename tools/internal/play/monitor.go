package play

import (
	"errors"
	"io"
	"runtime/metrics"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/trace"
)

const (
	refreshTime = 300 * time.Millisecond
	// Once the picture stands still, its counts are read this soon.
	restingTime = 60 * time.Millisecond
)

// monitor measures ticks and frames, for the profiler's panel and for a trace. With neither it does nothing.
type monitor struct {
	world    *sim.World
	renderer *render.Renderer
	timers   profile.Timers  // zero until they are first needed
	recorder *trace.Recorder // nil while nothing is measured
	tracing  bool
	gauge    *gauge // nil while the panel is hidden
}

// gauge is what the monitor gathers while the panel shows.
type gauge struct {
	census  *profile.Census
	reading *reading // replaced at each refresh, and never changed
	due     time.Time

	bars          []bar
	open          bar // the ticks since the last frame
	ticks, frames trace.Tally
	lastTick      scenario.Tick

	// Frames so far: that were queued, that the device has finished, and that came before the last count.
	queued, finished, counted int
	pending                   func() (counts, error) // the last count, until it is read
}

// bar is the time of a frame, with the ticks that it ran.
type bar struct{ ticks, drawing, cpu time.Duration }

type counts struct {
	phases profile.Phases
	drawn  render.Counts
}

// reading is all that the panel says.
type reading struct {
	bars          []bar
	ticks, frames trace.Tally // the latest that there were
	lastTick      scenario.Tick
	counts        *counts // nil until the first has come back
	device, heap  int64   // bytes
	timing        gpu.Timing
}

func (m *monitor) record(out io.Writer) (err error) {
	d := m.world.Device()
	if m.timers.Timing == "" {
		if m.timers, err = profile.CheckTimers(d); err != nil {
			return err
		}
	}
	m.recorder, m.tracing = trace.Record(d, m.timers, out), out != nil
	return nil
}

// toggle shows or hides the panel.
func (m *monitor) toggle() error {
	if m.gauge != nil {
		m.gauge.census.Close()
		if m.gauge = nil; m.tracing {
			return nil
		}
		return m.close()
	}
	census, err := profile.NewCensus(m.world)
	if err != nil {
		return err
	}
	if !m.tracing {
		if err := m.record(nil); err != nil {
			census.Close()
			return err
		}
	}
	m.gauge = &gauge{census: census, reading: m.read(reading{})}
	return nil
}

// close ends the measuring, and any trace.
func (m *monitor) close() error {
	if m.gauge != nil {
		m.gauge.census.Close()
	}
	recorder := m.recorder
	m.gauge, m.recorder = nil, nil
	return recorder.Close()
}

// adopt goes on with another world. The counts that were on their way are the old one's.
func (m *monitor) adopt(world *sim.World, renderer *render.Renderer) error {
	if m.world, m.renderer = world, renderer; m.gauge == nil {
		return nil
	}
	census, err := profile.NewCensus(world)
	if err == nil {
		m.gauge.census.Close()
		m.gauge.census, m.gauge.pending = census, nil
	}
	return err
}

// tick measures a step, which reports whether it ran a tick.
func (m *monitor) tick(step func() (bool, error)) error {
	g, tick, ran := m.gauge, m.world.Tick()+1, false
	run := func() (err error) {
		ran, err = step()
		return err
	}
	return m.recorder.Time("tick", run, func(f gpu.Frame) {
		if g != nil && ran {
			cpu, device := timesOf(f)
			g.ticks.Add(f)
			g.open.ticks, g.open.cpu, g.lastTick = g.open.ticks+device, g.open.cpu+cpu, tick
		}
	})
}

func (m *monitor) frame(draw func() error) error {
	g := m.gauge
	if g != nil {
		g.queued++
	}
	return m.recorder.Time("frame", draw, func(f gpu.Frame) {
		if g != nil {
			cpu, device := timesOf(f)
			g.frames.Add(f)
			g.bars = append(g.bars[max(len(g.bars)+1-graphBars, 0):], bar{g.open.ticks, device, g.open.cpu + cpu})
			g.open, g.finished = bar{}, g.finished+1
		}
	})
}

func timesOf(f gpu.Frame) (cpu, device time.Duration) {
	var costs profile.Costs
	costs.Add(f)
	return costs.Sum()
}

// reading returns nil while the panel is hidden.
func (m *monitor) reading() *reading {
	if m.gauge == nil {
		return nil
	}
	return m.gauge.reading
}

// wake returns when refresh next has work, or the zero time if it has none until a frame is drawn.
func (m *monitor) wake() time.Time {
	if g := m.gauge; g != nil && (g.pending != nil || g.counted < g.queued) {
		return g.due
	}
	return time.Time{}
}

// refresh makes a new reading if one is due, and reports whether it did. Resting says that no frame is on its way.
func (m *monitor) refresh(now time.Time, resting bool) (bool, error) {
	g := m.gauge
	if g == nil || g.queued == 0 {
		return false, nil
	}
	if g.counted < g.queued && (resting || g.pending == nil) {
		m.count()
		if resting {
			g.due = now.Add(restingTime)
		}
	}
	if g.pending == nil || now.Before(g.due) {
		return false, nil
	}
	// A count is read only once the device has finished a later frame, or has had time to run dry.
	if idle := m.recorder.Collect() && resting; !idle && g.finished <= g.counted {
		g.due = now.Add(restingTime)
		return false, nil
	}
	counted, err := g.pending()
	next := *g.reading
	if g.ticks.Frames > 0 {
		next.ticks, next.lastTick = g.ticks, g.lastTick
	}
	if g.frames.Frames > 0 {
		next.frames = g.frames
	}
	next.bars, next.counts = slices.Clone(g.bars), &counted
	g.reading, g.pending, g.ticks, g.frames, g.due = m.read(next), nil, trace.Tally{}, trace.Tally{}, now.Add(refreshTime)
	return true, err
}

func (m *monitor) count() {
	phases, drawn := m.gauge.census.Count(), m.renderer.Count()
	m.gauge.counted, m.gauge.pending = m.gauge.queued, func() (counts, error) {
		p, phasesErr := phases()
		d, drawnErr := drawn()
		return counts{p, d}, errors.Join(phasesErr, drawnErr)
	}
}

// read completes a reading with what needs no device. Unlike runtime.ReadMemStats, it stops no goroutine.
func (m *monitor) read(r reading) *reading {
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	r.device, r.heap, r.timing = m.world.Device().Allocated(), int64(heap[0].Value.Uint64()), m.timers.Timing
	return &r
}
