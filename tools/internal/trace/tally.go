package trace

import (
	"slices"
	"time"

	"github.com/myriad-sim/myriad/bench/profile"
	"github.com/myriad-sim/myriad/gpu"
)

// Tally sums frames.
type Tally struct {
	Frames          int
	Time, Go, Waits time.Duration
	costs           profile.Costs
}

// Add counts a frame.
func (t *Tally) Add(f gpu.Frame) {
	t.Frames, t.Time, t.Go = t.Frames+1, t.Time+f.Time.Length, t.Go+f.Go
	t.costs.Add(f)
	for _, span := range f.Spans {
		if span.Waits {
			t.Waits += span.CPU.Length
		}
	}
}

// Passes returns their sums, in the order in which they first ran. Go's own time is not among them.
func (t Tally) Passes() profile.Costs {
	return slices.DeleteFunc(slices.Clone(t.costs), func(c profile.Cost) bool { return c.Name == profile.Go })
}

// Mean returns the milliseconds of a sum that fall to each frame.
func (t Tally) Mean(sum time.Duration) float64 {
	return 1000 * sum.Seconds() / float64(max(t.Frames, 1))
}
