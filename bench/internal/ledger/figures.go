package ledger

import (
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/report"
)

// Fill gives a scene its figures, from the repeats that have ended.
func (l *Ledger) Fill(s *report.Scene) {
	s.Passes, s.Spikes, s.Repeats = []report.Pass{}, []report.Spike{}, append([]report.Repeat{}, l.repeats...)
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
	s.Limit = limitOf(s.FrameMS.Mean, s.CPUMS, s.GPUMS, l.sums.swap/frames)
	s.Frames = l.frames()
	s.Spikes = spikesOf(s.Frames, l.passes)
}

// limitOf blames the screen only if the device had time to spare, since a swap also waits for a busy one.
func limitOf(frame, cpu, gpu, swap float64) report.Limit {
	switch {
	case swap > max(cpu, gpu) && gpu < 0.8*frame:
		return report.Presentation
	case cpu > gpu:
		return report.CPU
	}
	return report.GPU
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
	soak := &report.Soak{Seconds: took.Seconds(), FirstMS: first[quarter/2], LastMS: last[quarter/2]}
	// Noise is not throttling: the middle halves of the two must also lie apart, and one repeat shows nothing.
	soak.Throttled = quarter > 1 && soak.LastMS > (1+throttling)*soak.FirstMS && last[quarter/4] > first[quarter-1-quarter/4]
	return soak
}
