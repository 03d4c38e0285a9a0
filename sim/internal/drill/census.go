// Package drill forms groups up on the device: it counts them, gives each unit a place, and
// marches the leaders that formations follow.
package drill

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Muster is a group as a census found it.
type Muster struct {
	Count  int
	Centre navmesh.Point
	Bounds navmesh.Rect
}

// Census counts groups, and brings the counts back as late as a report.
type Census struct {
	buffer  *gpu.Buffer
	count   pass.With[twin.CensusParams]
	ring    [report.Lag]*gpu.Readback
	results []twin.Census
}

// NewCensus adds a census of that many groups to a set that holds the units.
func NewCensus(set *gpu.Set, groups int) *Census {
	c := &Census{results: make([]twin.Census, groups)}
	c.buffer = set.Table("censuses", gpu.Bytes(c.results))
	c.count = pass.Taking[twin.CensusParams](pass.New(set, "census"))
	for i := range c.ring {
		c.ring[i] = set.Readback("census", c.buffer.Size())
	}
	return c
}

// Count counts a group, at most once a tick.
func (c *Census) Count(group int, within units.Range) {
	c.count.Run(within.Slots, twin.CensusParams{First: uint32(within.First), Slots: uint32(within.Slots), Group: uint32(group)})
}

// Poll is Count that also counts those who are in place. With quiet, one that has a target is not.
func (c *Census) Poll(group int, within units.Range, quiet bool) {
	params := twin.CensusParams{First: uint32(within.First), Slots: uint32(within.Slots), Group: uint32(group), Poll: twin.PollPlaced}
	if quiet {
		params.Poll = twin.PollQuiet
	}
	c.count.Run(within.Slots, params)
}

// Placed returns a group's poll among those last received. Those who flee count as in place, so that nobody waits for them.
func (c *Census) Placed(group int) (placed, all int) {
	return int(c.results[group].Placed), int(c.results[group].Count)
}

// Send ends a tick on which groups were counted.
func (c *Census) Send(tick scenario.Tick) {
	c.ring[tick%report.Lag].Start(c.buffer)
	c.buffer.Fill(0)
}

// Receive reads the counts of a tick, which must be report.Lag ticks ago, before this tick's are sent.
func (c *Census) Receive(tick scenario.Tick) error {
	return c.ring[tick%report.Lag].Await(gpu.Bytes(c.results))
}

// Of returns a group's count among those last received.
func (c *Census) Of(group int) Muster {
	r := c.results[group]
	if r.Count == 0 {
		return Muster{}
	}
	mean := func(axis int) navmesh.Length {
		sum := (int(r.Coarse[axis])<<twin.CensusPartBits+int(r.Middle[axis]))<<twin.CensusPartBits + int(r.Fine[axis])
		// Past 8,000,000 units the fine sums wrap, which moves the mean by under a metre.
		return navmesh.Length((sum + int(r.Count)/2) / int(r.Count))
	}
	return Muster{Count: int(r.Count), Centre: navmesh.Point{X: mean(0), Y: mean(1)}, Bounds: navmesh.Rect{
		Min: navmesh.Point{X: navmesh.Length(^r.Low[0]), Y: navmesh.Length(^r.Low[1])},
		Max: navmesh.Point{X: navmesh.Length(r.High[0]), Y: navmesh.Length(r.High[1])},
	}}
}
