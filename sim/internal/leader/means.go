package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// canSaveFor reports whether all that the stock lacks of a cost is taxed, gathered, produced or yielded. To wait for any other would stop the town for good.
func (l *leader) canSaveFor(cost *scenario.Goods) bool {
	stock := l.economy.Stock(l.nation)
	for i := range l.Scenario.Economy.Resources {
		good := scenario.ResourceID(i)
		if cost[good] > stock[good] && l.Scenario.Economy.Resources[good].Tax == 0 && !l.regrows(good, cost[good]) && !l.isOpen(good) && !l.yields(good) {
			return false
		}
	}
	return true
}

// regrows reports whether the nation's buildings will bring a stock up to an amount.
func (l *leader) regrows(good scenario.ResourceID, amount scenario.Amount) bool {
	produces := func(e economy.Estate) bool { return e.Type.Trade.Produces[good] > 0 }
	return slices.ContainsFunc(l.estates, produces) && l.economy.Ceiling(l.nation)[good] >= amount
}

// wouldStrand reports whether to pay for another building first would leave too little of a resource for the one that is to bring it in.
func (l *leader) wouldStrand(good scenario.ResourceID, supply, other *project) bool {
	cost := &supply.kind.Trade.Cost
	return l.affords(cost, 1) && l.purse[good]-other.kind.Trade.Cost[good] < cost[good] && !l.isOpen(good)
}

// needsItsTaxes reports whether few heads are free, and only their taxes can pay for its next mine or store.
func (l *leader) needsItsTaxes() bool {
	stock := l.economy.Stock(l.nation)
	if l.forces.alarm > l.now || stock[scenario.Population]-l.economy.Upkeep(l.nation) > spareHeads {
		return false
	}
	for i := range l.Scenario.Economy.Resources {
		good := scenario.ResourceID(i)
		if l.Scenario.Economy.Resources[good].Tax == 0 || stock[good] >= plenty || !l.needs(good) || l.isOpen(good) {
			continue
		}
		if p := l.wantSupply(); p != nil && p.kind.Trade.Cost[good] > stock[good] {
			return true
		}
	}
	return false
}

// canHire reports whether it still has a building that trains workers.
func (l *leader) canHire() bool {
	return slices.ContainsFunc(l.workers, func(id scenario.ArmyID) bool {
		name := l.rules.TypeOf(id).Trade.Bases[0]
		return slices.ContainsFunc(l.estates, func(e economy.Estate) bool { return slices.Contains(e.Type.Trade.Trains, name) })
	})
}
