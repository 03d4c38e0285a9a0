package sandbox

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestTheSavedFileFightsTheSameBattleAsRunAndStartsAsItIsDrawn(t *testing.T) {
	device := openDevice(t)
	p := sit(t, device)
	saved, err := scenario.Load(p.saveAs("duel.toml"))
	check(t, err)
	var hashes []uint64
	for _, s := range []*scenario.Scenario{p.battle(), saved} {
		world, err := sim.Open(device, s)
		check(t, err)
		units, err := world.Units()
		check(t, err)
		for _, unit := range units {
			if drawn := &p.plan.things[p.plan.named(s.Armies[unit.Army].Name)]; !drawn.covers(metric.Metres(unit.Position), 0) {
				t.Fatalf("a unit of %s starts at %v, where none is drawn", drawn.name, unit.Position)
			}
		}
		for range 10 {
			check(t, world.Step())
		}
		hash, err := world.Hash()
		check(t, err)
		hashes = append(hashes, hash)
		world.Close()
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the hashes are %v", hashes)
	}
}

// doodle does one thing that a player might, on the map or past its edge.
func (p *painter) doodle(r *rand.Rand) {
	pick := func(names ...string) string { return names[r.IntN(len(names))] }
	x, y := r.Float64()*250-5, r.Float64()*130+22
	drag := func(reach float64) { p.stroke(x, y, x+r.NormFloat64()*reach, y+r.NormFloat64()*reach) }
	switch p.Press(p.plan.nations[r.IntN(min(len(p.plan.nations), 4))].name); r.IntN(12) {
	case 0, 1, 2:
		p.Tap(window.Key(pick("2", "2", "3")))
		p.Press(icons.Title(pick(builtIn().units...)))
		p.Press(pick("Attack", "Hold", "Stand", "More Spacing, m", "Less Spacing, m"))
		drag(15)
	case 3:
		p.Tap("4")
		drag(60)
	case 4:
		p.Tap("5")
		p.Press(pick("Wall", "Wall", "Water", "Road", "Line", "Box"))
		drag(30)
	case 5:
		p.Tap("6")
		p.Press(icons.Title(pick(append([]string{fence, fence}, builtIn().buildings...)...)))
		drag(20)
	case 6:
		p.Tap(window.Key(pick("7", "8")))
		drag(8)
	case 7:
		p.Press("Nations")
		p.Press("Add")
		p.fill("Name", pick("007", "true", `a"b\c`, "Ärger", "Русь", "1e5", "Red", "[x]", "%d"))
		p.Press(pick("Peace", "Alliance", "Unmet", "The computer leads it"))
		p.Press("Done")
	case 8:
		p.chord(window.Key(pick("Z", "D")))
	default:
		if p.Tap("1"); len(p.plan.things) == 0 {
			return
		}
		at := p.plan.things[r.IntN(len(p.plan.things))].middle()
		p.stroke(at[0], at[1], x, y)
		p.Tap(window.Key(pick("Q", "E", "Z")))
		p.Tap(window.Home)
		if at = p.plan.things[r.IntN(len(p.plan.things))].middle(); len(p.selected) == 1 && p.hasArmies() {
			p.RightClick(p.at(at[0], at[1]))
			p.Press(icons.Title(pick(builtIn().units...)))
			p.fill("Name", pick("a/b", "A-B", "..", "Φάλαγξ", "12", "army 1"))
		}
	}
}

func TestWhateverIsPaintedSavesReopensTheSameAndRunsOrSaysWhy(t *testing.T) {
	const seeds, steps = 12, 25
	ran := 0
	for seed := range uint64(seeds) {
		p, r := sit(t, nil), rand.New(rand.NewPCG(seed, 0))
		for range steps {
			p.doodle(r)
		}
		if seed%4 == 0 { // which leaves things off the map
			p.Press("Map and rules")
			p.fill("Width, m", "120")
			p.Press("Done")
		}
		_, want := filesOf(p.plan, filepath.Join(p.folder, "doodle.toml"))
		strengths, path := p.plan.strengths(), p.saveAs("doodle.toml")
		saved, err := scenario.Load(path)
		if err == nil {
			err = sim.Check(saved)
		}
		if err != nil {
			p.wantText("Saved, but it cannot run yet", "Show")
			p.Press("OK")
		}
		p.Press("New")
		p.openFile(path)
		_, got := filesOf(p.plan, path)
		if !slices.EqualFunc(want, got, func(a, b file) bool { return a.path == b.path && bytes.Equal(a.data, b.data) }) || p.plan.strengths() != strengths {
			t.Fatalf("seed %d: %s\n%s", seed, p.Screen(), cmp.Diff(string(want[len(want)-1].data), string(got[len(got)-1].data)))
		}
		if p.Press("Run"); (p.ran == nil) != (err != nil) {
			t.Fatalf("seed %d: the file gives %v, and the screen %s", seed, err, p.Screen())
		}
		if err != nil {
			continue
		}
		ran++
		for i := range saved.Armies {
			saved.Armies[i].Source = p.ran.Armies[i].Source
		}
		if !reflect.DeepEqual(saved.Armies, p.ran.Armies) || !reflect.DeepEqual(saved.Orders, p.ran.Orders) || !reflect.DeepEqual(saved.Map, p.ran.Map) {
			t.Fatalf("seed %d: Run has another battle than the file", seed)
		}
	}
	if ran < seeds/2 || ran == seeds {
		t.Errorf("%d of %d could run, which tests too little of one side", ran, seeds)
	}
}

func TestSavingAsksBeforeItReplacesAnothersWork(t *testing.T) {
	p := sit(t, nil)
	roster := p.write("duel-army-1.csv", "mine")
	path := p.saveAs("duel.toml")
	p.wantText("Replace these files?", "duel-army-1.csv")
	p.Press("Cancel")
	if _, err := os.Stat(path); !errors.Is(err, os.ErrNotExist) || p.read(roster) != "mine" {
		t.Fatal("cancelling has written a file")
	}
	p.saveAs("duel.toml")
	p.Press("Replace")
	p.stroke(72, 75, 90, 75)
	if p.chord("S"); p.Unsaved() {
		t.Fatalf("it has not saved over its own files: %s", p.Screen())
	}
	noted := p.read(path) + "# a note\n"
	p.write("duel.toml", noted)
	p.openFile(path)
	p.chord("S")
	if p.wantText("Replace these files?"); p.read(path) != noted {
		t.Error("the note is gone")
	}
}

func TestOpeningAndClosingAskOnceAboutUnsavedWork(t *testing.T) {
	p := sit(t, nil)
	path := p.saveAs("duel.toml")
	for _, file := range []string{path, p.write("part.toml", p.read(path)+"[tactics]\n")} {
		p.stroke(20, 20, 40, 20)
		if p.openFile(file); file != path {
			p.Press("Open a copy")
		}
		p.wantText("Save this battle first?")
		if p.Press("Don't save"); p.Unsaved() || p.plan.named("army 5") >= 0 {
			t.Fatalf("%s is not open", file)
		}
	}
	p.stroke(20, 20, 40, 20)
	closed := 0
	for range 2 {
		p.Settle(func() { closed++ })
	}
	p.Move(p.at(0, 0))
	if p.Press("Don't save"); closed != 1 || len(p.dialogs) > 0 {
		t.Errorf("it has closed %d times, and %d dialogs are left", closed, len(p.dialogs))
	}
}

func TestAFailedSaveKeepsTheOlderFilesAndTheWork(t *testing.T) {
	p := sit(t, nil)
	path := p.saveAs("duel.toml")
	older := p.read(path)
	check(t, os.Mkdir(filepath.Join(p.folder, "duel-army-5.csv"), 0o777))
	p.stroke(20, 20, 40, 20)
	p.Press("Back")
	p.Press("Save")
	p.Press("Replace")
	if p.wantText("The battle was not saved"); p.left || !p.Unsaved() || p.read(path) != older {
		t.Error("it has left, or changed the file")
	}
}

func TestAMapsFilesAreShownAndFoundFromAnyFolder(t *testing.T) {
	p := sitAtEmptyMap(t, openDevice(t))
	open, walled := strings.Repeat(".", 120)+"\n", strings.Repeat(".", 50)+"@@@@WWWW"+strings.Repeat(".", 62)+"\n"
	town := p.write("maps/town.map", "type octile\nheight 80\nwidth 120\nmap\n"+strings.Repeat(walled, 30)+strings.Repeat(open, 50))
	hills, encoded := image.NewGray(image.Rect(0, 0, 64, 64)), bytes.Buffer{}
	for i := range hills.Pix {
		hills.Pix[i] = uint8(128 + 60*math.Sin(float64(i%64)/7) + 60*math.Cos(float64(i/64)/9))
	}
	check(t, png.Encode(&encoded, hills))
	p.Press("Map and rules")
	p.Press("Choose a map file…")
	p.enter(p.write("maps/bad.map", "height 1\nwidth 2\nmap\n.?\n"))
	p.wantText("That ground cannot be used", "in column 2 is no terrain")
	p.Press("OK")
	p.Press("Choose a map file…")
	p.enter(town)
	p.Press("Choose a heightmap…")
	p.enter(p.write("maps/hills.png", encoded.String()))
	p.Press("Water covers the low ground")
	p.WantWhole()
	p.look("ground-dialog")
	p.Press("Done")
	p.stroke(10, 12, 70, 12)
	shot := p.picture("ground")
	for x, want := range map[float64]color.NRGBA{52: stone, 56: terrainColor(int(navmesh.OpenWater))} {
		if at := p.at(x, 25); shot.RGBAAt(int(at.X), int(at.Y)) != color.RGBA(want) {
			t.Errorf("%v m east is %v", x, shot.RGBAAt(int(at.X), int(at.Y)))
		}
	}
	for name, want := range map[string]string{"a.toml": "maps/town.map", "far/away/b.toml": "../../maps/town.map"} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(p.folder, name)), 0o777))
		path := p.saveAs(name)
		if _, err := scenario.Load(path); err != nil || !strings.Contains(p.read(path), `file = "`+want+`"`) {
			t.Errorf("%v, of\n%s", err, p.read(path))
		}
		p.openFile(path)
	}
	check(t, os.Symlink("far/away", filepath.Join(p.folder, "link")))
	p.saveAs("link/c.toml")
	for _, name := range []string{"link/c.toml", "far/away/c.toml"} {
		_, err := scenario.Load(filepath.Join(p.folder, name))
		check(t, err)
	}
	check(t, os.Remove(town))
	p.openFile(filepath.Join(p.folder, "a.toml"))
	p.wantText("The map, for which there is plain ground", "town.map")
	if p.Press("Open a copy"); len(p.battle().Armies) != 1 {
		t.Error("the army went with the map")
	}
}

func TestAHandWrittenScenarioOpensAsTheSameBattle(t *testing.T) {
	p := sit(t, nil)
	p.write("few.csv", "X;Y\n10,5;20\n13;20,25\n")
	path := p.write("own.toml", "\ufeff"+`version = 1
nation = [{ name = "Teal" }, { Name = "B", color = "#123" }]
relation = [{ between = ["b", "teal"], state = "slavery" }]
army = [
  { name = "few", nation = "TEAL", unit = "Archer", roster = "few.csv" },
  { name = "many", nation = "B", unit = "knight", count = 30, at = [60, 40], formation = "crescent", facing = "SW", frontage = 12.5 },
]
order = [{ army = "FEW", do = "attack", target = "many" }]
[map]
size = [100, 80.5]
walls = [[1, 2, 3.5, 4], { line = [[10, 60], [20, 70], [30, 60]], width = 0.5 }]
`)
	want, err := scenario.Load(path)
	check(t, err)
	p.openFile(path)
	got := p.battle()
	for i := range got.Armies {
		want.Armies[i].Source = got.Armies[i].Source
	}
	for _, diff := range []string{cmp.Diff(want.Armies, got.Armies), cmp.Diff(want.Nations, got.Nations), cmp.Diff(want.Orders, got.Orders), cmp.Diff(want.Map, got.Map), cmp.Diff(want.Ticks, got.Ticks)} {
		if diff != "" {
			t.Error(diff)
		}
	}
}

func TestSkillsTheirTypesAndCastsAreKeptThroughAnEditAndASave(t *testing.T) {
	all := scenario.Builtins()
	wizards := all[slices.IndexFunc(all, func(b scenario.Builtin) bool { return b.Name == "wizards" })].Text
	wizards = regexp.MustCompile(`(?m)^\[+(sky|camera)]+\n(.+\n)*`).ReplaceAllString(wizards, "") // which the editor does not hold
	p := sit(t, nil)
	path := p.write("wizards.toml", "max_spells = 9000 # a remark\nskill_range.far = { range = [\n  50, 60] }\n"+wizards+`
[[order]]
tick = 40
army = "Red mages"
do = "cast"
skill = "bolts"
from = [200, 130]
to = [200, 150.5]
[[order]]
army = "Blue mages"
do = "cast"
target_unit = 7`)
	want, err := scenario.Load(path)
	check(t, err)
	if p.openFile(path); len(p.dialogs) > 0 {
		t.Fatalf("it was not opened whole: %s", p.Screen())
	}
	p.Tap("1")
	p.Click(p.at(210, 116))
	p.wantText("Type: Mage", "Stormcaller")
	p.Tap("2")
	p.stroke(20, 20, 40, 20)
	got, err := scenario.Load(p.saveAs("copy.toml"))
	check(t, err)
	casts := func(s *scenario.Scenario) []scenario.Order {
		return slices.DeleteFunc(s.Orders, func(o scenario.Order) bool { return !o.Action.IsCast() })
	}
	if !reflect.DeepEqual(want.Magic, got.Magic) || !slices.Equal(want.SkillRangeNames(), got.SkillRangeNames()) {
		t.Error("the skills have changed")
	}
	if diff := cmp.Diff(casts(want), casts(got)); diff != "" {
		t.Error(diff)
	}
	for i, army := range want.Armies {
		if a, b := want.Types[army.Type], got.Types[got.Armies[i].Type]; a.Name != b.Name || !reflect.DeepEqual(a.Talent, b.Talent) {
			t.Errorf("%s was of %+v, and is of %+v", army.Name, a.Talent, b.Talent)
		}
	}
}

func TestWhatCannotBeHeldIsListedAndItsFileIsLeftAlone(t *testing.T) {
	p := sit(t, openDevice(t))
	losses := map[string][]string{"kingdoms": {"technology", "wizard", "max_units", "economy.max_buildings"}, "archery": {"orders: 4, 5, 10, 11.", "order.facing", "camera"}}
	for _, builtin := range scenario.Builtins() {
		path := p.write(builtin.Name+".toml", builtin.Text)
		p.openFile(path)
		if p.wantText(losses[builtin.Name]...); len(p.dialogs) > 0 {
			p.look("losses-" + builtin.Name)
			p.Press("Open a copy")
			p.chord("S")
			p.wantText("Save the scenario")
			p.Press("Cancel")
		}
		p.look("opened-" + builtin.Name)
		if _, remarks := compile(p.plan, "copy"); remarks != nil || p.read(path) != builtin.Text {
			t.Errorf("%s: %v", builtin.Name, remarks)
		}
	}
}

func TestABadFileIsRefusedOrLosesOnlyWhatIsBad(t *testing.T) {
	const head = "version = 1\nmap.size = [50, 50]\nnation = [{ name = 'A' }]\n"
	p := sit(t, nil)
	p.stroke(20, 20, 40, 20)
	painted := p.plan
	for text, want := range map[string]string{
		"":                   "cannot be opened",
		"\x00\x01\x02":       "cannot be opened",
		head + "seed = [":    "bad.toml:4",
		head + "ticks = 'x'": "bad.toml:4",
		head + "army = [{ name = 'a', nation = 'A', unit = 'knight', count = 5, at = [nan, 1] }]":         `"a", whose outline or values`,
		head + "army = [{ name = 'a', nation = 'A', unit = 'knight', count = -5, at = [1, 1] }]":          `"a", whose outline or values`,
		head + "army = [{ name = 'a', nation = 'A', unit = 'ogre', count = 5, at = [1, 1] }]":             "not a built-in type",
		head + "army = [{ name = 'a', nation = 'A', unit = 'knight', count = 5, at = [1, 1], tick = 9 }]": "tick (line 4)",
		head + "army = [{ name = 'a', nation = 'A', unit = 'knight', roster = 'none.csv' }]":              "none.csv",
		head + "map.walls = [7, { polygon = [[1, 1], [5, 1], [1, 5]] }]":                                  "Some walls",
		head + "order = [{ army = 'x', do = 'attack', target = 'y' }]":                                    "orders: 1.",
	} {
		p.openFile(p.write("bad.toml", text))
		p.wantText(want)
		if p.Tap(window.Escape); p.plan != painted {
			t.Fatalf("%q has replaced the work", text)
		}
	}
}
