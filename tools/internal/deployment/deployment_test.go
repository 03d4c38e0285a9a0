package deployment

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/metric"
)

// parse makes a scenario of Red and Blue at war from inline tables.
func parse(t *testing.T, armies, orders string, tables ...string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse("test.toml", fmt.Appendf(nil, `version = 1
map = {size = [200, 100]}
nation = [{name = "Red"}, {name = "Blue"}]
relation = [{between = ["Red", "Blue"], state = "war"}]
army = [%s]
order = [%s]
%s`, armies, orders, strings.Join(tables, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func knights(name, nation string, count, x, y int, more string) string {
	return fmt.Sprintf("{name = %q, nation = %q, unit = \"knight\", count = %d, at = [%d, %d]%s},\n", name, nation, count, x, y, more)
}

func sketched(s *scenario.Scenario) *plan {
	var starts [][]navmesh.Point
	for _, army := range s.Armies {
		starts = append(starts, sketch(s, army))
	}
	return newPlan(s, starts)
}

// wantArrows compares places to the nearest 10 m.
func wantArrows(t *testing.T, p *plan, want ...string) {
	t.Helper()
	var got []string
	for _, a := range p.arrows {
		text := styles[a.kind].name
		for _, point := range a.path {
			text += fmt.Sprintf(" %v,%v", 10*math.Round(point.X()/10), 10*math.Round(point.Y()/10))
		}
		for _, span := range tagOf(a) {
			text += " " + strings.TrimSpace(span.Text)
		}
		got = append(got, text)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

var three = knights("a", "Red", 4, 20, 20, "") + knights("b", "Red", 4, 20, 60, "") + knights("c", "Blue", 4, 180, 20, "")

func TestArrowsChainInOrderOfTick(t *testing.T) {
	wantArrows(t, sketched(parse(t, three, `
		{tick = 400, army = "a", do = "attack", target = "c"},
		{army = "a", do = "move", to = [10, 90]},
		{army = "a", do = "move", via = [[50, 50]], to = [80, 20]},
		{army = "b", do = "move", target = "a"},
		{tick = 200, army = "c", do = "attack"},`)),
		"move 20,20 50,50 80,20", "follow 20,60 20,20", "attack the nearest 180,20 80,20 0:10", "attack 80,20 80,20 0:20")
}

func TestCastsLeaveAnArmyWhereItIsAndItsMarchStanding(t *testing.T) {
	wantArrows(t, sketched(parse(t, three, `
		{army = "a", do = "move", to = [80, 20]},
		{army = "a", do = "cast", to = [50, 50]},
		{army = "b", do = "cast", to = [90, 90]},
		{army = "b", do = "stop"},
		{tick = 100, army = "a", do = "cast", target_unit = 8},
		{tick = 200, army = "a", do = "cast", from = [90, 40], to = [110, 40]},
		{tick = 400, army = "a", do = "move", to = [80, 80]},`, `skill.zap = {}`, `unit.knight.skills = ["zap"]`)),
		"move 20,20 80,20", "cast 20,20 50,50", "cast 80,20 180,20 0:05", "cast 90,40 110,40 0:10", "move 80,20 80,80 0:20")
}

func TestGroupsStartBetweenTheirPartsAndTakeThemAlong(t *testing.T) {
	wantArrows(t, sketched(parse(t, three, `
		{do = "group", group = "wing", armies = ["a", "b"]},
		{group = "wing", do = "attack", to = [100, 40]},
		{tick = 100, army = "b", do = "move", to = [100, 90]},`)),
		"joins a group 20,20 20,40", "joins a group 20,60 20,40", "attack 20,40 100,40 wing", "move 100,40 100,90 0:05")
}

func TestOnlyTheLastOrderWaitsForAnArmyToEnter(t *testing.T) {
	wantArrows(t, sketched(parse(t, knights("a", "Red", 4, 20, 20, ", tick = 500"), `
		{army = "a", do = "move", to = [50, 50]}, {tick = 100, army = "a", do = "move", to = [90, 90]},`)),
		"move 20,20 90,90")
}

func TestRosterGoalsAreSummedUpByDirection(t *testing.T) {
	s := parse(t, knights("a", "Red", 100, 100, 50, ""), "")
	a := &s.Armies[0]
	for i := range a.Count {
		a.Starts, a.Goals = append(a.Starts, a.At), append(a.Goals, metric.Point(vector{float64(10 + 180*(i%2)), float64(46 + i%9)}))
	}
	wantArrows(t, sketched(s), "roster goals 100,50 190,50", "roster goals 100,50 10,50")
}

func TestLabelsOfManyArmiesAreThinnedAndNeverOverlap(t *testing.T) {
	armies := ""
	for i := range 200 {
		armies += knights(fmt.Sprint("regiment ", i), "Red", 1+i%7, 1+i*37%199, 1+i*53%99, "")
	}
	p := sketched(parse(t, armies, ""))
	for _, size := range []image.Point{{960, 540}, {200, 700}} {
		c := newChart(image.NewRGBA(image.Rectangle{Max: size}), frame(p, size))
		if whole, _ := c.labelArmies(p); whole < 5 || whole > 100 {
			t.Errorf("%d labels in %v", whole, size)
		}
		for i, l := range c.labels {
			if !l.place.In(fieldOf(size)) {
				t.Errorf("%v leaves %v", l.place, size)
			}
			for _, other := range c.labels[:i] {
				if l.place.Overlaps(other.place) {
					t.Errorf("%v overlaps %v", l.place, other.place)
				}
			}
		}
		if notes := annotate(c.RGBA, c.camera, p); len(notes) != 1 || !strings.Contains(notes[0], "of 200 armies are labelled") {
			t.Errorf("the notes are %q", notes)
		}
	}
}

func TestSlantingStrokeIsSmoothAndHasNoSeams(t *testing.T) {
	c := canvas{image.NewRGBA(image.Rect(0, 0, 200, 200))}
	c.stroke(segment{vector{10, 10}, vector{100, 190}}, 3, white)
	for y := 15; y < 185; y++ {
		ink, partial := 0, false
		for x := range 200 {
			red := c.RGBAAt(x, y).R
			ink, partial = ink+int(red), partial || red > 0 && red < 255
		}
		if width := float64(ink) / 255 / math.Hypot(1, 0.5); math.Abs(width-3) > 0.1 || !partial {
			t.Fatalf("row %d is %.2f wide; smooth: %v", y, width, partial)
		}
	}
}

func TestLaterArmiesAreOutlinedWhereTheyWillStand(t *testing.T) {
	line := `, ranks = 2, facing = "north", tick = `
	s := parse(t, knights("a", "Red", 40, 100, 50, line+"2")+knights("b", "Red", 20, 100, 50, line+"900"), "")
	device, err := gpu.Open(gpu.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	world, err := sim.Open(device, s)
	if err != nil {
		t.Fatal(err)
	}
	defer world.Close()
	foreseen, err := startsOf(world)
	for err == nil && world.Tick() < 2 {
		err = world.Step()
	}
	if err != nil {
		t.Fatal(err)
	}
	if entered, err := placesIn(world); err != nil || !cmp.Equal(entered[0], foreseen[0]) {
		t.Errorf("foresaw %v, got %v, %v", foreseen[0], entered[0], err)
	}
	// The second is not pushed aside by the first, which may be long gone by then.
	if centre, outline := footprintOf(foreseen[1], 0); centre.Sub(vector{100, 50}).Len() > 0.5 || outline[0] < 4*outline[sides/4] {
		t.Errorf("the second stands at %v, in %v", centre, outline)
	}
}

func TestLeviesAndOrdersOfNationsHaveNoArrowsAndLodesAreInTheFrame(t *testing.T) {
	s, err := scenario.Parse("test.toml", []byte(`version = 1
map = {size = [200, 100]}
nation = [{name = "Red"}, {name = "Blue"}]
relation = [{between = ["Red", "Blue"], state = "war"}]
building = [{nation = "Blue", unit = "castle", at = [150, 50]}]
deposit = [{resource = "iron", at = [190, 90]}]
army = [{name = "a", nation = "Red", unit = "knight", count = 4, at = [20, 20]}]
order = [
	{army = "a", do = "attack"},
	{nation = "Blue", do = "train", unit = "worker"},
	{tick = 500, army = "Blue worker", do = "move", to = [100, 90]},
	{tick = 600, army = "a", do = "attack", target = "Blue worker"},
]`))
	if err != nil {
		t.Fatal(err)
	}
	starts := [][]navmesh.Point{}
	for _, army := range s.Armies {
		starts = append(starts, slices.Repeat([]navmesh.Point{army.At}, army.Count))
	}
	p := newPlan(s, starts)
	wantArrows(t, p, "attack the nearest 20,20 140,50")
	extremes := slices.Collect(p.extremes)
	if len(p.fielded) != 2 || !slices.Contains(extremes, vector{190, 90}) || slices.Contains(extremes, vector{}) {
		t.Errorf("%d armies are shown, within %v", len(p.fielded), extremes)
	}
}
