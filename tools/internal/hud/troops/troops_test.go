package troops

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/hud/selecting"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const field = `version = 1
map = { size = [160, 90], walls = [[98, 8, 100, 30]] }
economy = {}
diplomacy = {}
nation = [{ name = "Red" }, { name = "Blue" }, { name = "Γκρι" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
unit.runner = { base = "swordsman", speed = 10, search = 2 }
unit.worker = { speed = 9, acceleration = 60, turn_rate = 3600 }
unit.post = { base = "swordsman", speed = 0, strength = 0, health = 100000 }
resource.iron.time = 0.2
army = [{ name = "foot", nation = "Red", unit = "runner", count = 60, at = [60, 20] },
        { name = "guard", nation = "Red", unit = "runner", count = 8, at = [50, 48], formation = "rectangle" },
        { name = "hands", nation = "Red", unit = "worker", count = 4, at = [30, 36] },
        { name = "foes", nation = "Blue", unit = "post", count = 1, at = [150, 50] },
        { name = "strangers", nation = "Γκρι", unit = "post", count = 1, at = [150, 14] }]
building = [{ nation = "Red", unit = "castle", at = [14, 20] }, { nation = "Red", unit = "mine", at = [36, 20] },
            { nation = "Red", unit = "tower", at = [10, 50] }, { nation = "Blue", unit = "farm", at = [135, 60] }]
deposit = [{ resource = "iron", at = [36, 20] }, { resource = "gold", at = [30, 55] }]
`

const foot, guard, hands, foes scenario.ArmyID = 0, 1, 2, 3

type player struct {
	*hudtest.Player
	testing.TB
}

func (p player) unitsOf(army scenario.ArmyID) []sim.Unit {
	p.Helper()
	units, err := p.World.Units()
	if err != nil {
		p.Fatal(err)
	}
	return slices.DeleteFunc(units, func(u sim.Unit) bool { return u.Army != army })
}

func (p player) choose(units ...[]sim.Unit) {
	var ids bitmap.Bitmap
	for _, u := range slices.Concat(units...) {
		ids.Set(uint32(u.ID))
	}
	p.Select(ids)
	p.Move(p.At(80, 5))
	p.Given, p.Game.Log = nil, nil
}

// gave returns the orders since it was last asked, and fails unless they have those actions.
func (p player) gave(actions ...scenario.Action) []scenario.Order {
	p.Helper()
	given := slices.DeleteFunc(p.Given, func(o scenario.Order) bool { return o.Action == scenario.Enrol })
	if p.Given = nil; !slices.EqualFunc(given, actions, func(o scenario.Order, a scenario.Action) bool { return o.Action == a }) {
		p.Fatalf("want the actions %v, got %+v and the log %v", actions, given, p.Game.Log)
	}
	return given
}

func (p player) shows(text string) {
	p.Helper()
	if !strings.Contains(p.Screen(), text) {
		p.Errorf("the screen has no %q, but %s", text, p.Screen())
	}
}

func (p player) refused(text string) {
	p.Helper()
	if log := p.Game.Log; len(log) == 0 || !strings.Contains(log[len(log)-1].Text, text) {
		p.Errorf("the log has no %q, but %v", text, log)
	}
	p.gave()
}

func (p player) hover(x, y float64) {
	p.Move(p.At(x, y))
	for range 4 {
		p.Frame()
	}
}

func near(p navmesh.Point, x, y, metres float64) bool {
	return vectorOf(p).minus(vector{x, y}).length() <= metres
}

// The cases share one world, since that is slow to open, and so its goroutine too.
func TestThePlayerCommandsTroops(t *testing.T) {
	shared := hudtest.Open(t, field, New, selecting.New)
	for _, c := range []struct {
		name string
		play func(player)
	}{
		{"a right click goes by what is under it", clickByWhatIsUnder},
		{"workers gather and return loads while the others move", gatherAndReturn},
		{"a drag sets the front where its preview shows", dragAFront},
		{"an order is acknowledged before it takes effect", acknowledge},
		{"shift queues, and flags show what is left", queue},
		{"the card gives its orders by button and by key", useTheCard},
		{"a journey is edited and measured", planAJourney},
		{"towers take only targets, and leave drags to the camera", aimTowers},
		{"all fits the smallest screen and a large one", fitScreens},
	} {
		t.Log(c.name)
		c.play(player{shared, t})
	}
}

func clickByWhatIsUnder(p player) {
	p.choose(p.unitsOf(foot))
	p.RightClick(p.At(70, 30))
	if o := p.gave(scenario.Move)[0]; o.Army != foot || o.Group != 0 || !near(o.To, 70, 30, 0.2) {
		p.Errorf("got %+v", o)
	}
	p.hover(150, 50)
	p.shows("Attack foes")
	p.RightClick(p.At(150, 50))
	if o := p.gave(scenario.AttackArmy)[0]; o.TargetArmy != foes {
		p.Errorf("got %+v", o)
	}
	p.RightClick(p.At(135, 60))
	p.gave(scenario.AttackUnit)
	p.RightClick(p.At(50, 48))
	p.gave(scenario.Follow)
	p.hover(150, 14)
	p.shows("Declare war first")
	p.RightClick(p.At(150, 14))
	p.refused("Γκρι. Declare war first")
	p.Picture("neutral")
	p.RightClick(p.Places().Card.Middle())
	p.gave()

	p.choose(p.unitsOf(foot)[:3])
	p.RightClick(p.At(150, 50))
	if o := p.gave(scenario.AttackUnit)[0]; o.TargetUnit != p.unitsOf(foes)[0].ID || o.Group == 0 {
		p.Errorf("got %+v", o)
	}
	p.choose(p.unitsOf(foot), p.unitsOf(guard))
	p.OrderAt(navmesh.Point{X: 70_000, Y: 35_000})
	if o := p.gave(scenario.Move, scenario.Move); o[0].Army != guard || o[1].Army != foot || o[0].To.DistanceTo(o[1].To) < 7*navmesh.Metre {
		p.Errorf("a formation and a crowd are not sent side by side: %+v", o)
	}
	p.Tap("S")
	p.gave(scenario.Stop, scenario.Stop)
	p.Run(2)
}

func gatherAndReturn(p player) {
	p.choose(p.unitsOf(hands), p.unitsOf(guard))
	p.RightClick(p.At(30, 55))
	p.refused("Build a mine")
	p.Tap("D")
	p.refused("carries")
	p.RightClick(p.At(36, 20))
	if o := p.gave(scenario.Gather, scenario.Move); o[0].Army != hands || o[0].Resource != "iron" || o[1].Army != guard {
		p.Errorf("got %+v", o)
	}
	p.choose(p.unitsOf(guard))
	p.Tap("S")
	var laden []scenario.UnitID
	for tick := 0; laden == nil && tick < 200; tick++ {
		if err := p.World.Step(); err != nil {
			p.Fatal(err)
		}
		for _, u := range p.unitsOf(hands) {
			if u.Load > 0 {
				laden = append(laden, u.ID)
			}
		}
	}
	p.choose(p.unitsOf(hands))
	p.RightClick(p.At(14, 20))
	if len(p.Given) != 2 || p.Given[0].Units[0].First != laden[0] || p.Given[0].Units[len(p.Given[0].Units)-1].Last != laden[len(laden)-1] {
		p.Errorf("%v have loads, and the orders are %+v", laden, p.Given)
	}
	p.gave(scenario.Deliver)
	if p.Run(60); p.World.Books(0).Collected == (scenario.Goods{}) {
		p.Error("nothing has been brought in")
	}
}

func dragAFront(p player) {
	p.choose(p.unitsOf(foot))
	p.Down(window.RightButton, p.At(80, 20))
	p.Pull(p.At(80, 37))
	p.shows("17 m wide, 4 ranks")
	p.Picture("drag")
	p.Tap(window.Escape)
	p.Up(window.RightButton)
	p.gave()

	p.Drag(window.RightButton, p.At(80, 20), p.At(80, 37))
	if f := p.gave(scenario.Move)[0].Formation; *f.Facing != 90 || f.Shape != scenario.Rectangle {
		p.Errorf("got %+v", f)
	}
	p.Run(130)
	inFront := slices.DeleteFunc(p.unitsOf(foot), func(u sim.Unit) bool {
		return math.Abs(u.Position.X.Metres()-80) > 0.55 || math.Abs(u.Position.Y.Metres()-28.5) > 8.5
	})
	if len(inFront) != 15 || !p.IsFormation(int(foot)) || p.Pilot.Free() {
		p.Errorf("%d stand on the line", len(inFront))
	}
}

func acknowledge(p player) {
	p.choose(p.unitsOf(guard))
	p.Delay = 10
	defer func() { p.Delay = 0 }()
	at := p.At(60, 55)
	bare := p.Picture("bare").RGBAAt(int(at.X)-7, int(at.Y))
	p.RightClick(at)
	if p.gave(scenario.Move); p.Picture("acknowledged").RGBAAt(int(at.X)-7, int(at.Y)) == bare {
		p.Error("the first frame has no marker")
	}
	for _, ticks := range []int{0, 10, 1} {
		p.Run(ticks)
		p.UI.Lay(p.UI.Now.Add(time.Minute), p.Lay)
		if pending := strings.Contains(p.Screen(), "Pending"); pending != (ticks != 1) {
			p.Errorf("after %d more ticks the screen has %s", ticks, p.Screen())
		}
	}
}

func queue(p player) {
	p.choose(p.unitsOf(guard))
	p.RightClick(p.At(60, 52))
	p.Shift = true
	p.RightClick(p.At(75, 55))
	p.Tap("A")
	p.Click(p.At(90, 45))
	p.Shift = false
	p.Tap(window.Escape)
	if o := p.gave(scenario.Move, scenario.Move, scenario.AttackPlace); o[0].Queued || !o[1].Queued || !o[2].Queued || p.Tool != nil {
		p.Errorf("got %+v", o)
	}
	p.shows("1 | 2 | 3")
	p.Run(1)
	p.Picture("queue")
	p.shows("1 | 2 | 3")
	p.Run(330)
	p.hover(80, 5)
	if !near(p.Selection.Centre, 90, 45, 2) || strings.Contains(p.Screen(), "1 | 2") {
		p.Errorf("they are at %v, and the screen has %s", p.Selection.Centre, p.Screen())
	}
	p.Shift = true
	for range scenario.MaxQueued + 1 {
		p.RightClick(p.At(60, 52))
	}
	p.Given = nil
	p.RightClick(p.At(60, 52))
	p.Shift = false
	p.refused("At most 32")
	p.Tap("S")
}

func useTheCard(p player) {
	p.choose(p.unitsOf(foot)[:20])
	p.Press("Hold")
	p.Tap("S")
	p.Press("Withdraw")
	p.Click(p.At(60, 10))
	p.Tap("W")
	p.Tap("W")
	p.Tap("A")
	p.RightClick(p.At(60, 10))
	p.Tap("A")
	p.Click(p.At(150, 50))
	p.Tap("S")
	p.gave(scenario.Hold, scenario.Stop, scenario.Withdraw, scenario.Retire, scenario.AttackUnit, scenario.Stop)

	p.Press("Group")
	group := len(p.Scenario().Armies) + int(p.gave(scenario.Stop)[0].Group) - 1
	if p.Run(6); !p.IsFormation(group) {
		p.Error("they are no formation")
	}
	p.Press("Formation")
	p.Press("Wedge")
	p.Press("Block")
	p.Press("More Ranks")
	p.Press("More Ranks")
	p.Press("More Spacing")
	p.Run(6)
	if f := p.Posting(group).Formation; f.Shape != scenario.Rectangle || f.Ranks != 5 || f.Spacing != 1320 {
		p.Errorf("got %+v", f)
	}
	p.Picture("formation")
	p.Tap(window.Escape)
	p.RightClick(p.At(60, 10))
	p.Given = nil
	p.Press("Ungroup")
	if o := p.gave(scenario.Move)[0]; !near(o.To, 60, 10, 0.2) {
		p.Errorf("they do not go on with their march: %+v", o)
	}
	if p.Run(1); p.IsFormation(group) {
		p.Error("they are still a formation")
	}
}

func planAJourney(p player) {
	p.choose(p.unitsOf(guard))
	p.Tap("J")
	p.Tap(window.Enter)
	p.refused("add a waypoint")
	for _, stop := range [][2]float64{{90, 20}, {110, 20}, {60, 8}, {110, 40}} {
		p.Click(p.At(stop[0], stop[1]))
	}
	p.RightClick(p.At(60, 8))
	p.shows("To 3 | 20 m | 2 s")
	p.Drag(window.LeftButton, p.At(110, 40), p.At(110, 50))
	p.shows("To 3 | 30 m | 3 s")
	p.Click(p.At(110, 30))
	p.shows("To 4 | 20 m")
	if strings.Contains(p.Screen(), "To 2 | 20 m") {
		p.Error("the leg across the wall does not go round it")
	}
	p.Picture("journey")
	p.Press("Remove 3")
	p.Press("Attack on the way")
	p.Tap(window.Enter)
	if o := p.gave(scenario.AttackPlace)[0]; len(o.Via) != 2 || !near(o.To, 110, 50, 0.3) || p.Tool != nil {
		p.Errorf("got %+v", o)
	}
	p.Press("Journey")
	p.shows("To 3")
	for i := range mostStops - 2 {
		p.OrderAt(navmesh.Point{X: navmesh.Length(20+4*i) * navmesh.Metre, Y: navmesh.Length(10+i%2*9) * navmesh.Metre})
	}
	p.refused("at most 16")
	p.Press("Cancel")
	p.gave()
}

func aimTowers(p player) {
	p.choose()
	p.Click(p.At(10, 50))
	p.RightClick(p.At(150, 50))
	p.gave(scenario.AttackUnit)
	p.RightClick(p.At(80, 50))
	p.gave(scenario.Stop)
	p.Drag(window.RightButton, p.At(80, 50), p.At(100, 50))
	if p.gave(); !p.Pilot.Free() {
		p.Error("the camera has not turned")
	}
	p.Pilot.Yield()
}

func fitScreens(p player) {
	p.Pilot.Directed = render.Camera{Target: navmesh.Point{X: 80_000, Y: 35_000}, Distance: 70, Bearing: 20, Pitch: 40}
	for _, screen := range []struct {
		name  string
		size  image.Point
		scale float64
	}{{"small", image.Pt(1280, 720), 1.5}, {"large", image.Pt(1920, 1080), 1}} {
		p.Prefs.Scale = screen.scale
		p.Resize(screen.size)
		p.choose(p.unitsOf(guard), p.unitsOf(foot))
		p.Tap("T")
		p.Down(window.RightButton, p.At(60, 25))
		p.Pull(p.At(85, 28))
		p.Picture(screen.name + "-formation")
		p.WantWhole()
		p.Up(window.RightButton)
		p.Tap("W")
		p.WantWhole()
		p.Tap("J")
		for i := range 12 {
			p.OrderAt(navmesh.Point{X: navmesh.Length(60+4*i) * navmesh.Metre, Y: navmesh.Length(15+i%2*9) * navmesh.Metre})
		}
		p.Picture(screen.name + "-journey")
		p.WantWhole()
		p.Tap(window.Escape)
	}
}

func TestASketchIsBoundedAndAboutTheSizeOfItsFormation(t *testing.T) {
	const radius, count, most = 400, 100_000, 1200
	for _, f := range []scenario.Formation{
		{Shape: scenario.Rectangle}, {Shape: scenario.Rectangle, Frontage: 900_000}, {Shape: scenario.Rectangle, Frontage: navmesh.MaxSide},
		{Shape: scenario.Rectangle, Ranks: 2}, {Shape: scenario.Triangle, Frontage: 500_000}, {Shape: scenario.Crescent},
	} {
		s, whole := sketchOf(f, radius, count, most), sketchOf(f, radius, count, count)
		if slack := 3 * float64(s.step) * s.spacing; len(s.places) > most || math.Abs(s.width-whole.width) > slack || math.Abs(s.depth-whole.depth) > slack {
			t.Errorf("%+v: %d places cover %.0f by %.0f m, and all %.0f by %.0f", f, len(s.places), s.width, s.depth, whole.width, whole.depth)
		}
	}
}
