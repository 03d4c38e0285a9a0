package chart

import (
	"math"
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/lettering"
)

// TimeAxis returns an axis of ticks, from the start of a battle.
func TimeAxis(last scenario.Tick) Axis { return Axis{High: float64(max(last, 1))} }

// Times returns a few labels of an axis of ticks that are round on a clock.
func (a Axis) Times() (labels []Label) {
	const most, hour = 5.5, 3600
	rough, steps := a.High/scenario.TicksPerSecond/most, []float64{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800}
	step := math.Ceil(rough/hour) * hour
	if i := slices.IndexFunc(steps, func(seconds float64) bool { return seconds >= rough }); i >= 0 {
		step = steps[i]
	}
	for tick := 0.0; tick <= a.High; tick += step * scenario.TicksPerSecond {
		labels = append(labels, a.Label(tick, lettering.Clock(tick)))
	}
	return labels
}
