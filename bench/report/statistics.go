package report

import (
	"math"
	"slices"
)

// Definitions returns what the figures of a report mean.
func Definitions() []Definition {
	return []Definition{
		{"frame", "A tick, its picture, or both, from the end of the frame before until the device has finished it. Warm-up is left out."},
		{"p50, p95, p99", "The shortest time that at least that share of all frames did not exceed."},
		{"1% low", "The rate at the mean time of the slowest 1% of the frames, rounded up to a whole frame."},
		{"0.1% low", "The same for the slowest 0.1%. With up to 1,000 frames it is the rate of the worst one."},
		{"spread", "The standard deviation of the repeats' mean times, as a share of their mean."},
		{"units a second", "The living units of every frame, summed, over the time that those frames took."},
		{"device memory", "The most that the scene's buffers, textures and pictures held, without the driver's own."},
		{"limit", "The GPU, if it worked for 85% of the mean frame, or for half when timed between fences. Otherwise presentation, if half was spent waiting for the screen, or else the CPU."},
		{"valid", "The hash equals the reference at every tick, every repeat ends with it, and a drawn scene's picture is within tolerance. It is null, or unchecked, where there is no reference."},
	}
}

// Summarise returns the figures that Definitions describes, for frames of those milliseconds.
func Summarise(frames []float64) (Times, Rates) {
	if len(frames) == 0 {
		return Times{}, Rates{}
	}
	sorted := slices.Sorted(slices.Values(frames))
	n := len(sorted)
	// In thousandths, and rounded up in integers: 0.07 × 100 is not 7 in floats.
	count := func(thousandths int) int { return (n*thousandths + 999) / 1000 }
	rate := func(frames []float64) float64 { return 1000 / max(mean(frames), 1e-6) }
	return Times{Mean: mean(sorted), P50: sorted[count(500)-1], P95: sorted[count(950)-1], P99: sorted[count(990)-1], Worst: sorted[n-1]},
		Rates{Mean: rate(sorted), Low1: rate(sorted[n-count(10):]), LowTenth: rate(sorted[n-count(1):])}
}

// SpreadOf returns the spread of repeats, which is 0 for fewer than two.
func SpreadOf(repeats []Repeat) float64 {
	means := make([]float64, len(repeats))
	for i, repeat := range repeats {
		means[i] = repeat.FrameMS.Mean
	}
	if len(means) < 2 || mean(means) == 0 {
		return 0
	}
	return math.Sqrt(variance(means)) / mean(means)
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

// variance is that of a sample of at least two.
func variance(values []float64) (sum float64) {
	middle := mean(values)
	for _, v := range values {
		sum += (v - middle) * (v - middle)
	}
	return sum / float64(len(values)-1)
}
