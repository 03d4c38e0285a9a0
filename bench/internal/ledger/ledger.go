// Package ledger turns a scene's timed frames into its figures.
package ledger

import (
	"cmp"
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/internal/bout"
	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

const (
	// A soak keeps about this many frames in full, and of the rest only their times and the worst.
	mostKept  = 100_000
	worstKept = 100
)

// Ledger takes a scene's frames, a repeat at a time.
type Ledger struct {
	passes  []string
	repeats []report.Repeat
	times   []float64 // of every frame
	sums    sums

	kept   []report.Frame // of every stride-th repeat
	stride int
	worst  []report.Frame // of all repeats

	open     []report.Frame // of the repeat that is running
	openSums sums
	costs    profile.Costs // kept, so that a frame allocates little
}

// sums are over frames, in milliseconds. Those by pass grow as passes appear.
type sums struct {
	cpu, gpu, calls []float64
	swap, alive     float64
}

func (s *sums) reach(passes int) {
	for len(s.cpu) < passes {
		s.cpu, s.gpu, s.calls = append(s.cpu, 0), append(s.gpu, 0), append(s.calls, 0)
	}
}

func (s *sums) add(more sums) {
	s.reach(len(more.cpu))
	for i := range more.cpu {
		s.cpu[i], s.gpu[i], s.calls[i] = s.cpu[i]+more.cpu[i], s.gpu[i]+more.gpu[i], s.calls[i]+more.calls[i]
	}
	s.swap, s.alive = s.swap+more.swap, s.alive+more.alive
}

// Milliseconds returns a time as reports give it.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Add takes the next frame of the repeat that is running.
func (l *Ledger) Add(number, tick int, timed gpu.Frame, work report.Work) {
	l.costs = l.costs[:0]
	l.costs.Add(timed)
	cpu, device := l.costs.Sum()
	f := report.Frame{
		Repeat: len(l.repeats) + 1, Number: number, Tick: tick, Work: work,
		MS: Milliseconds(timed.Time.Length), CPUMS: Milliseconds(cpu), GPUMS: Milliseconds(device),
		Dispatches: timed.Dispatches, Draws: timed.Draws, Barriers: timed.Barriers,
		Uploaded: timed.Uploaded, Downloaded: timed.Downloaded, Copied: timed.Copied,
	}
	for _, span := range timed.Spans {
		if span.Waits {
			f.WaitMS += Milliseconds(span.CPU.Length)
		}
		if span.Waits && span.Name == bout.SwapName {
			l.openSums.swap += Milliseconds(span.CPU.Length)
		}
	}
	for _, cost := range l.costs {
		if !slices.Contains(l.passes, cost.Name) {
			l.passes = append(l.passes, cost.Name)
		}
	}
	l.openSums.reach(len(l.passes))
	l.openSums.alive += float64(work.Alive)
	f.PassCPU, f.PassGPU = make([]float32, len(l.passes)), make([]float32, len(l.passes))
	for _, cost := range l.costs {
		i := slices.Index(l.passes, cost.Name)
		f.PassCPU[i], f.PassGPU[i] = float32(Milliseconds(cost.CPU)), float32(Milliseconds(cost.GPU))
		l.openSums.cpu[i] += Milliseconds(cost.CPU)
		l.openSums.gpu[i] += Milliseconds(cost.GPU)
		l.openSums.calls[i] += float64(cost.Calls)
	}
	l.open = append(l.open, f)
}

// EndRepeat counts the frames since the last call. Those of a repeat that never ends count for nothing.
func (l *Ledger) EndRepeat(began time.Duration, hash string) {
	for _, f := range l.open {
		l.times = append(l.times, f.MS)
	}
	times, _ := report.Summarise(l.times[len(l.times)-len(l.open):])
	l.repeats = append(l.repeats, report.Repeat{Began: began.Seconds(), FrameMS: times, Hash: hash})
	l.sums.add(l.openSums)
	l.keep(l.open)
	l.open, l.openSums = l.open[:0], sums{}
}

// Repeats returns how many have ended.
func (l *Ledger) Repeats() int { return len(l.repeats) }

func slowestFirst(a, b report.Frame) int { return cmp.Compare(b.MS, a.MS) }

func (l *Ledger) skipped(f report.Frame) bool { return (f.Repeat-1)%l.stride != 0 }

func (l *Ledger) keep(frames []report.Frame) {
	l.worst = append(l.worst, frames...)
	slices.SortStableFunc(l.worst, slowestFirst)
	l.worst = slices.Delete(l.worst, min(len(l.worst), worstKept), len(l.worst))
	if l.stride = max(l.stride, 1); len(frames) == 0 || l.skipped(frames[0]) {
		return
	}
	if l.kept = append(l.kept, frames...); len(l.kept) > max(mostKept, 8*len(frames)) {
		l.stride *= 2
		l.kept = slices.DeleteFunc(l.kept, l.skipped)
	}
}

// frames returns those that are kept, in order, each with a time for every pass.
func (l *Ledger) frames() []report.Frame {
	frames := slices.Clone(l.kept)
	for _, f := range l.worst {
		if l.skipped(f) {
			frames = append(frames, f)
		}
	}
	slices.SortFunc(frames, func(a, b report.Frame) int { return cmp.Or(a.Repeat-b.Repeat, a.Number-b.Number) })
	for i := range frames {
		missing := make([]float32, len(l.sums.cpu)-len(frames[i].PassCPU))
		frames[i].PassCPU, frames[i].PassGPU = append(frames[i].PassCPU, missing...), append(frames[i].PassGPU, missing...)
	}
	return frames
}
