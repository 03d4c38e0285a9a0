package scenario

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

const (
	shires = `version = 1
nation = [{ name = "Red" }, { name = "Blue" }]
map.size = [400, 100]
[provinces]
image = "shires.png"
table = "shires.csv"
`
	shiresTable = `id,r,g,b,name,type,owner,gold,roads
1,10,0,0,Åland,land,Red,2.5,2
2,20,0,0,Middle Earth,,,,3
3,30,0,0,East,,blue,,
4,40,0,0,Sound,sea,,,
`
)

// shiresPicture is four provinces in a row, whose reds are 10, 20, 30 and 40.
func shiresPicture(t testing.TB) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rect(0, 0, 20, 5))
	for i := range 20 * 5 {
		picture.SetNRGBA(i%20, i/20, color.NRGBA{R: uint8(10 + i%20/5*10), A: 255})
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func parseShires(t *testing.T, text, table string) (*Scenario, error) {
	t.Helper()
	inFolder(t, map[string]string{"shires.png": shiresPicture(t), "shires.csv": table})
	return Parse("shires.toml", []byte(text))
}

func gazetteer(p *Provinces) string {
	var rows []string
	for _, one := range p.List {
		rows = append(rows, fmt.Sprint(one.Name, " ", one.Sea, " ", one.Owner, " ", one.Yield[Gold], " ", one.Roads))
	}
	return strings.Join(rows, "; ")
}

func TestAProvinceTableIsReadHoweverItIsSaved(t *testing.T) {
	const (
		whole = "Åland false 0 2.5 [1]; Middle Earth false -1 0 [0 2]; East false 1 0 [1]; Sound true -1 0 []"
		named = "Åland false -1 0 []; Middle Earth false -1 0 []; East false -1 0 []; 4 false -1 0 []"
		typed = "1 false -1 0 []; 2 false -1 0 []; 3 false -1 0 []; 4 true -1 0 []"
	)
	modded := "0;0;0;0;x;x\r\n1;10;0;0;\xc5land;x\r\n2;20;0;0;Middle Earth;x\r\n#9;20;0;0;Old;x\r\n3;30;0;0;East;x\r\n4;40;0;0;x;x\r\n"
	for table, want := range map[string]string{
		shiresTable: whole,
		"\ufeffMy shires\n\n" + strings.NewReplacer(",", ";", ".", ",", "\n", "\r\n").Replace(shiresTable) + ";;;\nTotal;;;;;;;2,5\n":                                                      whole,
		"Name\tColour\tKind\tNation\tGold\tRoads\nÅland\t#0A0000\t\tRed\t2.5\t\nMiddle Earth\t140000\t\t\t\tåland | #1e0000\nEast\t#1e0000\t\tBlue\t\tmiddle earth\nSound\t#280000\tOcean": whole,
		strings.Replace(shiresTable, ",,,,3", `,,,,"1 3"`, 1): whole,
		strings.Replace(shiresTable, ",,,,3", ",,,,3.0", 1):   whole,
		strings.Replace(shiresTable, "\n3,", "\n3.0,", 1):     whole,
		modded:                                   named,
		"province;red;green;blue;x;x\n" + modded: named,
		"1;10;0;0;land;false;hills;1\n2;20;0;0;land;true;plains;1\n3;30;0;0;land;true;plains;1\n4;40;0;0;lake;false;lakes;0": typed,
		"id;territory_type;R;G;B;x;y\n1;land;10;0;0;1.5;2\n2;land;20;0;0;7.5;2\n3;land;30;0;0;12;2\n4;ocean;40;0;0;17;2":     typed,
	} {
		s, err := parseShires(t, shires, table)
		if err != nil || gazetteer(s.Provinces) != want || s.Warnings != nil {
			t.Fatalf("%q: %v", table, err)
		}
	}
}

func TestSeasAndRoadsLieUnderAScenariosOwnPaints(t *testing.T) {
	s, err := parseShires(t, "paint = [{ terrain = 'mud', rectangle = [0, 0, 5, 5] }]\n"+shires, shiresTable)
	if err != nil {
		t.Fatal(err)
	}
	var terrains []navmesh.TerrainID
	for _, paint := range s.Map.Paints {
		terrains = append(terrains, paint.Terrain)
	}
	road := navmesh.Polygon{{X: 50_000, Y: 48_000}, {X: 150_000, Y: 48_000}, {X: 150_000, Y: 52_000}, {X: 50_000, Y: 52_000}}
	if !reflect.DeepEqual(terrains, []navmesh.TerrainID{navmesh.OpenWater, navmesh.Road, navmesh.Road, navmesh.Mud}) ||
		s.Map.Paints[0].Stencil.Marked.Count() != 25 || !reflect.DeepEqual(s.Map.Paints[1].Outline, road) || s.Economy == nil {
		t.Errorf("got %+v", s.Map.Paints)
	}
}

func TestFaultsOfProvincesNameTheirCause(t *testing.T) {
	for _, bad := range []struct{ old, replacement, want string }{
		{"1,10,", "1,300,", "shires.csv:2: r = 300: must be a whole number from 0 to 255"},
		{"2,20,", "2,10,", "shires.csv:3: color = #0a0000: is already given on line 2"},
		{"2,20,", "1,20,", "shires.csv:3: id = 1: is already given on line 2"},
		{",blue,", ",bleu,", `shires.csv:4: owner = bleu: unknown nation; did you mean "Blue"?`},
		{"sea,,", "sea,Red,", "shires.csv:5: owner = Red: the sea has no owner"},
		{"sea,,", "seas,,", `type = seas: unknown type; did you mean "sea"?`},
		{"2.5,2", "2.5,3", `shires.csv:2: roads = 3: "3" is not a neighbour of "Åland"`},
		{"blue,,", "blue,,4", "since one is sea"},
		{"2.5,2", "2,5,2", "the row has 10 cells"},
		{"2.5", "-1", "gold = -1: must be a number from 0"},
		{"2.5", `"1,250"`, "may mean 1.250 or 1250"},
		{"type,", "Red,", "columns 2 and 6 mean the same"},
		{shiresTable, "just words", "no row names the columns r, g and b"},
		{"shires.png", "shires.csv", "is not a PNG or BMP image"},
		{"image = ", "count = 5\nimage = ", "provinces.count = 5: does not go with image"},
		{"[400, 100]", "[0.1, 100]", "each of which would be under 0.01 m"},
		{"[provinces]", "province = [{ at = [390, 50], owner = 'Red' }]\n[provinces]", `lies in "Sound", which is sea`},
		{"[provinces]", "province = [{ at = [10, 50], owner = 'Red' }, { at = [90, 50], owner = 'Blue' }]\n[provinces]", `lies in "Åland", as does the [[province]] at [10, 50]`},
		{"[provinces]", "victory = [{ provinces = 4 }]\n[provinces]", "must be a whole number from 1 to 3"},
		{"[provinces]", "victory = [{ provinces = ['Easy'] }]\n[provinces]", `unknown province; did you mean "East"?`},
		{"[provinces]", "victory = [{ provinces = 'most' }]\n[provinces]", "victory.time: is missing"},
		{shires[strings.Index(shires, "[provinces]"):], "victory = [{ provinces = 1 }]", "needs a [provinces] table"},
		{shires[strings.Index(shires, "[provinces]"):], "provinces.count = 1000", "provinces.count = 1000: must be from 1 to 625"},
		{shires[strings.Index(shires, "[provinces]"):], "[provinces]", "need an image, or a count"},
	} {
		_, err := parseShires(t, strings.Replace(shires, bad.old, bad.replacement, 1), strings.Replace(shiresTable, bad.old, bad.replacement, 1))
		if err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("%q: got %v, want %q", bad.replacement, err, bad.want)
		}
	}
}

func TestWhatATableAndItsPictureDoNotShareIsAWarning(t *testing.T) {
	s, err := parseShires(t, shires+"wrap = true", strings.NewReplacer("4,40,", "4,41,", "owner", "owners").Replace(shiresTable))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`did you mean "owner"?`, "shires.csv:5: color = #290000: is not in the picture", "has no row for 1 colour of the picture, such as #280000"} {
		if !strings.Contains(strings.Join(s.Warnings, "\n"), want) {
			t.Errorf("%q lack %q", s.Warnings, want)
		}
	}
	s, err = parseShires(t, shires+"wrap = true", strings.Replace(shiresTable, "sea,,,", ",,,1", 1))
	if err != nil || len(s.Warnings) != 1 || !strings.Contains(s.Warnings[0], "1 road cannot be laid") {
		t.Errorf("a road across the seam gives %v, %v", s.Warnings, err)
	}
}

func TestGeneratedProvincesHaveNamesOfTheirOwnAndRoadsToAllTheLand(t *testing.T) {
	s, err := Parse("island.toml", []byte("version = 1\nmap.size = [300, 200]\nprovinces = { count = 200, seed = 5 }"))
	if err != nil {
		t.Fatal(err)
	}
	all, names, reached := s.Provinces, map[string]bool{}, map[int]bool{}
	var visit func(id int)
	visit = func(id int) {
		reached[id] = true
		for _, next := range all.List[id].Roads {
			if !reached[int(next)] {
				visit(int(next))
			}
		}
	}
	for id, p := range all.List {
		if names[p.Name] = true; !p.Sea && len(reached) == 0 {
			visit(id)
		}
	}
	if len(names) != 200 || all.land() != 140 || len(reached) != all.land() || s.Economy != nil || s.Warnings != nil {
		t.Errorf("there are %d names, and roads reach %d of %d on land; %v", len(names), len(reached), all.land(), s.Warnings)
	}
}

func TestAGeneratedProvinceLeavesANameToOneThatIsPlaced(t *testing.T) {
	const island = "version = 1\nmap.size = [100, 100]\nnation = [{ name = 'Red' }]\nprovinces.count = 9\nprovince = [{ at = [50, 50], name = '%s' }]\nvictory = [{ provinces = ['%[1]s'] }]"
	s, err := Parse("island.toml", fmt.Appendf(nil, island, "Home"))
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range s.Provinces.List {
		if _, err := Parse("island.toml", fmt.Appendf(nil, island, strings.ToUpper(p.Name))); err != nil {
			t.Error(err)
		}
	}
}

func TestAPublicMapOfEuropeIsReadWithItsTable(t *testing.T) {
	folder := os.Getenv("MYRIAD_DATA")
	if folder == "" {
		t.Skip("MYRIAD_DATA is not set")
	}
	a, err := LoadAtlas(filepath.Join(folder, "provinces/territories.png"), filepath.Join(folder, "provinces/territories.csv"), false)
	if err != nil || len(a.List) != 258 || a.land() != 248 || a.Warnings != nil {
		t.Fatalf("got %d on land, %v, %v", a.land(), a.Warnings, err)
	}
}

func TestANameInAProvinceTableKeepsItsLastLetter(t *testing.T) {
	for _, name := range []string{"Città", "新加", "СССР"} {
		s, err := parseShires(t, strings.Replace(shires, "Blue", name, 1), strings.NewReplacer("East", name, "blue", name).Replace(shiresTable))
		if err != nil {
			t.Fatal(err)
		}
		wantEqual(t, s.Provinces.List[2].Name, name)
	}
}
