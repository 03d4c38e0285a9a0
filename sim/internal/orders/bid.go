package orders

import (
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Bidder gives some units an order to cast. Any other order takes theirs away. The params lack only the number.
type Bidder func(scenario.Order, twin.BidParams)

// DelegateCasts names who is to carry out the orders to cast.
func (s *Staff) DelegateCasts(bidder Bidder) { s.bidder = bidder }

func (s *Staff) bid(order scenario.Order) {
	group := s.GroupOf(order)
	slots, by := s.commands[group].slots, uint32(twin.ByGroup)
	if group < len(s.armies) {
		slots, by = s.armies[group].slots, twin.ByArmy
	}
	s.bidder(order, twin.BidParams{First: uint32(slots.First), Slots: uint32(slots.Slots), By: by, Which: uint32(group)})
}
