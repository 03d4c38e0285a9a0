package sim

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Offer is something that a nation could order, on its present terms.
type Offer struct {
	Action scenario.Action // Build, Train or Research
	Name   string          // of the type or the technology
	// Army is the levy that a new unit or building would join, and Type its stats, whose lists must not be changed.
	Army  scenario.ArmyID
	Type  scenario.UnitType
	Cost  scenario.Goods
	Time  scenario.Tick // with the haste of the nation's mills
	Known bool          // the nation has the technology
	// Locked is the reason with which an order for it would be refused now, however rich the nation were, or "".
	Locked string
}

// Offers returns all that one of the scenario's nations could ever train, build or research, without waiting.
// Given the ids of buildings, it returns only what those train or research.
func (w *World) Offers(nation scenario.NationID, buildings ...scenario.UnitRange) (offers []Offer) {
	if w.economy == nil {
		return nil
	}
	for _, o := range w.economy.Offers(nation, buildings) {
		offers = append(offers, Offer(o))
	}
	return offers
}

// Placement is where a building would stand, or else the reason with which it would be refused.
type Placement struct {
	At      navmesh.Point
	Refusal string
}

// Placements returns what would come of each of a nation's orders to build, if they were given now, one after
// another. It neither waits nor changes anything. It is empty if there is no economy.
func (w *World) Placements(nation scenario.NationID, orders ...scenario.Order) (placements []Placement) {
	if w.economy == nil {
		return nil
	}
	for _, p := range w.economy.Placements(nation, orders) {
		placements = append(placements, Placement(p))
	}
	return placements
}

// Labour is what a nation's people are about, up to a second ago.
type Labour struct {
	Workers, Idle int
	Gathering     [scenario.MaxResources]int    // the workers at each resource
	Wants         [scenario.MaxResources]string // the type of store or mine for lack of which none can be
	Upkeep        scenario.Amount               // the population that its units take
	Ceiling       scenario.Goods                // what its stocks grow back to
	Left          scenario.Goods                // in all deposits and trees
}

// Labour returns that of one of the scenario's nations, without waiting. It is empty if there is no economy.
func (w *World) Labour(nation scenario.NationID) Labour {
	if w.economy == nil {
		return Labour{}
	}
	return Labour(w.economy.LabourOf(nation))
}
