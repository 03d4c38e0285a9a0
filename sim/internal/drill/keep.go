package drill

import (
	"strconv"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Keep stores or restores the counts that were sent at some ticks, and have yet to be received.
func (c *Census) Keep(k *keep.Keeper, ticks []scenario.Tick) {
	for i, tick := range ticks {
		results, readback := make([]twin.Census, len(c.results)), c.ring[tick%report.Lag]
		if !k.Restores() {
			k.Fail(readback.Await(gpu.Bytes(results)))
		}
		if k.Fixed("census"+strconv.Itoa(i), &results); k.Restored() {
			c.buffer.Write(0, gpu.Bytes(results))
			c.Send(tick)
		}
	}
}

// Keep stores or restores the leaders.
func (l *Leaders) Keep(k *keep.Keeper) {
	k.Value("appointed", &l.appointed)
	keep.Records[twin.Leader](k, "leaders")
	keep.Records[twin.Lag](k, "lags")
}
