package scene

import (
	"testing"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestSiegeHasAsManyUnitsAsAskedAndItsBuildingsFit(t *testing.T) {
	for _, units := range []int{1, 1000, 50_000} {
		path, err := Siege(t.TempDir(), units)
		if err != nil {
			t.Fatal(err)
		}
		s, err := scenario.Load(path)
		if err == nil {
			err = sim.Check(s)
		}
		if err != nil {
			t.Fatal(err)
		}
		got := 0
		for _, army := range s.Armies {
			if army.Site == nil {
				got += army.Count
			}
		}
		if got != units {
			t.Errorf("asked for %d units, it has %d", units, got)
		}
	}
}
