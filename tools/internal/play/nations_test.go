package play

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

func TestTableOfNationsHasTheirStocksAndOnlyTheRelationsThatHold(t *testing.T) {
	s := &scenario.Scenario{
		Nations: []scenario.Nation{{Name: "Red"}, {Name: "Blue"}, {Name: "Merlin", Lone: true}},
		Economy: &scenario.Economy{Resources: []scenario.Resource{{Name: "salt"}}},
	}
	has := []standing.Nation{{Soldiers: 1200, Workers: 3, Buildings: 2, Stock: scenario.Goods{9999}, Score: 31_500}, {}}
	between := func(a, _ scenario.NationID) scenario.Relation {
		return []scenario.Relation{scenario.Mastery, scenario.Slavery}[a]
	}
	var got []string
	for _, line := range nationLines(s, 40, has, between) {
		var text strings.Builder
		for _, span := range line {
			text.WriteString(span.Text)
		}
		got = append(got, text.String())
	}
	want := []string{"0:02\tsoldiers\tworkers\tbuildings\tsalt\tscore\tslave of", "■Red\t1,200\t3\t2\t9\t31.5\t", "■Blue\t0\t0\t0\t0\t0.0\t■"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
