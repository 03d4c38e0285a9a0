package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/economy"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	firstWorkers, extraWorkers = 12, 36
	soldiersToAWorker          = 4
	// In judging which stock needs more hands, a worker counts as this many loads.
	loadsAhead = 2
	plenty     = 1000 * scenario.Whole
	// Workers are moved between resources once in so many turns.
	shiftTurns = 15
)

// needs reports whether anything that the nation can make or learn costs a resource that can be gathered.
func (l *leader) needs(good scenario.ResourceID) bool {
	costs := func(id scenario.ArmyID) bool { return l.rules.TypeOf(id).Trade.Cost[good] > 0 }
	terms := l.Scenario.Economy
	return terms.Resources[good].Load > 0 && (slices.ContainsFunc(l.buildings, costs) || slices.ContainsFunc(l.workers, costs) ||
		slices.ContainsFunc(l.soldiers, costs) || slices.ContainsFunc(terms.Studies, func(s scenario.Study) bool { return s.Cost[good] > 0 }))
}

// isOpen reports whether the nation could set workers to a resource now.
func (l *leader) isOpen(good scenario.ResourceID) bool {
	store := l.Scenario.Economy.Resources[good].Store
	return slices.ContainsFunc(l.estates, func(e economy.Estate) bool { return e.Stage == economy.Standing && e.Type.Is(store) }) &&
		l.nearestSite(good, l.home.Centre, func(site *economy.Site) bool { return l.economy.CanWork(l.nation, site) }) != nil
}

// prospect is a resource that can be gathered, and how much of it the nation will soon have.
type prospect struct {
	good      scenario.ResourceID
	gatherers int
	outlook   scenario.Amount
}

// prospects lists them, the scarcest first.
func (l *leader) prospects() (all []prospect) {
	for i, resource := range l.Scenario.Economy.Resources {
		if good := scenario.ResourceID(i); l.needs(good) && l.isOpen(good) {
			gatherers := l.economy.Gatherers(l.nation, good)
			all = append(all, prospect{good, gatherers, l.economy.Stock(l.nation)[good] + scenario.Amount(gatherers*resource.Load*loadsAhead)*scenario.Whole})
		}
	}
	slices.SortStableFunc(all, func(a, b prospect) int { return int(a.outlook - b.outlook) })
	return all
}

// employ finds work for the idle, and now and then moves some from the richest stock to the poorest.
func (l *leader) employ() {
	idle, shifts := l.economy.Idlers(l.nation), l.thoughts%shiftTurns == shiftTurns-1
	if l.thoughts%2 == 0 { // the census may not show the last turn's orders yet
		idle = 0
	}
	if idle == 0 && !shifts {
		return
	}
	open, names := l.prospects(), l.Scenario.Economy.Resources
	for i, p := range open {
		if share := (idle + len(open) - 1 - i) / len(open); share > 0 {
			l.give(scenario.Order{Action: scenario.Assign, Nation: l.nation, Resource: names[p.good].Name, Count: share})
		}
	}
	if !shifts || len(open) < 2 {
		return
	}
	if poor, rich := open[0], open[len(open)-1]; rich.gatherers > 1 && (poor.gatherers == 0 || rich.outlook > poor.outlook*3/2) {
		l.give(scenario.Order{Action: scenario.Assign, Nation: l.nation, Resource: names[poor.good].Name, From: names[rich.good].Name, Count: rich.gatherers/8 + 1})
	}
}

// hasRoom reports whether the nation should have another unit: it will pay wages to a third of them, but no more.
func (l *leader) hasRoom() bool {
	return l.hands+l.heads < l.mostUnits && l.economy.Room() > 0 &&
		l.economy.Upkeep(l.nation) < max(l.economy.Ceiling(l.nation)[scenario.Population]*3/2, 1) && !l.needsItsTaxes()
}

// trainWorkers keeps one for every few soldiers, and more while goods are short.
func (l *leader) trainWorkers() {
	wanted := firstWorkers + l.heads/soldiersToAWorker
	if l.hands >= wanted+extraWorkers || !l.hasRoom() {
		return
	}
	open := l.prospects()
	if len(open) > 0 && l.purse[open[0].good] < plenty {
		wanted += extraWorkers
	}
	for i := 0; i < len(l.estates) && l.hands < wanted; i++ {
		if l.hands >= 2*firstWorkers && l.wouldStudyAt(&l.estates[i]) {
			continue
		}
		if t, found := l.pickFor(&l.estates[i], l.workers, 1); found {
			order := scenario.Order{Unit: t.Name}
			if len(open) > 0 {
				order.Resource = l.Scenario.Economy.Resources[open[0].good].Name
			}
			l.train(&l.estates[i], t, order)
			l.hands++
		}
	}
}

func (l *leader) trainSoldiers() {
	const batch = 2
	if !l.hasRoom() || l.heads > l.hands*(soldiersToAWorker+1) && l.forces.alarm <= l.now && l.canHire() {
		return
	}
	for i := range l.estates {
		if t, found := l.pickFor(&l.estates[i], l.soldiers, batch); found {
			l.train(&l.estates[i], t, scenario.Order{Unit: t.Name, Count: batch, Group: l.forces.groupOf(int(paceOf(t)))})
		}
	}
}

// pickFor chooses at random among the levies that an idle building can train, and reports whether the purse holds so many of that one.
func (l *leader) pickFor(e *economy.Estate, levies []scenario.ArmyID, count int) (*scenario.UnitType, bool) {
	if e.Stage != economy.Standing || e.Jobs > 0 || len(e.Type.Trade.Trains) == 0 {
		return nil, false
	}
	var choice []*scenario.UnitType
	for _, id := range levies {
		if t := l.rules.TypeOf(id); slices.Contains(e.Type.Trade.Trains, t.Trade.Bases[0]) && l.economy.LockOn(l.nation, t) == "" {
			choice = append(choice, t)
		}
	}
	if len(choice) == 0 {
		return nil, false
	}
	t := choice[l.chance(int(e.ID), len(choice))]
	// Engines are slow and helpless, so they are kept few.
	if paceOf(t) == slow && len(l.soldiers) > len(choice) && l.forces.count(slow)*12 >= l.heads {
		return nil, false
	}
	return t, l.affords(&t.Trade.Cost, count)
}

func (l *leader) train(e *economy.Estate, t *scenario.UnitType, order scenario.Order) {
	order.Action, order.Nation, order.Units = scenario.Train, l.nation, []scenario.UnitRange{{First: e.ID, Last: e.ID}}
	l.give(order)
	l.setAside(&t.Trade.Cost, max(order.Count, 1))
	e.Jobs++
}
