package sweep

import (
	"math"

	"github.com/myriad-sim/myriad/sim/scenario"
)

const mostSamples = 64

// curve is each nation's dead at ticks 0, Every, twice that, and so on. Whenever it is full it drops
// every other sample, so a run of any length has a line of about the same size.
type curve struct {
	Every scenario.Tick `json:"every"`
	Dead  [][]int       `json:"dead"` // by sample, then nation
}

func newCurve(nations int) curve { return curve{1, [][]int{make([]int, nations)}} }

// next returns the tick of the sample that it waits for.
func (c *curve) next() scenario.Tick { return c.Every * scenario.Tick(len(c.Dead)) }

func (c *curve) add(dead []int) {
	if c.Dead = append(c.Dead, dead); len(c.Dead) < mostSamples {
		return
	}
	for i := range mostSamples / 2 {
		c.Dead[i] = c.Dead[2*i]
	}
	c.Every, c.Dead = 2*c.Every, c.Dead[:mostSamples/2]
}

// deadAt returns a nation's dead at any tick. After the run's end they stay as they were.
func (r record) deadAt(nation int, tick float64) int {
	end, every, samples := float64(r.Ticks), float64(r.Curve.Every), r.Curve.Dead
	final := r.Nations[nation].Dead
	if tick >= end || len(samples) == 0 {
		return final
	}
	i := min(int(tick/every), len(samples)-1)
	from, before, to, after := float64(i)*every, samples[i][nation], end, final
	if i+1 < len(samples) {
		to, after = from+every, samples[i+1][nation]
	}
	return before + int(math.Round(float64(after-before)*(tick-from)/(to-from)))
}
