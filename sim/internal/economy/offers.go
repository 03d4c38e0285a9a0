package economy

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Offer is something that a nation could order.
type Offer struct {
	Action scenario.Action
	Name   string
	Army   scenario.ArmyID
	Type   scenario.UnitType
	Cost   scenario.Goods
	Time   scenario.Tick
	Known  bool
	Locked string
}

// Offers returns all that a nation could ever build, train or research, or else only what some of its buildings train or research.
func (e *Economy) Offers(nation scenario.NationID, buildings []scenario.UnitRange) (offers []Offer) {
	order := scenario.Order{Nation: nation, Units: buildings}
	named := e.chosen(order, func(int) bool { return true })
	add := func(o Offer, j job) {
		if len(buildings) == 0 || slices.ContainsFunc(named, func(number int) bool { return e.does(number, &j) }) {
			_, o.Locked = e.takers(order, j)
			offers = append(offers, o)
		}
	}
	for id := range e.world.Scenario.Armies {
		army, levy := &e.world.Scenario.Armies[id], scenario.ArmyID(id)
		if !army.Levy || army.Nation != nation {
			continue
		}
		t := e.rules.TypeOf(levy)
		o := Offer{Action: scenario.Train, Name: t.Name, Army: levy, Type: *t, Cost: t.Trade.Cost, Time: max(t.Trade.BuildTime, 1)}
		if pace := int(scenario.Unity + e.realms[nation].haste); army.Site == nil {
			o.Time = scenario.Tick((int(o.Time)*int(scenario.Unity) + pace - 1) / pace)
			add(o, job{study: nobody, levy: levy})
		} else if len(buildings) == 0 {
			o.Action, o.Locked = scenario.Build, e.barToBuilding(nation, t)
			offers = append(offers, o)
		}
	}
	for i, study := range e.terms.Studies {
		if study.At != "" {
			add(Offer{Action: scenario.Research, Name: study.Name, Cost: study.Cost, Time: study.Time, Known: e.Knows(nation, i)}, job{study: i})
		}
	}
	return offers
}

// barToBuilding returns why a type could be built nowhere, however rich the nation were, or "".
func (e *Economy) barToBuilding(nation scenario.NationID, t *scenario.UnitType) string {
	switch _, refusal := e.builderOf(nation, t); {
	case refusal != "":
		return refusal
	case e.terms.IsMine(t) && len(e.freeDeposits(t)) == 0:
		return noDeposit
	case !e.HasRoomToBuild():
		return noRoom
	}
	return ""
}

// Placement is where a building would stand, or why it would not.
type Placement struct {
	At      navmesh.Point
	Refusal string
}

// Placements returns what would come of some orders to build, if they were given now, one after another.
func (e *Economy) Placements(nation scenario.NationID, orders []scenario.Order) []Placement {
	placements, books := make([]Placement, len(orders)), e.realms[nation].ledger
	var before []plot
	for i, order := range orders {
		order.Action, order.Nation = scenario.Build, nation
		if err := e.world.Scenario.CheckOrder(order); err != nil {
			placements[i].Refusal = err.Error()
			continue
		}
		p, refusal := e.plan(order, &books, before)
		if placements[i] = (Placement{p.Centre, refusal}); refusal == "" {
			before = append(before, p)
			books.pay(e.rules.TypeOf(e.levyOf(order)).Trade.Cost)
		}
	}
	return placements
}

// Labour is what a nation's people are about.
type Labour struct {
	Workers, Idle int
	Gathering     [scenario.MaxResources]int
	Wants         [scenario.MaxResources]string
	Upkeep        scenario.Amount
	Ceiling, Left scenario.Goods
}

// LabourOf returns that of a nation, as of the last census.
func (e *Economy) LabourOf(nation scenario.NationID) Labour {
	l := Labour{Workers: e.Workers(nation), Upkeep: e.Upkeep(nation), Ceiling: e.Ceiling(nation)}
	l.Idle = min(e.Idlers(nation), l.Workers)
	var workable [scenario.MaxResources]bool
	for i := range e.land.sites {
		site := &e.land.sites[i]
		l.Left[site.Resource] += scenario.Amount(site.Left) * scenario.Whole
		workable[site.Resource] = workable[site.Resource] || e.CanWork(nation, site)
	}
	for i, resource := range e.terms.Resources {
		good := scenario.ResourceID(i)
		switch l.Gathering[good] = e.Gatherers(nation, good); {
		case l.Left[good] == 0 || l.Gathering[good] > 0:
		case len(e.storesOf(nation, good)) == 0:
			l.Wants[good] = resource.Store
		case !workable[good]:
			l.Wants[good] = resource.Mine
		}
	}
	return l
}
