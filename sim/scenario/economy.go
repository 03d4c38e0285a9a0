package scenario

import "slices"

// Economy is what nations can gather, build and learn.
type Economy struct {
	Resources []Resource
	Lodes     []Lode  // the deposits, and then the trees, those of one grove together
	Studies   []Study // one for each technology, in the file's order
	// Taxes and wages are paid once in a TaxPeriod, and each producer adds one to a stock in a GrowthPeriod.
	TaxPeriod, GrowthPeriod Tick
	// MaxBuildings is how many the field holds at once, with their ruins. They are among the scenario's MaxUnits.
	MaxBuildings int
	// New buildings have the ids after the scenario's own, up to FirstRecruit, and trained units those from there on.
	FirstRecruit UnitID

	Claims Claims // empty unless the ground is generated
}

// IsMine reports whether a type must stand on a deposit.
func (e *Economy) IsMine(t *UnitType) bool {
	return slices.ContainsFunc(e.Resources, func(r Resource) bool { return t.Is(r.Mine) })
}

const (
	defaultTaxPeriod, defaultGrowthPeriod = 10 * one, 3 * one
	// The room that a nation with levies has by default.
	unitsEach, buildingsEach = 1000, 128
	// Each place for a new building may be used this many times, within a bound, since fire keeps memory for every id.
	buildingLives, mostRebuilt = 16, 65_536
)

var economyKeys = []string{"economy", "resource", "deposit", "forest"}

// needsEconomy looks for anything that would need one, so that a plain battle is spared its passes.
func (s *Scenario) needsEconomy(top section) bool {
	given := func(key string) bool { return top.get(key).given() }
	stocked := func(nation section) bool { return nation.get("stock").given() }
	return slices.ContainsFunc(economyKeys, given) || s.hasLeader() || s.Provinces.pays() ||
		slices.ContainsFunc(tablesIn(top.get("nation")), stocked) || hasOrderAmong(top, economicVerbs)
}

func hasOrderAmong(top section, verbs []string) bool {
	return slices.ContainsFunc(tablesIn(top.get("order")), func(order section) bool {
		do := order.get("do")
		return do.isWord() && slices.Contains(verbs, fold(do.node.text))
	})
}

// readTowns reads the buildings, and any economy. The levies of units come before the buildings, and those of buildings after.
func (m *muster) readTowns(top section) {
	var calls []call
	economy, maxBuildings, reach := m.readEconomy(top)
	if m.scenario.Economy = economy; economy != nil {
		calls = m.listCalls(top.get("building"))
	}
	m.addLevies(calls, false)
	m.readBuildings(top.get("building"))
	m.addLevies(calls, true)
	if m.readMaxUnits(top.get("max_units")); economy != nil {
		m.makeRoom(top.get("max_units"), maxBuildings)
		m.addWildLodes(reach)
	}
}

// readEconomy returns nil for a scenario with none, and the settings that bound its buildings and its generated lodes.
func (m *muster) readEconomy(top section) (e *Economy, maxBuildings, reach setting) {
	s := m.scenario
	if !s.needsEconomy(top) {
		return nil, setting{}, setting{}
	}
	e = &Economy{Resources: s.rules.resources.list}
	taxes, growth := defaultTaxPeriod, defaultGrowthPeriod
	if table, ok := top.get("economy").section("tax_period", "growth_period", "max_buildings", "reach"); ok {
		if seconds, ok := table.get("tax_period").number(one, longestWait, "s"); ok {
			taxes = seconds
		}
		if seconds, ok := table.get("growth_period").number(tickTime, longestWait, "s"); ok {
			growth = seconds
		}
		maxBuildings, reach = table.get("max_buildings"), table.get("reach")
	}
	e.TaxPeriod, e.GrowthPeriod = taxes.ticks(), growth.ticks()
	e.Lodes = m.readForests(top.get("forest"), m.readDeposits(top.get("deposit")))
	for _, t := range s.rules.technologies.list {
		e.Studies = append(e.Studies, t.study)
	}
	return e, maxBuildings, reach
}

// makeRoom adds the slots of what is yet to be trained and built to those of the armies.
func (m *muster) makeRoom(maxUnits, maxBuildings setting) {
	s, listed := m.scenario, 0
	trains, builds := map[NationID]bool{}, map[NationID]bool{}
	for _, army := range s.Armies {
		switch {
		case army.Levy && army.Site == nil:
			trains[army.Nation] = true
		case army.Levy:
			builds[army.Nation] = true
		case army.Site != nil:
			listed += army.Count
		}
	}
	e := s.Economy
	e.MaxBuildings = listed + buildingsEach*len(builds)
	if most, ok := maxBuildings.whole(0, 2*maxListedBuildings); ok {
		if e.MaxBuildings = max(most, listed); most < listed {
			maxBuildings.fail("must hold the %s that the scenario starts with", counted(listed, "building"))
		}
	}
	added := e.MaxBuildings - listed
	if !maxUnits.given() {
		s.MaxUnits += unitsEach * len(trains)
	}
	m.room, e.FirstRecruit = s.MaxUnits-m.starting+added, UnitID(m.total+min(buildingLives*added, added+mostRebuilt))
	if s.MaxUnits += added; s.MaxUnits > MaxUnits && m.log.total == 0 {
		m.log.add(s.MaxUnitsSource, "with the room for new units and buildings, the field would hold %d, and may hold at most %d", s.MaxUnits, MaxUnits)
	}
}
