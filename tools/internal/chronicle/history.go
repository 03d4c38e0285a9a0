package chronicle

import (
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/chart"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// History is how the nations and the wildlife stood at evenly spaced ticks. Nobody knows when a run will end, so
// whenever it is full it drops every other sample, and takes them half as often.
type History struct {
	samples  []sample
	halvings int
}

type sample struct {
	tick    scenario.Tick
	nations []standing.Nation
	census  sim.Census
}

// Wants reports whether a sample is due.
func (h *History) Wants(tick scenario.Tick) bool { return tick%(1<<h.halvings) == 0 }

// Add takes a sample that is due, and later than the last.
func (h *History) Add(tick scenario.Tick, nations []standing.Nation, census sim.Census) {
	if h.samples = append(h.samples, sample{tick, nations, census}); len(h.samples) >= chart.MostColumns {
		h.halvings++
		h.samples = slices.DeleteFunc(h.samples, func(s sample) bool { return !h.Wants(s.tick) })
	}
}

// End takes the last sample, due or not.
func (h *History) End(tick scenario.Tick, nations []standing.Nation, census sim.Census) {
	h.samples = append(h.samples, sample{tick, nations, census})
}

func (h *History) last() sample { return h.samples[len(h.samples)-1] }

// thinned returns at most so many samples, and at least two of them: the first and the last.
func (h *History) thinned(most int) []sample {
	if most = max(most, 2); len(h.samples) <= most {
		return h.samples
	}
	kept := make([]sample, most)
	for i := range kept {
		kept[i] = h.samples[i*(len(h.samples)-1)/(most-1)]
	}
	return kept
}
