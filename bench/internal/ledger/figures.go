package ledger

import (
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
)

// Fill gives a scene its figures, from the repeats that have ended.
func (l *Ledger) Fill(s *report.Scene, timing gpu.Timing) {
	s.Passes, s.Spikes, s.Repeats = []report.Pass{}, []report.Spike{}, append([]report.Repeat{}, l.repeats...)
	s.CPUMS, s.GPUMS = 0, 0
	frames := float64(len(l.times))
	if frames == 0 {
		return
	}
	s.FrameMS, s.FPS = report.Summarise(l.times)
	s.Spread = report.SpreadOf(l.repeats)
	s.UnitsPerSecond = l.sums.alive / frames * s.FPS.Mean
	for i := range l.sums.cpu {
		pass := report.Pass{Name: l.passes[i], GPUMS: l.sums.gpu[i] / frames, CPUMS: l.sums.cpu[i] / frames, Calls: l.sums.calls[i] / frames}
		s.Passes, s.CPUMS, s.GPUMS = append(s.Passes, pass), s.CPUMS+pass.CPUMS, s.GPUMS+pass.GPUMS
	}
	s.Limit = limitOf(timing, s.FrameMS.Mean, s.GPUMS, l.sums.swap/frames)
	s.Frames = l.frames()
	s.Spikes = spikesOf(s.Frames, l.passes)
}

// limitOf goes by how long the device was idle. The CPU's own time is no guide, since a driver may
// hold up a call, or a swap, for as long as the device is busy.
func limitOf(timing gpu.Timing, frame, device, swap float64) report.Limit {
	// Between fences the two never work at once, so the one with the larger part would be the limit.
	busy := 0.85
	if timing == gpu.Fences {
		busy = 0.5
	}
	switch {
	case device >= busy*frame:
		return report.GPU
	case swap > frame/2:
		return report.Presentation
	}
	return report.CPU
}

// A soak is throttled when it has slowed by more than this share.
const throttling = 0.05

// Soak compares the last quarter of the repeats with the first.
func (l *Ledger) Soak(took time.Duration) *report.Soak {
	if len(l.repeats) == 0 {
		return nil
	}
	means := make([]float64, len(l.repeats))
	for i, repeat := range l.repeats {
		means[i] = repeat.FrameMS.Mean
	}
	quarter := max(len(means)/4, 1)
	first, last := slices.Sorted(slices.Values(means[:quarter])), slices.Sorted(slices.Values(means[len(means)-quarter:]))
	measured := 0.0
	for _, ms := range l.times {
		measured += ms / 1000
	}
	soak := &report.Soak{Seconds: took.Seconds(), MeasuredSeconds: measured, FirstMS: first[quarter/2], LastMS: last[quarter/2]}
	// Noise is not throttling: the middle halves of the two must also lie apart, and one repeat shows nothing.
	soak.Throttled = quarter > 1 && soak.LastMS > (1+throttling)*soak.FirstMS && last[quarter/4] > first[quarter-1-quarter/4]
	return soak
}
