package scenario

import (
	"fmt"
	"strings"
	"testing"
)

func TestMaxUnitsDefaultsToAllArmiesAndPointsAtTheLargest(t *testing.T) {
	s := parsed(t, edited(t, "count = 10", "count = 500\ntick = 40"))
	if want := (Source{"s.toml", 22, "army.count", "500"}); s.MaxUnits != 623 || s.MaxUnitsSource != want || s.Armies[1].Tick != 40 {
		t.Errorf("%d units from %+v, with the second army at tick %d", s.MaxUnits, s.MaxUnitsSource, s.Armies[1].Tick)
	}
}

func TestMaxUnitsMustHoldOnlyThoseThatEnterFirst(t *testing.T) {
	s := parsed(t, edited(t, "ticks = 8000", "max_units = 123", "count = 10", "count = 10\ntick = 1"))
	if want := (Source{"s.toml", 2, "max_units", "123"}); s.MaxUnits != 123 || s.MaxUnitsSource != want {
		t.Errorf("%d units from %+v", s.MaxUnits, s.MaxUnitsSource)
	}
	wantRefused(t, edited(t, "ticks = 8000", "max_units = 132"), "s.toml:2: max_units = 132: must hold the 133 units")
}

func TestWrongArmyIsRefused(t *testing.T) {
	for _, c := range []struct{ old, new, fault string }{
		{`"swordsman"`, `"swordman"`, `15: army.unit = "swordman": unknown unit type; did you mean "swordsman"?`},
		{`nation = "Red"`, `nation = "Rde"`, `14: army.nation = "Rde": unknown nation; did you mean "Red"?`},
		{"123", "0", "16: army.count = 0: must be a whole number from 1 to 16000000"},
		{"123", "9000000000", "16: army.count = 9000000000: must be a whole number from 1"},
		{"123", "50000", "16: army.count = 50000: the army cannot fit"},
		{"[70, 60]", "[nan, 60]", "17: army.at = [nan, 60]: x must be a finite number"},
		{"[70, 60]", "[70, -0.001]", "17: army.at = [70, -0.001]: is off the map, which runs from [0, 0] to [200, 120]"},
		{"[70, 60]", "[4294967.296, 60]", "17: army.at = [4294967.296, 60]: is off the map"},
		{"[70, 60]", "[70, 5, 60]", "17: army.at = [70, 5, 60]: must be [x, y], not a list of 3"},
		{"at = [70, 60]", "", "12: army.at: is missing"},
		{"count = 123\nat = [70, 60]", "", "12: army.count: is missing; an army needs count and at, or a roster"},
		{"count = 123\nat = [70, 60]", "roster = 'gone.csv'", `16: army.roster = 'gone.csv': "gone.csv": no such file`},
		{"count = 123", "roster = 'r.csv'", "17: army.at = [70, 60]: an army has count and at, or a roster, not both"},
	} {
		t.Run(c.fault, func(t *testing.T) {
			inFolder(t, map[string]string{"r.csv": "x,y\n1,1"})
			wantRefused(t, edited(t, c.old, c.new), "s.toml:"+c.fault)
		})
	}
}

func TestBlockedCellsAreNoRoomForAnArmy(t *testing.T) {
	inFolder(t, map[string]string{"a.map": "height 1\nwidth 20\nmap\n." + strings.Repeat("@", 19)})
	wantRefused(t, edited(t, "size = [200, 120]", "file = 'a.map'\ncell = 5", "[70, 60]", "[1, 1]", "[130.5, 60]", "[1, 1]"),
		"s.toml:17: army.count = 123: the army cannot fit: 123 units of radius 0.4 m would cover 62 m², and the map has 25 m²")
}

func TestUnitsAndArmiesAreLimitedInTotal(t *testing.T) {
	wantRefused(t, edited(t, "[200, 120]", "[9000, 9000]", "123", "15_999_991"), "s.toml:22: army.count = 10: brings the armies to 16000001 units")
	wantRefused(t, edited(t, "[200, 120]", "[9000, 9000]", "123", "15_999_990")+"[[wizard]]\nat = [5, 5]", "s.toml:29: wizard: brings the armies to 16000001 units")
	var armies strings.Builder
	for i := range MaxArmies - 1 {
		fmt.Fprintf(&armies, "[[army]]\nname = 'a%d'\nnation = 'Red'\nunit = 'knight'\ncount = 1\nat = [1, 1]\n", i)
	}
	wantRefused(t, duel+armies.String(), "s.toml:24593: army: a scenario may have at most 4096 armies")
}
