package rules

import (
	"errors"
	"reflect"
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/compiled"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Tables is a battle's rules, as its device reads them.
type Tables = compiled.Tables[scenario.UnitType]

// startOf returns the tables that a battle starts with. A scenario whose types or armies were made
// or changed by a program has those types' stats, and no rules.
func startOf(s *scenario.Scenario) *Tables {
	start := compiled.StartOf[scenario.UnitType](s)
	same := func(army scenario.Army, side compiled.Side) bool {
		return side == compiled.Side{Type: int(army.Type), Nation: int(army.Nation)}
	}
	if start.Tables != nil && slices.EqualFunc(s.Armies, start.Sides, same) && reflect.DeepEqual(s.Types, start.Types) {
		return start.Tables
	}
	t := &Tables{Rows: s.Types, Inflicts: make([]uint32, len(s.Types)), Switched: refuseSwitches}
	for _, army := range s.Armies {
		t.FirstRows = append(t.FirstRows, uint32(army.Type))
	}
	for i := range t.Rows {
		t.Search, t.Drains = max(t.Search, t.Rows[i].Search), t.Drains || t.Rows[i].Heal < 0
	}
	return t
}

func refuseSwitches(...compiled.Switch) (*Tables, error) {
	return nil, errors.New("the scenario's types are not those of a file, so no technology can change them")
}
