package scenario

import (
	"maps"
	"testing"
)

func TestEveryBuiltinLoadsByNameAndHasASummary(t *testing.T) {
	builtins := Builtins()
	if len(builtins) == 0 {
		t.Fatal("no built-in scenarios")
	}
	for _, builtin := range builtins {
		s, err := Load(builtin.Name)
		if err != nil {
			t.Fatal(err)
		}
		if s.Name != builtin.Name || builtin.Summary == "" {
			t.Errorf("%s: loaded as %q with summary %q", builtin.Name, s.Name, builtin.Summary)
		}
	}
}

func TestBuiltinBattlesHaveTheirNumbers(t *testing.T) {
	for name, want := range map[string]int{"Clash": 20_000, "million": 1_000_000} {
		s, err := Load(name)
		if err != nil {
			t.Fatal(err)
		}
		units := 0
		for _, army := range s.Armies {
			units += army.Count
		}
		if units != want {
			t.Errorf("%s has %d units", name, units)
		}
	}
}

func TestBuiltinTypesStateEveryField(t *testing.T) {
	if err := shipped().err; err != nil {
		t.Fatal(err)
	}
	for _, unit := range shipped().types {
		r := resolveEffects(unit.effects)
		r.check(newJudge(&faultLog{}), func(_ int, cause string) { t.Errorf("%s: %s", unit.name, cause) })
		if maps.DeleteFunc(r.stats, func(field string, _ milli) bool { return isGoodsField(field) }); len(r.stats) != len(unitFields) || len(r.Fields) != len(shipped().fields) {
			t.Errorf("%s states only %v", unit.name, r.Fields)
		}
	}
}
