package magic

import (
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// patience is how long a caster tries to obey, beyond the longest cooldown.
const patience = 60 * scenario.TicksPerSecond

// counts are those that the number of a bidding can have.
const counts = math.MaxUint32 >> twin.BiddingBits

var nowhere = [2]int32{-1, -1}

// biddings are the orders to cast.
type biddings struct {
	world          system.World
	table, targets *gpu.Buffer   // by group
	given          uint32        // so far
	until          scenario.Tick // when the last lapses

	bid    pass.With[twin.BidParams]
	locate pass.With[twin.LocateParams]
	obey   *gpu.Program
}

func newBiddings(w system.World) *biddings {
	set, groups := w.Set, w.Staff.Commands()
	b := &biddings{world: w, table: pass.Zeroed(set, "biddings", groups*twin.SizeOfBidding), targets: pass.Zeroed(set, "biddenTargets", groups*twin.SizeOfQuarry)}
	b.bid, b.obey = pass.Taking[twin.BidParams](pass.New(set, "bid")), pass.New(set, "obey")
	b.locate = pass.Taking[twin.LocateParams](pass.Aliased(set, "locate", gpu.Buffers{"quarries": b.targets}))
	return b
}

// give implements orders.Bidder.
func (b *biddings) give(order scenario.Order, to twin.BidParams) {
	now := b.world.Staff.Now()
	if order.Action.IsCast() {
		b.given++
		to.Number = (b.given%counts+1)<<twin.BiddingBits | to.Which
		b.note(order, to.Number, now)
	}
	if now < b.until {
		b.bid.Run(int(to.Slots), to)
	}
}

func (b *biddings) note(order scenario.Order, number uint32, now scenario.Tick) {
	magic, index := b.world.Scenario.Magic, int(number&twin.BiddingMask)
	bidding, skills := twin.Bidding{From: nowhere, To: nowhere, Number: number}, magic.Skills
	if i, err := magic.SetNamed(order.Skill); err == nil {
		bidding.Skills, skills = wordOf(magic.Sets[i]), skills[magic.Sets[i].First:][:magic.Sets[i].Count]
	}
	for i := range skills {
		bidding.Until = max(bidding.Until, uint32(now+patience+skills[i].Cooldown))
	}
	b.until = max(b.until, scenario.Tick(bidding.Until))
	b.targets.Write(index*twin.SizeOfQuarry, gpu.BytesOf(&twin.Quarry{Slot: math.MaxUint32}))
	if slots := b.world.Store.Slots; order.Action == scenario.CastOn {
		b.locate.Run(slots, twin.LocateParams{Slots: uint32(slots), Group: uint32(index), ID: uint32(order.TargetUnit)})
	} else if bidding.To = twin.Pair(order.To); order.Near != nil {
		bidding.From = twin.Pair(*order.Near)
	}
	b.table.Write(index*twin.SizeOfBidding, gpu.BytesOf(&bidding))
}

// follow sends the casters towards what they have been told to cast at.
func (b *biddings) follow(tick scenario.Tick) {
	if tick < b.until {
		b.obey.Dispatch(b.world.Store.Slots, nil)
	}
}
