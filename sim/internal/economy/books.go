package economy

import (
	"math/bits"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// Books is a nation's stocks, and all that has come into them and gone out since the start.
type Books struct {
	Stock                                scenario.Goods
	Collected, Produced, Taxes, Received scenario.Goods
	Spent, Wages, Tribute                scenario.Goods
	Lost                                 scenario.Goods // with workers who died on the way, so never in stock
	Score                                int64          // in thousandths
}

// ledger is the books, and what the score is worked out from.
type ledger struct {
	Books
	account [accountWords]uint32 // as last read
	deeds   deeds
}

// Books returns a nation's, as of the last report.
func (e *Economy) Books(nation scenario.NationID) Books { return e.realms[nation].books() }

// Stock returns what a nation has to spend. It must not be changed.
func (e *Economy) Stock(nation scenario.NationID) *scenario.Goods { return &e.realms[nation].Stock }

func (l *ledger) books() Books {
	books := l.Books
	books.Score = l.deeds.score()
	return books
}

// lacks returns a resource of which there is too little, if there is one.
func (l *ledger) lacks(cost *scenario.Goods) (scenario.ResourceID, bool) {
	for good, amount := range cost {
		if amount > l.Stock[good] {
			return scenario.ResourceID(good), true
		}
	}
	return 0, false
}

// pay takes the whole of a cost or none of it, and reports which.
func (l *ledger) pay(cost scenario.Goods) bool {
	if _, short := l.lacks(&cost); short {
		return false
	}
	for good, amount := range cost {
		l.Stock[good], l.Spent[good] = l.Stock[good]-amount, l.Spent[good]+amount
	}
	return true
}

func (l *ledger) refund(paid scenario.Goods) {
	for good, amount := range paid {
		l.Stock[good], l.Spent[good] = l.Stock[good]+amount, l.Spent[good]-amount
	}
}

// shareOf returns part of a whole of some goods, rounded down. The part is at most the whole.
func shareOf(goods scenario.Goods, part, whole int) scenario.Goods {
	for good, amount := range goods {
		high, low := bits.Mul64(uint64(amount), uint64(part))
		share, _ := bits.Div64(high, low, uint64(whole))
		goods[good] = scenario.Amount(share)
	}
	return goods
}

func times(goods scenario.Goods, count int) scenario.Goods {
	for good := range goods {
		goods[good] *= scenario.Amount(count)
	}
	return goods
}

// collect takes in what a nation's workers have delivered. A slave's masters share half of it.
func collect(ledgerOf func(nation int) *ledger, nation int, masters uint32, good int, amount scenario.Amount) {
	own := ledgerOf(nation)
	own.Stock[good], own.Collected[good] = own.Stock[good]+amount, own.Collected[good]+amount
	for rest := masters; rest != 0; rest &= rest - 1 {
		master, due := ledgerOf(bits.TrailingZeros32(rest)), amount/scenario.Amount(2*bits.OnesCount32(masters))
		own.Stock[good], own.Tribute[good] = own.Stock[good]-due, own.Tribute[good]+due
		master.Stock[good], master.Received[good] = master.Stock[good]+due, master.Received[good]+due
	}
}
