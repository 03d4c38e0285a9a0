package scenario

import (
	"os"
	"strings"
	"testing"
)

// changes reads pairs such as "army.west.count=5".
func changes(pairs ...string) (list []Change) {
	for _, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		list = append(list, Change{key, value})
	}
	return list
}

func changed(t testing.TB, s *Scenario, pairs ...string) *Scenario {
	t.Helper()
	next, err := s.With(changes(pairs...)...)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestChangeIsAsIfTheFileSaidSo(t *testing.T) {
	const end = "target = \"east\"\n"
	for pair, edit := range map[string][2]string{
		"army.west.count=1_000":                  {"123", "1000"},
		"Army. WEST .Count= 7 ":                  {"123", "7"},
		`army."west".count=7`:                    {"123", "7"},
		"army.1.count=7":                         {"123", "7"},
		"army.east.unit=archer":                  {`"knight"`, `"archer"`},
		"army.east.unit='archer'":                {`"knight"`, `"archer"`},
		"army.east.at=[10, 20]":                  {"130.5, 60", "10, 20"},
		"army.east.at.2=20":                      {"130.5, 60", "130.5, 20"},
		"army.east.ranks=2":                      {"count = 10", "count = 10\nranks = 2"},
		"nation.red.color=#102030":               {`name = "Red"`, "name = 'Red'\ncolor = '#102030'"},
		"nation.blue.stock.iron=9":               {`name = "Blue"`, "name = 'Blue'\nstock = { iron = 9 }"},
		"order.1.tick=40":                        {"tick = 0", "tick = 40"},
		"order.1={ army = 'east', do = 'stop' }": {"army = \"west\"\ndo = \"attack\"\n" + end, "army = 'east'\ndo = 'stop'"},
		"seed=18446744073709551615":              {"ticks", "seed = 18446744073709551615\nticks"},
		"map.cell=0.5":                           {"[map]", "[map]\ncell = 0.5"},
		"tactics.flank=false":                    {end, end + "[tactics]\nflank = false"},
		"unit.swordsman.health=50 + $level * 3":  {end, end + "[unit.swordsman]\nhealth = 53"},
		"unit.knight.missile.range=30":           {end, end + "[unit.knight]\nmissile.range = 30"},
		"resource.gold.start=1":                  {end, end + "[resource.gold]\nstart = 1"},
		"terrain.plain.land=0.5":                 {end, end + "[terrain.plain]\nland = 0.5"},
		"camera=[{ name = 'a', at = [1, 2] }]":   {end, end + "[[camera]]\nname = 'a'\nat = [1, 2]"},
	} {
		t.Run(pair, func(t *testing.T) {
			s := parsed(t, duel)
			wantEqual(t, changed(t, s, pair), parsed(t, edited(t, edit[0], edit[1])))
			wantEqual(t, changed(t, s), parsed(t, duel))
		})
	}
}

func TestChangeFindsNamesWithDotsAndSpaces(t *testing.T) {
	s := parsed(t, `version = 1
map.size = [99, 99]
nation = [{ name = "Red" }]
army = [
  { name = "2", nation = "Red", unit = "mk. 2", count = 1, at = [9, 9] },
  { name = "St. Éloi", nation = "Red", unit = "mk. 2", count = 1, at = [9, 9] },
  { name = "St", nation = "Red", unit = "mk. 2", count = 1, at = [9, 9] },
  { name = "St.count", nation = "Red", unit = "mk. 2", count = 1, at = [9, 9] },
]
[unit."mk. 2"]
health = 10
strength = "health"
"missile.range" = 5
`)
	s = changed(t, s, "army.2.count=2", "army.st. éloi.count=3", "army.st.count=4", "army.st.count.count=5", "unit.Mk. 2.health=20", "unit.'mk. 2'.missile.range=6")
	wantEqual(t, []int{s.Armies[0].Count, s.Armies[1].Count, s.Armies[2].Count, s.Armies[3].Count}, []int{2, 3, 4, 5})
	wantEqual(t, []int{int(s.Types[0].Strength), int(s.Types[0].Weapon.Range)}, []int{20_000, 6000})
}

func TestChangesAddUpInOrder(t *testing.T) {
	s := changed(t, parsed(t, duel), "unit.giant={ base = 'knight' }", "unit.giant.health=900", "army.east.count=1")
	s = changed(t, s, "army.east.unit=giant", "army.east.count=2")
	wantEqual(t, []int{s.Armies[1].Count, int(s.Types[1].Health)}, []int{2, 900_000})
}

func TestChangeThatAnotherUndoesIsRefused(t *testing.T) {
	for first, second := range map[string]string{
		"army.east.count=3":    "army.2.count=4",
		"army.east.at.1=3":     "army.east.at=[9, 9]",
		"unit.knight.health=3": "unit.'knight'.health=4",
	} {
		both := changes(first, second)
		_, err := parsed(t, duel).With(both...)
		wantFaults(t, err, "s.toml: "+both[0].Key+" = 3: has no effect")
	}
}

func TestWrongChangeIsNamed(t *testing.T) {
	for pair, cause := range map[string]string{
		"army.west.count=0":        "must be a whole number from 1",
		"army.west.count=many":     "must be a number",
		"army.west.count=1 # 2":    "must be a number",
		"army.west.count=1\nat=2":  "must be one value",
		"army.west.count=999999":   "the army cannot fit",
		"army.west.at=[1, 2":       "is not valid TOML",
		"army.west.cuont=5":        `unknown key; did you mean "count"?`,
		"army.wset.count=5":        `army has no "wset"; did you mean "west"?`,
		"army.0.count=5":           `army has no "0"; the choices are west, east, or a position from 1 to 2`,
		"order.2.tick=5":           `order has no "2"; give a position from 1 to 1`,
		"amry.west.count=5":        `unknown key; did you mean "army"?`,
		"army.west.count.x=5":      "army.west.count is 123, which has no parts",
		"army.west.unit=knigt":     `unknown unit type; did you mean "knight"?`,
		"seed.x=5":                 "seed is a number",
		"camera.a.pitch=5":         "the scenario has no [[camera]]",
		"camera=[{ at = [1, 2] }]": "camera.name is missing",
		"tactics..flank=true":      "must be a key with no empty part",
		"tactics.flnak=true":       `unknown key; did you mean "flank"?`,
		"unit.swordsmn.health=5":   `there is no unit "swordsmn"; did you mean "swordsman"?`,
		"unit.health=5":            `there is no unit "health"; the choices`,
		"unit.swordsman.helth=5":   `unknown key; did you mean "health"?`,
		"resource.glod.start=5":    `there is no resource "glod"; did you mean "gold"?`,
		"ticks=\xff":               "is not valid UTF-8",
	} {
		t.Run(pair, func(t *testing.T) {
			change := changes(pair)[0]
			_, err := parsed(t, duel).With(change)
			wantFaults(t, err, "s.toml: "+change.Key+" = "+excerpt(change.Value)+": "+cause)
		})
	}
	_, err := parsed(t, duel).With(Change{Key: "ticks"})
	wantFaults(t, err, "s.toml: ticks: has no value")
}

func TestFaultThatAChangeCausesElsewhereNamesBoth(t *testing.T) {
	_, err := parsed(t, duel).With(changes("map.size.1=100")...)
	wantFaults(t, err, "s.toml:23: army.at = [130.5, 60]: ")
	if !strings.HasSuffix(err.Error(), "(with map.size.1 = 100)") {
		t.Errorf("got %v", err)
	}
}

func TestChangeReadsOnlyNewFiles(t *testing.T) {
	inFolder(t, map[string]string{
		"in/s.toml": edited(t, "count = 123\nat = [70, 60]", "roster = 'a.csv'"), "in/a.csv": "x,y\n1,1\n", "in/b.csv": "x,y\n1,1\n2,2\n",
	})
	s, err := Load("in/s.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range s.Files {
		if err := os.Remove(name); err != nil {
			t.Fatal(err)
		}
	}
	wantEqual(t, changed(t, s, "ticks=8000"), s)
	other := changed(t, s, "army.west.roster=b.csv")
	wantEqual(t, other.Armies[0].Count, 2)
	wantEqual(t, other.Files, []string{"in/s.toml", "in/b.csv"})
}

func TestChangeKeepsWhatAProgramSetOrRefuses(t *testing.T) {
	s := parsed(t, duel)
	s.Name, s.Seed, s.Ticks, s.Cameras = "mine", 5, 6, []Camera{{Name: "a"}}
	wantEqual(t, changed(t, s), s)
	next := changed(t, s, "seed=1", "Ticks=2", "camera=[]")
	wantEqual(t, []int{int(next.Seed), int(next.Ticks), len(next.Cameras)}, []int{1, 2, 0})
	s.Armies[1].Count++
	_, err := s.With()
	wantFaults(t, err, "mine: cannot be changed, since a program has changed its Armies")
}
