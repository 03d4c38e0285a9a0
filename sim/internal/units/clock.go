package units

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Clock tells shaders which tick it is.
type Clock struct {
	buffer *gpu.Buffer
	seed   uint64
	now    *twin.Clock
}

// NewClock adds the buffer "clock" to a set.
func NewClock(set *gpu.Set, seed uint64, slots, armies int) *Clock {
	now := &twin.Clock{Slots: uint32(slots), Armies: uint32(armies), Commands: uint32(armies + scenario.MaxGroups)}
	return &Clock{buffer: set.Table("clock", gpu.BytesOf(now)), seed: hashing.Mix(seed), now: now}
}

// Set starts a tick. The seed also shifts the turns, so that no army always looks first.
func (c *Clock) Set(tick scenario.Tick) {
	key := hashing.Mix(c.seed + uint64(tick)*0x9E3779B97F4A7C15)
	turn := c.seed>>32 + uint64(tick)
	c.now.Key = [2]uint32{uint32(key), uint32(key >> 32)}
	c.now.SearchTurn, c.now.SightTurn = uint32(turn%twin.SearchPeriod), uint32(turn%twin.SightPeriod)
	c.now.TradeTurn = uint32(turn % twin.TradePeriod)
	c.now.Tick = uint32(tick)
	c.now.OfSecond = uint32(tick % scenario.TicksPerSecond)
	c.buffer.Write(0, gpu.BytesOf(c.now))
}
