package scenario

import (
	"errors"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/navmesh"
)

var usualStock = Goods{Iron: 500 * Whole, Gold: 500 * Whole, Lumber: 500 * Whole, Population: 50 * Whole}

func TestScenarioIsReadWithEveryNameResolved(t *testing.T) {
	s := parsed(t, duel)
	wantEqual(t, []string{s.Types[0].Name, s.Types[1].Name}, []string{"swordsman", "knight"})
	wantEqual(t, s, &Scenario{
		Name: "s", Seed: 1, Ticks: 8000, MaxUnits: 133, MaxFieldTiles: defaultFieldTiles, Types: s.Types[:2],
		Map: navmesh.Layout{Size: millimetres(200_000, 120_000), Cell: navmesh.Metre},
		Nations: []Nation{
			{Name: "Red", Color: rgb(namedColors["red"]), Relations: []Relation{Alliance, War}, Stock: usualStock},
			{Name: "Blue", Color: rgb(namedColors["blue"]), Relations: []Relation{War, Alliance}, Stock: usualStock},
		},
		Armies: []Army{
			{Name: "west", Count: 123, At: millimetres(70_000, 60_000)},
			{Name: "east", Nation: 1, Type: 1, Count: 10, At: millimetres(130_500, 60_000)},
		},
		Orders: []Order{{Action: AttackArmy, TargetArmy: 1}},
	})
}

func TestVersionAndMapAloneAreAScenario(t *testing.T) {
	wantEqual(t, parsed(t, "version = 1\nmap.size = [3, 4]"), &Scenario{
		Name: "s", Seed: 1, Ticks: 12_000, MaxFieldTiles: defaultFieldTiles, Map: navmesh.Layout{Size: millimetres(3000, 4000), Cell: navmesh.Metre},
	})
}

func TestSeedAndTicksTakeTheirWholeRange(t *testing.T) {
	s := parsed(t, edited(t, "ticks = 8000", "ticks = 0\nseed = 18_446_744_073_709_551_615"))
	if s.Ticks != 0 || s.Seed != math.MaxUint64 {
		t.Errorf("ticks %d, seed %d", s.Ticks, s.Seed)
	}
	wantEqual(t, parsed(t, edited(t, "8000", "2e9")).Ticks, MaxTicks)
}

func TestScenarioAsPeopleSaveItReadsTheSame(t *testing.T) {
	forms := savedForms(t, duel)
	forms["Latin-1 comment"] = "# Sch\xf6n\n" + duel
	forms["letter case"] = edited(t, "version", "Version", "[[army]]", "[[ARMY]]", `"war"`, `"War"`, `"attack"`, `"ATTACK"`,
		`nation = "Red"`, `Nation = "red "`, `"knight"`, `"Knight"`, `target = "east"`, `target = "EAST"`)
	forms["other spellings"] = edited(t, "[map]\nsize = [200, 120]", "map = { size = [2e2, 0x78] }", "123", "1_23.0", `"west"`, `'west'`)
	for name, text := range forms {
		t.Run(name, func(t *testing.T) { wantEqual(t, parsed(t, text), parsed(t, duel)) })
	}
}

func TestOneSlipMakesOneFaultThatNamesIt(t *testing.T) {
	for _, c := range []struct{ old, new, fault string }{
		{"version = 1", "", "1: version: is missing"},
		{"version = 1", "version = 99", "1: version = 99: this build of Myriad reads only version 1"},
		{"ticks = 8000", "ticks = -1", "2: ticks = -1: must be a whole number from 0 to 2000000000"},
		{"ticks = 8000", "ticks = 1.0001", "2: ticks = 1.0001: must be a whole number"},
		{"ticks = 8000", "ticks = 1979-05-27", "2: ticks = 1979-05-27: must be a number"},
		{"ticks = 8000", "seed = -1", "2: seed = -1: must be a whole number"},
		{"ticks = 8000", `seed = "1"`, `2: seed = "1": must be a whole number`},
		{"ticks = 8000", "VERSION = 1", "2: VERSION = 1: is already given on line 1"},
		{"ticks = 8000", "version.x = 1", "2: version.x: version is already given on line 1"},
		{"ticks = 8000", "a.b.c.d.e.f.g.h.i = 1", "2: a.b.c.d.e.f.g.h.i: has more parts"},
		{"ticks = 8000", "climate = 1", "2: climate = 1: unknown key; the choices include version, seed,"},
		{"[map]\nsize = [200, 120]", "", "1: map: is missing"},
		{"[map]", "[[map]]", "3: map: must be written [map]"},
		{"[map]", "[map]\nseed = 2", "4: map.seed = 2: unknown key here; it belongs at the top"},
		{"[[nation]]", "[Map]\nsize = [1, 1]\n[[nation]]", "5: Map: is already given on line 3"},
		{"[[order]]", "[order]", "24: order: must be written [[order]]"},
		{"[[order]]", "[[orders]]", `24: orders: unknown key; did you mean "order"?`},
		{"count = 123", "cuont = 123", `16: army.cuont = 123: unknown key; did you mean "count"?`},
		{"count = 123", `count = "123"`, `16: army.count = "123": must be a number, without quotes`},
		{"count = 123", "count = [1, [2], {}]", "16: army.count = [1, [...], {...}]: must be a number"},
		{`name = "west"`, `name = 7`, "13: army.name = 7: must be text in quotes"},
		{`name = "west"`, `name = "a\tb"`, `13: army.name = "a\tb": a name must have 1 to 64 characters`},
		{`name = "Red"`, ``, "5: nation.name: is missing"},
	} {
		t.Run(c.fault, func(t *testing.T) { wantRefused(t, edited(t, c.old, c.new), "s.toml:"+c.fault) })
	}
}

func TestSyntaxErrorNamesItsLineAndTheUsualCause(t *testing.T) {
	for _, c := range []struct{ old, new, start, end string }{
		{"ticks = 8000", "\n# why\nticks = = 8000", "4: ticks = = 8000", "at start of value"},
		{`"swordsman"`, "swordsman", "15: army.unit = swordsman", "text goes in quotes"},
		{`"swordsman"`, "“swordsman”", "15: army.unit", `U+201C '“' at start of value; use straight quotes (")`},
		{`"swordsman"`, `"C:\maps"`, "15: army.unit", "in single quotes"},
		{"count = 123", "count = 1,230", "16: army.count", "a list in brackets"},
		{"count = 123", "count =\u00a0123", "16: army.count", "with a plain one"},
		{"[70, 60]", "[.5, 60]", "17: army.at", "a digit on each side"},
		{"[200, 120]", "[200, 120", "4: map.size", "is not closed"},
		{"[200, 120]", "[200, 120]\nwalls = [\n[1, 1, 2, 2],\n[1 1],\n[3, 3, 4, 4],\n]", "7: map.walls = [1 1],", "after array value"},
		{"[[nation]]", "[[nation]", `5: "[[nation]" is not valid TOML`, "array table name"},
		{`target = "east"` + "\n", "target =", "28: order.target", ""},
	} {
		t.Run(c.start, func(t *testing.T) {
			_, err := Parse("s.toml", []byte(edited(t, c.old, c.new)))
			wantFaults(t, err, "s.toml:"+c.start)
			if !strings.HasSuffix(err.Error(), c.end) {
				t.Errorf("%v: does not end with %q", err, c.end)
			}
		})
	}
}

func TestASecondSyntaxErrorNamesItsOwnCharacter(t *testing.T) {
	const cause = "is not valid TOML: unexpected character U+201C"
	wantRefused(t, edited(t, `"swordsman"`, "“swordsman”", `"knight"`, "“knight”"),
		"s.toml:15: army.unit = “swordsman”: "+cause, "s.toml:21: army.unit = “knight”: "+cause)
}

func TestFaultsOfScenarioMapAndRosterComeTogetherInOrder(t *testing.T) {
	inFolder(t, map[string]string{"a.map": "height 2\nwidth 3\nmap\n...\n.?.\n", "z.csv": "x,y\n1,1\n9,1\n"})
	wantRefused(t, edited(t, "8000", "= 8000", "size = [200, 120]", `file = "a.map"`, `"war"`, "3",
		"count = 123\nat = [70, 60]", "roster = 'z.csv'\ncolour = 1", `"knight"`, `"night"`),
		"a.map:5: '?' in column 2", "s.toml:2: ticks", "s.toml:11: relation.state", "s.toml:17: army.colour",
		"s.toml:21: army.unit", "s.toml:23: army.at = [130.5, 60]: is off the map", "z.csv:3: x = 9: is off the map")
}

func TestOnlyAFilesEarliestFaultsAreListed(t *testing.T) {
	text := edited(t, "count = 123", "count = -1") + "[[order]]\narmy = 'west'\ndo = 'stop'\n"
	want := []string{"s.toml:16: army.count"}
	for i := range 300 {
		text += fmt.Sprintf("[stray%d]\n", i) // found before the count is
		want = append(want, fmt.Sprintf("s.toml:%d: stray%d", 32+i, i))
	}
	wantRefused(t, text, append(want[:maxFaultsPerFile], "s.toml: and 251 more faults")...)
}

func TestLongValueIsCutShortInItsFault(t *testing.T) {
	wantRefused(t, edited(t, `"war"`, `"`+strings.Repeat("w", 9999)+`"`),
		`s.toml:11: relation.state = "`+strings.Repeat("w", 79)+"...: unknown state")
}

func TestPathsAreRelativeToTheScenario(t *testing.T) {
	inFolder(t, map[string]string{
		"wars/first.toml":     edited(t, "count = 123\nat = [70, 60]", `roster = 'lists\west.csv'`),
		"wars/lists/west.csv": "x,y\n1,2\n",
	})
	s, err := Load("wars/first.toml")
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, s.Name, "first")
	wantEqual(t, s.Armies[0].Starts, []navmesh.Point{millimetres(1000, 2000)})
}

func TestFileHidesABuiltinButAFolderDoesNot(t *testing.T) {
	for file, armiesAreDuels := range map[string]bool{"clash": true, "clash/notes": false} {
		inFolder(t, map[string]string{file: duel})
		s, err := Load("clash")
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, s.MaxUnits == 133, armiesAreDuels)
	}
}

func TestWhatIsNoScenarioFileIsRefusedWithTheReason(t *testing.T) {
	inFolder(t, map[string]string{
		"battle.toml": duel, "folder/x": "", "picture": "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x00\x01",
		"book.xlsx": "PK\x03\x04", "vast": "",
	})
	if err := os.Truncate("vast", scenarioFile.maxBytes+1); err != nil {
		t.Fatal(err)
	}
	for name, cause := range map[string]string{
		"clsh":          `no such file or built-in scenario; did you mean "clash"?`,
		"battle":        `no such file or built-in scenario; did you mean "battle.toml"?`,
		"batle.toml":    `no such file or built-in scenario; did you mean "battle.toml"?`,
		"xyzzy":         "no such file or built-in scenario; the choices are archery, ",
		"folder/y.toml": "no such file",
		"folder":        "is a folder",
		"picture":       "is a binary file",
		"book.xlsx":     "is a workbook",
		"vast":          "has 8388609 bytes; a scenario file may have at most 8 MiB",
	} {
		_, err := Load(name)
		wantFaults(t, err, name+": "+cause)
	}
}

// damaged draws text with a few spans replaced by scraps.
func damaged(t *rapid.T, text string, scraps []string) string {
	for range rapid.IntRange(1, 4).Draw(t, "edits") {
		// Rapid favours small numbers; the stride spreads them over the text.
		from := rapid.IntRange(0, 1<<20).Draw(t, "from") * 7919 % (len(text) + 1)
		to := min(from+rapid.IntRange(0, 8).Draw(t, "length"), len(text))
		text = text[:from] + rapid.SampledFrom(scraps).Draw(t, "scrap") + text[to:]
	}
	return text
}

func TestDamagedScenarioIsSoundOrHasFaultsOnItsOwnLines(t *testing.T) {
	scraps := []string{"", "\n", "[", "]", "[[", "{", "}", `"`, `"""`, "=", ".", ",", "#", "-", "9", "e99", "nan", "\xff", "\\",
		"\n[[army]]\n", "\n[unit.a]\nbase = 'a'\n", "\n[army.x]\n", "\narmy = [1]\n", "\nunit = 1\n", "\nwalls = [[]]\n"}
	rapid.Check(t, func(t *rapid.T) {
		text := damaged(t, duel+"[unit.knight]\nbase = 'tall'\n[unit.tall]\nradius = 0.5\n", scraps)
		s, err := Parse("s.toml", []byte(text))
		if err == nil {
			for _, order := range s.Orders {
				if err := s.CheckOrder(order); err != nil {
					t.Fatal(err)
				}
			}
			return
		}
		var faults Faults
		if !errors.As(err, &faults) || s != nil {
			t.Fatalf("got %v with %T", s, err)
		}
		for _, fault := range faults {
			if fault.Line < 1 || fault.Line > strings.Count(text, "\n")+1 || strings.Contains(fault.Error(), "\n") {
				t.Fatalf("%q", fault.Error())
			}
		}
	})
}
