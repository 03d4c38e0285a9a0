package icons

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

func TestEachBuiltInTypeHasAnIconOfItsOwn(t *testing.T) {
	owners := map[ui.Icon]string{}
	for _, name := range new(scenario.Scenario).UnitNames() {
		if other, taken := owners[Named(name)]; taken {
			t.Errorf("%s has the icon of %s", name, other)
		}
		owners[Named(name)] = name
	}
}

func TestAScenariosOwnTypeGoesByItsBaseOrItsAbilities(t *testing.T) {
	based := scenario.Trade{Bases: []string{"lancer", "horseman"}}
	for want, unit := range map[ui.Icon]scenario.UnitType{
		horse: {Trade: based},
		house: {Trade: based, Structure: scenario.Structure{Width: 1}},
		bow:   {Strength: 1, Weapon: scenario.Weapon{Range: 1}},
		sword: {Strength: 1},
	} {
		if Of(&unit) != want {
			t.Errorf("%+v has another icon", unit)
		}
	}
}
