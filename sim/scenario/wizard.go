package scenario

import "fmt"

var wizardKeys = []string{"name", "color", "unit", "at"}

// wizardTables returns those for which there is room beside so many nations.
func wizardTables(list setting, nations int) (tables []section) {
	all := list.tables()
	if room := MaxNations - nations; len(all) > room {
		all[room].fail("a scenario may have at most %d nations and wizards together, and this one has %d", MaxNations, nations+len(all))
		all = all[:room]
	}
	for _, value := range all {
		if table, ok := value.section(wizardKeys...); ok {
			tables = append(tables, table)
		}
	}
	return tables
}

// addWizards makes a nation of each, which has met no other.
func addWizards(nations []Nation, tables []section, names *directory) []Nation {
	for i, table := range tables {
		id := len(nations)
		lone := Nation{Name: fmt.Sprint("Wizard ", i+1), Color: rgb(0x8A5CD0), Lone: true}
		if name := table.get("name"); name.given() {
			lone.Name = names.declare(name, id)
		} else {
			lone.Name = names.addUnique(lone.Name, id, table.node.line)
		}
		if color, ok := readColor(table.get("color")); ok {
			lone.Color = color
		}
		for other := range nations {
			nations[other].Relations, lone.Relations = append(nations[other].Relations, Undiscovered), append(lone.Relations, Undiscovered)
		}
		lone.Relations = append(lone.Relations, Alliance)
		nations = append(nations, lone)
	}
	return nations
}

// readWizards gives each of those nations its army of one.
func (m *muster) readWizards(tables []section) {
	s := m.scenario
	for i, table := range tables {
		nation, at, unit := len(s.Nations)-len(tables)+i, table.need("at"), table.get("unit")
		if len(s.Armies) == MaxArmies {
			table.fail("a scenario may have at most %d armies, and a wizard is one", MaxArmies)
			return
		}
		army := Army{Nation: NationID(nation), Count: 1, At: m.ground.readPlace(at), Source: table.source()}
		army.Name = m.names.addUnique(s.Nations[nation].Name, len(s.Armies), table.node.line)
		typed := true
		if unit.given() {
			army.Type, typed = m.readType(unit, nation)
		} else {
			army.Type, unit = m.typeOf(s.rules.types.entries[defaultWizard].index, nation, table.setting), table.setting
		}
		if typed && s.Types[army.Type].IsBuilding() {
			unit.fail("is a building, and cannot wander")
		}
		m.unsound[ArmyID(len(s.Armies))] = !typed
		m.tally(army, true)
		s.Armies = append(s.Armies, army)
	}
}
