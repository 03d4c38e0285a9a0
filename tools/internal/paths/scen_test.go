package paths

import (
	"errors"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var field = navmesh.Layout{Size: navmesh.Point{X: 40 * navmesh.Metre, Y: 30 * navmesh.Metre}, Cell: navmesh.Metre}

func FuzzScen(f *testing.F) {
	f.Add("version 1\r\n0\ta b.map\t40\t30\t1\t2\t39\t29\t46.5\n# note\n1 a.map 40.0 30 0 0 3e0 4")
	f.Fuzz(func(t *testing.T, text string) {
		trips, err := parseScen("a.scen", text, field)
		if faults, _ := errors.AsType[scenario.Faults](err); err != nil && (len(faults) == 0 || len(faults) > mostFaults+2) {
			t.Errorf("got %v", err)
		}
		for _, trip := range trips {
			if err := errors.Join(onMap("from", trip.From, field.Size), onMap("to", trip.To, field.Size)); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestAFileWithTooManyRowsOrTooLongARowIsRefusedInFewWords(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("x\n", mostRoutes+1):                        "a.scen:1000001: a file may have at most 1000000 routes",
		"0 a.map 40 30 0 0 3 4" + strings.Repeat(" 1", longestRow): "a.scen:1: a row may have at most 8192 bytes",
	} {
		if _, err := parseScen("a.scen", text, field); err == nil || !strings.HasSuffix(err.Error(), want) || strings.Count(err.Error(), "\n") > mostFaults+1 {
			t.Errorf("got %.3000v, want %s", err, want)
		}
	}
}
