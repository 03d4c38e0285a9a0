package scenario

import (
	"fmt"
	"slices"
)

// call is a type, by its index in the catalogue, that a nation's buildings can bring about.
type call struct {
	fielded
	by setting // the type of one of the buildings that it starts with
}

// listCalls follows each nation's buildings through all that they train and build. It reads ahead, and tells of no fault.
func (m *muster) listCalls(buildings setting) (calls []call) {
	types, visited := m.scenario.rules.types, map[fielded]bool{}
	var visit func(of fielded, by setting)
	visit = func(of fielded, by setting) {
		for _, name := range types.types[of.index].trains {
			entry, known := types.entries[name]
			if next := (fielded{entry.index, of.nation}); known && !visited[next] && types.types[entry.index].effects != nil {
				visited[next], calls = true, append(calls, call{next, by})
				if types.types[entry.index].isBuilding() {
					visit(next, by)
				}
			}
		}
	}
	for _, table := range tablesIn(buildings) {
		nation, sided := m.nations.find(table.get("nation"))
		by := table.get("unit")
		if index, typed := types.find(by); sided && typed {
			by.log = m.log
			visit(fielded{index, nation}, by)
		}
	}
	slices.SortStableFunc(calls, func(a, b call) int { return a.nation - b.nation })
	return calls
}

// addLevies adds an empty army for each of the calls that are for buildings, or for each of the rest.
func (m *muster) addLevies(calls []call, buildings bool) {
	s := m.scenario
	for _, c := range calls {
		army := Army{Nation: NationID(c.nation), Type: m.typeOf(c.index, c.nation, c.by), Levy: true, Source: c.by.source()}
		t := &s.Types[army.Type]
		if t.IsBuilding() != buildings {
			continue
		}
		if len(s.Armies) >= MaxArmies {
			c.by.fail("a scenario may have at most %d armies, with one for each type that each nation can train or build", MaxArmies)
			return
		}
		if army.Name = m.names.addUnique(s.Nations[c.nation].Name+" "+t.Name, len(s.Armies), army.Source.Line); buildings {
			army.Site = &Site{}
		}
		s.Armies = append(s.Armies, army)
	}
}

// levyOf returns the army that a nation's new units of a type join.
func (s *Scenario) levyOf(nation NationID, unit string) (ArmyID, error) {
	if _, err := s.rulebook().types.named(unit); err != nil {
		return 0, err
	}
	id := slices.IndexFunc(s.Armies, func(a Army) bool { return a.Levy && a.Nation == nation && fold(s.Types[a.Type].Name) == fold(unit) })
	if id < 0 {
		return 0, fmt.Errorf("no building that %q has, or can come to have, trains or builds it", s.Nations[nation].Name)
	}
	return ArmyID(id), nil
}
