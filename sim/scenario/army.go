package scenario

import (
	"maps"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
)

var armyKeys = slices.Concat([]string{"name", "nation", "unit", "count", "at", "roster", "tick"}, cueKeys, formationKeys)

// muster reads the armies of a scenario, and keeps what its orders are checked against.
type muster struct {
	log      *faultLog
	scenario *Scenario
	ground   ground
	nations  *directory
	judge    judge

	names      *directory
	typeIDs    map[fielded]TypeID
	variants   []variant         // by TypeID
	rosters    map[string]roster // by path, so that a shared roster's faults are told once
	masks      map[string]*Mask  // by path
	maskPixels int               // in all of those
	unsound    map[ArmyID]bool   // armies whose nation or type is unknown
	switches   []notedSwitch
	openArea   int64
	total      int  // units in all armies
	starting   int  // units that enter at tick 0
	room       int  // for the units and buildings that an economy adds
	uncounted  bool // some army's count is unknown
}

// fielded is a type, by its index in the catalogue, in the service of a nation.
type fielded struct{ index, nation int }

// variant is such a type, with what the nation's technologies make of it.
type variant struct {
	index int
	stats stats
}

func (m *muster) read(list setting) {
	m.names, m.typeIDs, m.rosters = newDirectory("army"), map[fielded]TypeID{}, map[string]roster{}
	m.masks, m.unsound = map[string]*Mask{}, map[ArmyID]bool{}
	m.openArea = m.ground.openArea()
	for _, value := range m.names.declarations(list, MaxArmies, "armies") {
		if table, ok := value.section(armyKeys...); ok {
			m.readArmy(table)
		} else {
			m.names.partial = true
		}
	}
}

func (m *muster) readArmy(table section) {
	army := Army{Name: m.names.declare(table.need("name"), len(m.scenario.Armies))}
	nation, sided := m.nations.find(table.need("nation"))
	army.Nation = NationID(nation)
	if !sided {
		nation = -1
	}
	var typed, timed bool
	army.Type, typed = m.readType(table.need("unit"), nation)
	army.Tick, timed = readEntry(table)
	m.readUnits(table, &army)
	army.Formation = m.readFormation(table)
	if typed && m.scenario.Types[army.Type].IsBuilding() {
		table.get("unit").fail("is a building; put it in a [[building]], with at or line")
		typed = false
	}
	if typed {
		m.checkRoom(army)
	}
	m.unsound[ArmyID(len(m.scenario.Armies))] = !sided || !typed

	m.tally(army, timed && army.Tick == 0)
	m.scenario.Armies = append(m.scenario.Armies, army)
}

// tally counts an army's units, or its buildings, and blames the one that takes them past the limit.
func (m *muster) tally(army Army, starts bool) {
	total := m.total + army.Count
	switch {
	case m.total > MaxUnits || total <= MaxUnits:
	case army.Site == nil:
		m.log.add(army.Source, "brings the armies to %d units, and a scenario may have at most %d", total, MaxUnits)
	default:
		m.log.add(army.Source, "brings the units and buildings to %d, and a scenario may have at most %d", total, MaxUnits)
	}
	m.total, m.uncounted = total, m.uncounted || army.Count == 0
	if starts {
		m.starting += army.Count
	}
}

// counted tells whether every army's count is sound. Unit ids mean nothing until then.
func (m *muster) counted() bool { return !m.uncounted && !m.names.partial && m.total <= MaxUnits }

// readType finds an army's type, and adds it to the scenario at its first use.
func (m *muster) readType(value setting, nation int) (TypeID, bool) {
	index, found := m.scenario.rules.types.find(value)
	if !found {
		return 0, false
	}
	return m.typeOf(index, nation, value), true
}

// typeOf does that for a type of the catalogue, and tells of any fault at value.
func (m *muster) typeOf(index, nation int, value setting) TypeID {
	rules := m.scenario.rules
	if id, used := m.typeIDs[fielded{index, nation}]; used {
		return id
	}
	stats := rules.resolve(index, rules.technologies.active(m.chosenBy(nation)), m.judge).stats
	if same := slices.IndexFunc(m.variants, func(v variant) bool { return v.index == index && maps.Equal(v.stats, stats) }); same >= 0 {
		m.typeIDs[fielded{index, nation}] = TypeID(same)
		return TypeID(same)
	}
	t := rules.types.types[index].unitType(stats)
	id := TypeID(len(m.scenario.Types))
	if id == maxTypes {
		value.fail("the armies may use at most %d unit types", maxTypes)
	}
	if cell := m.ground.Cell; cell > 0 && !t.IsBuilding() && t.Radius > navmesh.MaxRadiusCells*cell {
		value.fail("its radius of %v m is more than %d cells of %v m; use a smaller radius or a larger map.cell",
			t.Radius, navmesh.MaxRadiusCells, cell)
	}
	m.typeIDs[fielded{index, nation}] = id
	m.scenario.Types, m.variants = append(m.scenario.Types, t), append(m.variants, variant{index, stats})
	return id
}

// chosenBy returns the technologies that a nation starts with, or none for -1.
func (m *muster) chosenBy(nation int) (chosen []int) {
	all := m.scenario.rules.technologies
	if nation >= 0 {
		for _, name := range m.scenario.Nations[nation].Technologies {
			chosen = append(chosen, all.entries[fold(name)].index)
		}
	}
	return chosen
}

// readUnits reads how many units an army has, and where they start.
func (m *muster) readUnits(table section, army *Army) {
	count, at, file := table.get("count"), table.get("at"), table.get("roster")
	if file.given() {
		for _, surplus := range []setting{count, at} {
			if surplus.readable() && file.readable() {
				surplus.fail("an army has count and at, or a roster, not both")
			}
		}
		army.Source = file.source()
		m.readRoster(file, army)
		return
	}
	const advice = "an army needs count and at, or a roster"
	if count.given() {
		army.Source = count.source()
		army.Count, _ = count.whole(1, MaxUnits)
	} else {
		table.missing("count", advice)
	}
	if !at.given() && count.given() {
		table.missing("at", advice)
	}
	army.At = m.ground.readPlace(at)
}

func (m *muster) readRoster(value setting, army *Army) {
	path, ok := value.filePath()
	if !ok || m.total > MaxUnits { // past the limit, more rosters would only fill memory
		return
	}
	rows, shared := m.rosters[path]
	if shared {
		rows = roster{slices.Clone(rows.starts), slices.Clone(rows.goals)}
	} else if text, ok := value.fileText(path, rosterFile); ok {
		rows = parseRoster(path, text, &m.ground, value.log)
		m.rosters[path] = rows
	}
	army.Count, army.Starts, army.Goals = len(rows.starts), rows.starts, rows.goals
}

// checkRoom refuses an army whose bodies alone cover more than the open ground. One that passes
// may still not fit, which only placing it can tell.
func (m *muster) checkRoom(army Army) {
	t := m.scenario.Types[army.Type]
	const squareMetre = int64(navmesh.Metre) * int64(navmesh.Metre)
	body := int64(t.Radius) * int64(t.Radius) * 314 / 100
	if covered := int64(army.Count) * body; covered > m.openArea {
		m.log.add(army.Source, "the army cannot fit: %s of radius %v m would cover %d m², and the map has %d m² of open ground",
			counted(army.Count, "unit"), t.Radius, (covered+squareMetre-1)/squareMetre, m.openArea/squareMetre)
	}
}

func (m *muster) readMaxUnits(value setting) {
	s := m.scenario
	if value.given() {
		limit, ok := value.whole(0, MaxUnits)
		if ok && limit < m.starting {
			value.fail("must hold the %s that enter at tick 0", counted(m.starting, "unit"))
		}
		s.MaxUnits, s.MaxUnitsSource = limit, value.source()
		return
	}
	s.MaxUnits, s.MaxUnitsSource = m.total, Source{File: value.file}
	largest := 0
	for _, army := range s.Armies {
		if army.Count > largest {
			largest, s.MaxUnitsSource = army.Count, army.Source
		}
	}
}
