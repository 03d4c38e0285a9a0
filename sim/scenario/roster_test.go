package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/navmesh"
)

const rostered = `version = 1
map.size = [5000, 3000]
nation = [{ name = "Red" }]
army = [{ name = "a", nation = "Red", unit = "swordsman", roster = "r.csv" }]
`

func rosterArmy(t *testing.T, text string) Army {
	t.Helper()
	inFolder(t, map[string]string{"r.csv": text})
	return parsed(t, rostered).Armies[0]
}

func TestRosterAsPeopleSaveItReadsTheSame(t *testing.T) {
	forms := savedForms(t, "x,y\n10.5,20\n1200,21.125\n")
	maps.Copy(forms, map[string]string{
		"semicolons":           "x;y\n10,5;20\n1200;21,125\n",
		"semicolons, points":   "x;y\n10.5;20\n1200;21.125\n",
		"tabs":                 "x\ty\n10.5\t20\n1200\t21.125",
		"tabs, decimal commas": "x\ty\n10,500\t20\n1200\t21,125",
		"sep line":             "sep=:\nx:y\n10.5:20\n1200:21.125\n",
		"title and empty rows": "First; \"cohort, x\n\n X , Y \n10.5, 20\n,\n1200,\u00a021.125\n \n",
		"extra columns":        "y,note,x,\n20,\"a, \"\"b\"\"\nc\",10.5,,\n21.125,\"Big\" Ren\xe9e,1200\n",
		"quotes":               "\"x\",\"y\"\n\"10,5\", \"20\" \n\"1200\",\"21,125\"\n",
		"units in headings":    "X (m)|Y [m]\n10.5|20\n1200|21.125\n",
		"comments, exponents":  "# x,y\n1.05e+01,+20\n#\n# the rear\n1.2E3,21.12500001\n",
		"thousands commas":     "x,y\n10.5,20\n\"1,200.00\",21.125\n",
		"thousands points":     "x;y\n10,5;20\n1.200,00;21,125\n",
		"thousands spaces":     "x;y\n10,5;20\n1\u202f200;21,125\n",
		"files joined":         "x,y\n10.5,20\n\ufeffx,y\n1200,21.125\n",
		"total row":            "name,x,y\nTot,10.5,20\nSumner,1200,21.125\nTotal:,1210.5,41.125\n",
		"empty goal columns":   "x,y,goal_x,goal_y\n10.5,20,,\n1200,21.125\n",
	})
	for name, text := range forms {
		t.Run(name, func(t *testing.T) {
			wantEqual(t, rosterArmy(t, text), Army{Name: "a", Count: 2, Starts: []navmesh.Point{millimetres(10_500, 20_000), millimetres(1_200_000, 21_125)}})
		})
	}
}

func TestRowWithoutAGoalKeepsItsStart(t *testing.T) {
	wantEqual(t, rosterArmy(t, "x,y,Goal X,goal-y\n1,2,,\n3,4,5000,0\n7,8\n").Goals,
		[]navmesh.Point{millimetres(1000, 2000), millimetres(5_000_000, 0), millimetres(7000, 8000)})
}

func TestWrongRosterIsRefusedAtItsLine(t *testing.T) {
	for text, fault := range map[string]string{
		"":                              "1: no row names the columns x and y",
		"1,2\n3,4\n":                    "1: no row names the columns x and y",
		"Title\nx,y\n\n":                "2: the roster has no rows",
		"x,y,X\n1,2,3\n":                "1: X: columns 1 and 3 have the same name",
		"x,y,goal_x\n1,2,3\n":           "1: goal_y: the column is missing",
		"x,y,goal_x,gaol_y\n1,2,3,4\n":  `1: gaol_y: unknown column; did you mean "goal_y"?`,
		"x,y,goal_x,goal_y\n1,2,3,\n":   "2: goal_y: is empty",
		"T\r\n\r\nx,y\r\n1,2\r\nNaN,2":  "5: x = NaN: must be a finite number",
		"x,y\n1,2\n#N/A,2\n":            "3: x = #N/A: must be a finite number",
		"x,y,n\n1,2,\"a\r\nb\"\n-1,2\n": "4: x = -1: is off the map",
		"x,y\n1,3000.001\n":             "2: y = 3000.001: is off the map, which runs from [0, 0] to [5000, 3000]",
		"x,y\n10,5,20,25\n":             "2: the row has 4 cells, but the header has 2; decimal commas need quotes",
		"x,y,n\n1,2,\"a\n3,4,b\n":       "2: a quote opens in this row and is not closed",
		"x,y,n\n1,2,\"a\n3,4,\"b\"\n":   "2: a quote opens in this row and is not closed",
		"x\ty\n1,234\t20\n":             "2: x = 1,234: may mean 1.234 or 1234",
		"x,y\n\"1,234\",20\n1.5,2\n":    "2: x = 1,234: may mean 1.234 or 1234",
		"x;y\n1;2\n1.234;20\n":          "3: x = 1.234: may mean 1.234 or 1234",
		"x\ty\n1.234\t20,5\n":           "2: x = 1.234: may mean 1.234 or 1234",
	} {
		t.Run(fault, func(t *testing.T) {
			inFolder(t, map[string]string{"r.csv": text})
			wantRefused(t, rostered, "r.csv:"+fault)
		})
	}
}

func TestSharedRosterIsBlamedOnceAndCopiedForEachArmy(t *testing.T) {
	text := edited(t, "count = 123\nat = [70, 60]", "roster = 'r.csv'", "count = 10\nat = [130.5, 60]", "roster = './r.csv'")
	inFolder(t, map[string]string{"r.csv": "x,y\n1,b\n"})
	wantRefused(t, text, "r.csv:2: y = b")

	inFolder(t, map[string]string{"r.csv": "x,y\n1,2\n"})
	armies := parsed(t, text).Armies
	armies[0].Starts[0].X = 0
	wantEqual(t, armies[1].Starts, []navmesh.Point{millimetres(1000, 2000)})
}

func TestWrittenPlacesAreReadBackExactly(t *testing.T) {
	g := ground{Layout: navmesh.Layout{Size: millimetres(navmesh.MaxSide, navmesh.MaxSide)}}
	coordinate := rapid.Int32Range(0, int32(navmesh.MaxSide))
	rapid.Check(t, func(t *rapid.T) {
		style := rapid.SampledFrom([]string{"%d.%03d,%d.%03d\n", "%d,%03d;%d,%03d\r\n", "%d.%03d\t%d.%03d\r"}).Draw(t, "style")
		text := "x" + style[7:8] + "y\n"
		var want []navmesh.Point
		for range rapid.IntRange(1, 20).Draw(t, "rows") {
			x, y := coordinate.Draw(t, "x"), coordinate.Draw(t, "y")
			text += fmt.Sprintf(style, x/1000, x%1000, y/1000, y%1000)
			want = append(want, millimetres(navmesh.Length(x), navmesh.Length(y)))
		}
		var log faultLog
		if got := parseRoster("r.csv", []byte(text), &g, &log).starts; log.err() != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v and %v", got, log.err())
		}
	})
}

func TestDamagedRosterHasFaultsOrUnitsOnTheMap(t *testing.T) {
	g := ground{Layout: navmesh.Layout{Size: millimetres(50_000, 50_000)}}
	scraps := []string{"", "\n", "\r", `"`, `""`, ",", ";", ".", "-", "9", "e", " ", "# ", "\xa0", "x,y\n", "sep=\n"}
	rapid.Check(t, func(t *rapid.T) {
		var log faultLog
		text := damaged(t, "x,y,note,goal_x,goal_y\n10.5,20,\"a, b\",1,2\n12,21.125,,,\n", scraps)
		units := parseRoster("r.csv", []byte(text), &g, &log)
		if log.total == 0 && len(units.starts) == 0 || units.goals != nil && len(units.goals) != len(units.starts) {
			t.Fatalf("got %v", units)
		}
		for _, place := range slices.Concat(units.starts, units.goals) {
			if _, onMap := g.point(milli(place.X), milli(place.Y)); !onMap {
				t.Fatalf("%v is off the map", place)
			}
		}
	})
}

func BenchmarkMillionRowRosterWithGoals(b *testing.B) {
	var text strings.Builder
	text.WriteString("x,y,goal_x,goal_y\n")
	for i := range 1_000_000 {
		x, y := 100_000+i%1000*1501, 100_000+i/1000*1499
		fmt.Fprintf(&text, "%d.%03d,%d.%03d,%d.%03[2]d,%[3]d.%03[4]d\n", x/1000, x%1000, y/1000, y%1000, x/1000+90)
	}
	inFolder(b, map[string]string{"r.csv": text.String()})
	b.SetBytes(int64(text.Len()))
	b.ReportAllocs()
	for b.Loop() {
		parsed(b, rostered)
	}
}
