package rules

import (
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestATypeThatAProgramChangesKeepsItsChange(t *testing.T) {
	s, err := scenario.Load("clash")
	if err != nil {
		t.Fatal(err)
	}
	if read := startOf(s); len(read.Rungs) == 0 {
		t.Errorf("the file's own types have no levels")
	}
	s.Types[s.Armies[1].Type].Speed = 7
	tables := startOf(s)
	if _, err := tables.Switched(); tables.Rows[tables.FirstRows[1]].Speed != 7 || err == nil {
		t.Errorf("its speed is %v, and a switch gives %v", tables.Rows[tables.FirstRows[1]].Speed, err)
	}
}
