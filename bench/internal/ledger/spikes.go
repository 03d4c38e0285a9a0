package ledger

import (
	"slices"

	"github.com/myriad-sim/myriad/bench/report"
)

const (
	mostSpikes = 10
	// waiting stands for a pass in a frame that grew mostly outside all of them.
	waiting = "wait"
)

// part is one of the times that make up a frame.
type part struct {
	name  string
	of    func(report.Frame) float64
	usual float64
}

func (p part) growth(f report.Frame) float64 { return p.of(f) - p.usual }

func partOf(name string, frames []report.Frame, of func(report.Frame) float64) part {
	times := make([]float64, len(frames))
	for i, f := range frames {
		times[i] = of(f)
	}
	slices.Sort(times)
	return part{name, of, times[(len(times)-1)/2]}
}

// spikesOf returns the worst frames, each number once, with the pass that rose farthest above its median.
func spikesOf(frames []report.Frame, passes []string) []report.Spike {
	whole := partOf("", frames, func(f report.Frame) float64 { return f.MS })
	wait := partOf(waiting, frames, func(f report.Frame) float64 { return f.WaitMS })
	var parts []part
	for i := range frames[0].PassGPU {
		parts = append(parts,
			partOf(passes[i], frames, func(f report.Frame) float64 { return float64(f.PassGPU[i]) }),
			partOf(passes[i], frames, func(f report.Frame) float64 { return float64(f.PassCPU[i]) }))
	}
	spikes := []report.Spike{}
	for _, f := range slices.SortedStableFunc(slices.Values(frames), slowestFirst) {
		if len(spikes) == mostSpikes || len(spikes) > 0 && whole.growth(f) <= 0 {
			break
		}
		if slices.ContainsFunc(spikes, func(s report.Spike) bool { return s.Frame == f.Number }) {
			continue
		}
		grown := parts[0]
		for _, p := range parts {
			if p.growth(f) > grown.growth(f) {
				grown = p
			}
		}
		// The CPU also waits whenever a pass is slow, so waiting is blamed last.
		if grown.growth(f) < whole.growth(f)/4 && wait.growth(f) > whole.growth(f)/2 {
			grown = wait
		}
		spike := report.Spike{Frame: f.Number, Repeat: f.Repeat, Tick: f.Tick, MS: f.MS, Pass: grown.name, PassMS: grown.of(f), UsualMS: grown.usual}
		for _, other := range frames {
			if other.Number == f.Number && grown.growth(other) >= grown.growth(f)/3 {
				spike.Recurs++
			}
		}
		spikes = append(spikes, spike)
	}
	return spikes
}
