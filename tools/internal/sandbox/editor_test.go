package sandbox

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func TestTheExampleRunsAtOneClick(t *testing.T) {
	p := sit(t, nil)
	p.wantText("Press Run")
	s := p.battle()
	if len(s.Armies) != 4 || len(s.Orders) != 4 || s.Nations[0].Relations[1] != scenario.War || len(s.Files) > 0 || p.Unsaved() {
		t.Errorf("it has %d armies, %d orders, the relations %v and the files %v", len(s.Armies), len(s.Orders), s.Nations[0].Relations, s.Files)
	}
	if _, err := s.Pack(); err != nil {
		t.Errorf("it could not be saved or recorded: %v", err)
	}
}

func TestUnitsStandOnThePaintedGroundAndOffWalls(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.Press("Wall")
	p.stroke(70, 20, 70, 100)
	p.Press("Paint")
	p.stroke(40, 60, 100, 60)
	army := p.battle().Armies[0]
	for _, start := range army.Starts {
		at := metric.Metres(start)
		if near := boxOf(vector{40, 60}, vector{100, 60}).nearest(at); at.Sub(near).Len() > 5.001 || math.Abs(at[0]-70) < 1.4 {
			t.Fatalf("a unit stands at %v", at)
		}
	}
	if want := ((60-2.8)*10 + math.Pi*25) / (1.12 * 1.12); math.Abs(float64(army.Count)/want-1) > 0.05 {
		t.Errorf("there are %d units, and there is room for %.0f", army.Count, want)
	}
	p.wantText(console.Count(army.Count) + " units")
}

func TestAStrokeAddsToALikeArmyAndKeepsClearOfAnother(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.stroke(40, 60, 60, 60)
	p.stroke(60, 60, 60, 90)
	p.Press("Blue")
	p.Press("Horseman")
	p.stroke(30, 75, 90, 75)
	s := p.battle()
	if len(s.Armies) != 2 || s.Armies[1].Nation != 1 || s.Types[s.Armies[1].Type].Name != "horseman" {
		t.Fatalf("there are %d armies", len(s.Armies))
	}
	for _, foot := range s.Armies[0].Starts {
		if slices.ContainsFunc(s.Armies[1].Starts, func(horse navmesh.Point) bool { return horse.DistanceTo(foot) < 1099 }) {
			t.Fatalf("a horse stands on the man at %v", foot)
		}
	}
}

func TestHalfAMillionPaintedUnitsAreAFewRuns(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.Press("Map and rules")
	p.fill("Width, m", "2,000")
	p.fill("Length, m", "1000")
	p.Press("Done")
	p.fill("Brush, m", "500")
	p.stroke(400, 500, 1400, 500)
	if f := p.plan.things[0].figure; f.count < 500_000 || len(f.runs) > 450 {
		t.Errorf("%d units are in %d runs", f.count, len(f.runs))
	}
}

func TestTheLargestMapAndTheMostNationsCanBePaintedAndRun(t *testing.T) {
	p := sitAtEmptyMap(t, openDevice(t))
	p.Press("Nations")
	for range scenario.MaxNations {
		p.Press("Add")
	}
	p.fill("Name", strings.Repeat("Ω", 64))
	p.look("many-nations")
	p.Press("Done")
	p.Press("Map and rules")
	p.fill("Width, m", "64000")
	p.fill("Length, m", "64000")
	p.Press("Done")
	p.fill("Brush, m", "1")
	p.stroke(62_000, 62_000, 65_000, 65_000)
	p.look("largest")
	s := p.battle()
	if army := s.Armies[0]; len(s.Nations) != scenario.MaxNations || army.Nation != scenario.MaxNations-1 || army.Starts[army.Count-1].X < 63_990*navmesh.Metre {
		t.Errorf("of %d nations, number %d has %d units", len(s.Nations), army.Nation, army.Count)
	}
}

func TestADraggedBlockFillsItsBoxAndFacesTheEnemy(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.stroke(50, 130, 60, 130)
	p.Tap("3")
	p.Press("Blue")
	p.stroke(30, 20, 75, 32)
	block := p.battle().Armies[1]
	if f := block.Formation; block.Count != 400 || f.Ranks != 10 || *f.Facing != south || block.At != metric.Point(vector{52.5, 26}) {
		t.Errorf("it has %d units at %v, in %+v", block.Count, block.At, f)
	}
	p.Tap("E")
	if facing := *p.battle().Armies[1].Formation.Facing; facing != south+15 {
		t.Errorf("it has turned to %d", facing)
	}
	p.Press("Select")
	knob, _ := p.knob()
	p.Drag(window.LeftButton, knob, p.at(200, 26))
	if facing := *p.battle().Armies[1].Formation.Facing; facing != 90 {
		t.Errorf("its handle has turned it to %d", facing)
	}
}

func TestEachOrderReachesTheScenario(t *testing.T) {
	p := sit(t, nil)
	p.Press("Select")
	p.Click(p.at(72, 75))
	place, knights := metric.Point(vector{100, 20}), p.at(168, 62)
	for _, c := range []struct {
		give func()
		want scenario.Order
	}{
		{func() { p.Press("Hold") }, scenario.Order{Action: scenario.Hold}},
		{func() { p.RightClick(knights) }, scenario.Order{Action: scenario.AttackArmy, TargetArmy: 2}},
		{func() { p.RightClick(p.at(100, 20)) }, scenario.Order{Action: scenario.AttackPlace, To: place}},
		{func() { p.Press("March…"); p.Click(p.at(100, 20)) }, scenario.Order{Action: scenario.Move, To: place}},
		{func() { p.Press("Attack") }, scenario.Order{Action: scenario.AttackAll}},
		{func() { p.Press("Target…"); p.Click(knights); p.Click(knights); p.fill("Name", "Ιππότες") }, scenario.Order{Action: scenario.AttackArmy, TargetArmy: 2}},
		{func() { p.Tap(window.Delete) }, scenario.Order{Action: scenario.AttackAll}},
		{func() { p.Click(p.at(72, 75)); p.Press("Stand") }, scenario.Order{Army: 1, Action: scenario.AttackAll}},
	} {
		c.give()
		if diff := cmp.Diff(c.want, p.battle().Orders[0]); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestEachGestureIsOneStepOfUndo(t *testing.T) {
	p := sit(t, nil)
	plans := []*plan{p.plan}
	for _, step := range []func(){
		func() {
			p.Down(window.LeftButton, p.at(20, 20))
			p.Pull(p.at(30, 20))
			p.Pull(p.at(40, 25))
			p.Up(window.LeftButton)
		},
		func() { p.Press("Erase"); p.stroke(30, 10, 30, 40) },
		func() { p.Press("Select"); p.stroke(168, 62, 150, 50) },
		func() { p.fill("Units", "123") },
		func() { p.chord("D") },
	} {
		if step(); p.plan == plans[len(plans)-1] {
			t.Fatalf("step %d has changed nothing", len(plans))
		}
		plans = append(plans, p.plan)
	}
	for i := len(plans) - 2; i >= 0; i-- {
		if p.chord("Z"); p.plan != plans[i] {
			t.Fatalf("undoing has not brought back plan %d", i)
		}
	}
	if p.Unsaved() {
		t.Error("with all undone, it is unsaved")
	}
	p.Shift = true
	if p.chord("Z"); p.plan != plans[1] {
		t.Error("redoing has not brought back the stroke")
	}
}

func TestEscapeCancelsAStrokeAndAsksBeforeLeaving(t *testing.T) {
	p := sit(t, nil)
	p.Down(window.LeftButton, p.at(20, 20))
	p.Pull(p.at(40, 20))
	p.Tap(window.Escape)
	if p.Up(window.LeftButton); p.Unsaved() || p.left {
		t.Fatal("the stroke was not just cancelled")
	}
	p.stroke(20, 20, 40, 20)
	p.Tap(window.Escape) // lets go of the new army
	p.Tap(window.Escape)
	p.wantText("Save this battle first?")
	if p.Press("Cancel"); p.left || !p.Unsaved() {
		t.Fatal("cancelling has left, or lost the stroke")
	}
	p.Press("Back")
	p.Press("Save")
	if p.enter(p.folder + "/kept"); !p.left || p.Unsaved() || !strings.Contains(p.read(p.folder+"/kept.toml"), "army 5") {
		t.Errorf("it has not saved and left: %s", p.Screen())
	}
}

func TestTheEraserTakesUnitsAndSparesTheRoadUnderThem(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.Press("Wall")
	p.Press("Road")
	p.stroke(20, 60, 200, 60)
	p.Press("Paint")
	p.stroke(40, 60, 100, 60)
	p.Press("Erase")
	p.stroke(70, 40, 70, 60)
	s := p.battle()
	if len(s.Map.Paints) != 1 || slices.ContainsFunc(s.Armies[0].Starts, func(at navmesh.Point) bool { return at.DistanceTo(metric.Point(vector{70, 58})) < 4900 }) {
		t.Errorf("there are %d roads, or units under the eraser", len(s.Map.Paints))
	}
	if p.Click(p.at(180, 60)); len(p.battle().Map.Paints) != 0 {
		t.Error("a click has left the road")
	}
}

func TestAWiderSpacingKeepsAPaintedArmysGround(t *testing.T) {
	p := sit(t, nil)
	p.Press("Select")
	p.Click(p.at(72, 75))
	before := p.plan.things[p.selected[0]]
	p.fill("Spacing, m", "2,24")
	after := p.plan.things[p.selected[0]]
	if share := float64(after.figure.count) / float64(before.figure.count); math.Abs(share-0.25) > 0.02 || after.middle().Sub(before.middle()).Len() > 1 {
		t.Errorf("%.2f of them are left, round %v", share, after.middle())
	}
	p.fill("Spacing, m", "0.1")
	p.wantText("Spacing must be a number from 0.8 to 100")
}

func TestATownCanBeSetUp(t *testing.T) {
	p := sitAtEmptyMap(t, nil)
	p.Press("Build")
	p.Click(p.at(60, 60))
	p.Click(p.at(63, 62))
	p.wantText("another building is in the way")
	p.Press("Mine")
	p.Click(p.at(100, 30))
	p.wantText("must stand on a deposit")
	p.Press("Fence")
	p.stroke(90, 50, 90, 90)
	p.Press("Deposit")
	p.Press("Gold")
	p.Click(p.at(100, 30))
	p.Press("Build")
	p.Press("Mine")
	p.Click(p.at(103, 33))
	p.Press("Forest")
	p.stroke(30, 110, 45, 110)
	p.Press("Block")
	p.Press("Worker")
	p.fill("Units", "6")
	p.Click(p.at(60, 80))
	s := p.battle()
	lodes := s.Economy.Lodes
	built := slices.DeleteFunc(slices.Clone(s.Armies), func(a scenario.Army) bool { return a.Levy || a.Site == nil })
	if len(lodes) < 30 || lodes[0].Resource != scenario.Gold || s.Armies[0].Count != 6 || built[1].Count < 10 || built[2].At != lodes[0].At || len(s.Orders) > 0 {
		t.Errorf("there are %d lodes, the orders %v and the buildings %+v", len(lodes), s.Orders, built)
	}
}

func TestNationsAreAddedRenamedRelatedAndRemoved(t *testing.T) {
	p := sit(t, nil)
	p.Press("Nations")
	p.Press("Add")
	p.fill("Name", "ｒｅｄ")
	p.wantText("is taken")
	p.fill("Name", strings.Repeat("я", 65))
	p.wantText("1 to 64 characters")
	const name = `Ελλάς "007" \ #1`
	p.fill("Name", name)
	p.Press("Colour 7")
	p.Press("The computer leads it")
	p.Press("Alliance") // the last row, Blue's
	p.Press("Done")
	if n := p.battle().Nations[2]; n.Name != name || n.Color != builtIn().palette[6] || !n.Led || n.Relations[0] != scenario.War || n.Relations[1] != scenario.Alliance {
		t.Errorf("the third is %+v", n)
	}
	p.Press("Red")
	p.Press("Nations")
	p.Press("Remove")
	p.wantText("which would go with it")
	p.Press("Remove")
	p.Press("Done")
	if s := p.battle(); len(s.Armies) != 2 || s.Armies[0].Nation != 0 || s.Nations[0].Relations[1] != scenario.Alliance {
		t.Errorf("%d armies are left, of %+v", len(s.Armies), s.Nations)
	}
}

func TestAFaultNamesItsThingAndLosesNothing(t *testing.T) {
	p := sit(t, nil)
	p.Press("Map and rules")
	p.fill("Width, m", "180")
	p.Press("Done")
	p.Press("Run")
	p.wantText(cannotRun, "army 4 (horseman): at [190, 116], is off the map")
	p.Press("OK")
	path := p.saveAs("faulty.toml")
	p.wantText("Saved, but it cannot run yet")
	p.Press("OK")
	p.Press("New")
	p.openFile(path)
	p.Press("Run")
	p.Press("Show")
	p.stroke(190, 116, 150, 116)
	if at := p.battle().Armies[3].At; at.X != 150*navmesh.Metre {
		t.Errorf("the horse is at %v", at)
	}
}

func TestTheWheelZoomsAboutTheCursorAndPanelsKeepTheirClicks(t *testing.T) {
	p := sit(t, nil)
	at, zoom := p.at(44, 75), p.view.zoom
	p.Move(at)
	p.Do(window.Event{Kind: window.Scrolled, Notches: 3})
	p.Drag(window.RightButton, at, ui.Point{X: at.X + 50, Y: at.Y})
	if now := p.at(44, 75); p.view.zoom < 1.9*zoom || math.Hypot(now.X-at.X-50, now.Y-at.Y) > 0.01 {
		t.Errorf("the archers have gone from %v to %v", at, now)
	}
	p.Click(ui.Point{X: 100, Y: 700})
	p.Press("Sandbox")
	if p.Tap(window.Home); p.Unsaved() || p.view.zoom != zoom {
		t.Error("a click on a panel has painted, or Home has not gone back")
	}
}

func TestEveryPanelFitsAtEverySize(t *testing.T) {
	device := openDevice(t)
	for _, screen := range []struct {
		size  image.Point
		scale float64
	}{{image.Pt(1280, 720), 1}, {image.Pt(1920, 1080), 1}, {image.Pt(1280, 720), 1.5}} {
		p := sit(t, device)
		p.u.Resize(screen.size, screen.scale)
		p.u.Lay(time.Now(), p.Lay)
		look := func(name string) {
			t.Helper()
			p.Move(p.at(140, 100))
			p.WantWhole()
			p.look(fmt.Sprintf("%d-%v-%s", screen.size.Y, screen.scale, name))
		}
		look("first")
		for i, tool := range p.tools[2:] {
			p.Press(tool.name)
			if x := 25 + 34*float64(i); tool.name != "Erase" {
				p.stroke(x, 20, x+12, 28)
			}
			look(tool.name)
		}
		p.Press("Select")
		p.Click(p.at(168, 62))
		p.RightClick(p.at(130, 80))
		look("selected")
		for _, dialog := range []string{"Nations", "Map and rules", "Back"} {
			p.Press(dialog)
			look(dialog)
			p.Tap(window.Escape)
		}
	}
}
