package economy

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Upkeep returns the heads of population that a nation's units take.
func (e *Economy) Upkeep(nation scenario.NationID) (heads scenario.Amount) {
	for id := range e.world.Scenario.Armies {
		if army := scenario.ArmyID(id); e.world.Scenario.Armies[id].Nation == nation {
			heads += scenario.Amount(e.Alive(army)) * scenario.Amount(e.rules.TypeOf(army).Trade.Upkeep)
		}
	}
	return heads
}

// Alive returns how many of an army were, at the last report.
func (e *Economy) Alive(id scenario.ArmyID) int {
	return int(e.tallies[id].Entered - e.tallies[id].Dead)
}

// levyTaxes lets free population pay, or units beyond it draw what wages there are.
func (e *Economy) levyTaxes() {
	if e.now == 0 || e.now%e.terms.TaxPeriod != 0 {
		return
	}
	for id := range e.realms {
		r := &e.realms[id]
		free := r.Stock[scenario.Population] - e.Upkeep(scenario.NationID(id))
		for good, resource := range e.terms.Resources {
			// A tax in people would feed on itself, so it is bounded.
			due := max(min(free, mostTaxed), -mostTaxed) * resource.Tax / scenario.Whole
			if due = max(due, -r.Stock[good]); due > 0 {
				r.Taxes[good] += due
			} else {
				r.Wages[good] -= due
			}
			r.Stock[good] += due
		}
	}
}

// PayIn adds to a nation's stocks, as taxes.
func (e *Economy) PayIn(nation scenario.NationID, goods *scenario.Goods) {
	r := &e.realms[nation]
	for good, amount := range goods {
		r.Stock[good], r.Taxes[good] = r.Stock[good]+amount, r.Taxes[good]+amount
	}
}

const mostTaxed = scenario.MaxUnits * scenario.Whole

// Ceiling returns what a nation's stocks grow back to: those that it began with, and what its buildings produce.
func (e *Economy) Ceiling(nation scenario.NationID) scenario.Goods {
	ceiling := e.world.Scenario.Nations[nation].Stock
	for _, number := range e.realms[nation].buildings {
		if e.holdings[number].stage != Standing {
			continue
		}
		for good, amount := range e.typeOf(number).Trade.Produces[:len(e.terms.Resources)] {
			ceiling[good] += amount
		}
	}
	return ceiling
}

// grow lets each producer add one to a stock that is below its ceiling.
func (e *Economy) grow() {
	if e.now == 0 || e.now%e.terms.GrowthPeriod != 0 {
		return
	}
	for id := range e.realms {
		r, ceiling := &e.realms[id], e.Ceiling(scenario.NationID(id))
		for _, number := range r.buildings {
			for good, amount := range e.typeOf(number).Trade.Produces[:len(e.terms.Resources)] {
				if gain := min(scenario.Whole, amount, ceiling[good]-r.Stock[good]); gain > 0 && e.holdings[number].stage == Standing {
					r.Stock[good], r.Produced[good] = r.Stock[good]+gain, r.Produced[good]+gain
					e.practise(number)
				}
			}
		}
	}
}

// A second takes this share from the losses that an army remembers, which halves them in half a minute.
const forgetfulness = 44

// grief is an army's dead: all so far, and in 1,024ths those that it remembers.
type grief struct{ dead, recent int }

// mourn tells morale of each army's recent losses. A levy lives as long as its nation, and would else never recover.
func (e *Economy) mourn() {
	const one = 1024
	setbacks := make([]twin.Tally, len(e.tallies))
	for id, tally := range e.tallies {
		g := &e.griefs[id]
		g.recent, g.dead = g.recent+(int(tally.Dead)-g.dead)*one-(g.recent+forgetfulness-1)/forgetfulness, int(tally.Dead)
		recent := uint32(g.recent / one)
		setbacks[id] = twin.Tally{Entered: tally.Entered - tally.Dead + recent, Dead: recent}
	}
	e.device.setbacks.Write(0, gpu.Bytes(setbacks))
}
