package town

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const minute = 60 * scenario.TicksPerSecond

// income is all that a nation had earned at each second of the last minute, oldest first.
type income []earnings

type earnings struct {
	tick  scenario.Tick
	goods scenario.Goods
}

func (in *income) note(now scenario.Tick, b *sim.Books) {
	if last := len(*in) - 1; last >= 0 && now < (*in)[last].tick+scenario.TicksPerSecond {
		return
	}
	e := earnings{tick: now}
	for good := range e.goods {
		e.goods[good] = b.Collected[good] + b.Produced[good] + b.Taxes[good] + b.Received[good] - b.Wages[good] - b.Tribute[good]
	}
	for *in = append(*in, e); len(*in) > 2 && now-(*in)[1].tick >= minute; {
		*in = (*in)[1:]
	}
}

// aMinute returns the rate. It errs low at first, when one payment would make it leap.
func (in income) aMinute(good scenario.ResourceID) scenario.Amount {
	first, last := &in[0], &in[len(in)-1]
	return (last.goods[good] - first.goods[good]) * minute / scenario.Amount(max(last.tick-first.tick, minute/2))
}
