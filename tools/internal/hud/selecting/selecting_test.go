package selecting

import (
	"fmt"
	"image"
	"math"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// The doomed die after three seconds, and the lone one walks south from tick 100.
const field = `version = 1
nation = [{ name = "Red", color = "#c83228" }, { name = "Blue", color = "#2850c8" }, { name = "Δημοκρατία των Αθηναίων", color = "#d0b030" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "block", nation = "Red", unit = "swordsman", count = 25, at = [30, 20], formation = "rectangle" },
  { name = "lone", nation = "Red", unit = "swordsman", count = 1, at = [40, 20], formation = "loose" },
  { name = "doomed", nation = "Red", unit = "doomed", count = 4, at = [30, 32], formation = "loose" },
  { name = "worker", nation = "Red", unit = "pedestrian", count = 1, at = [40, 32], formation = "loose" },
  { name = "foes", nation = "Blue", unit = "swordsman", count = 4, at = [52, 20], formation = "loose" },
  { name = "guests", nation = "Δημοκρατία των Αθηναίων", unit = "archer", count = 4, at = [52, 32], formation = "loose" },
]
building = [
  { name = "home", nation = "Red", unit = "barracks", at = [16, 20] },
  { name = "fort", nation = "Blue", unit = "barracks", at = [68, 20], facing = 45 },
  { name = "inn", nation = "Δημοκρατία των Αθηναίων", unit = "barracks", at = [68, 34] },
]
order = [{ tick = 100, army = "lone", do = "move", to = [40, 30] }]
[map]
size = [96, 54]
[unit.swordsman]
search = 2
[unit.doomed]
base = "swordsman"
health = 90
heal = -30
`

type player struct {
	*hudtest.Player
	t *testing.T
}

func open(t *testing.T) player {
	t.Helper()
	p := player{hudtest.Open(t, field, New), t}
	p.Run(1)
	return p
}

func (p player) want(what, want string) {
	p.t.Helper()
	var got []string
	for _, share := range p.Selection.Shares {
		got = append(got, fmt.Sprint(share.Count, " ", p.Scenario().Armies[share.Army].Name))
	}
	if strings.Join(got, ", ") != want {
		p.t.Errorf("after %s the selection is %q, want %q", what, got, want)
	}
}

func (p player) wantShown(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Screen(), text) {
			p.t.Errorf("the screen has no %q, but %s", text, p.Screen())
		}
	}
}

func (p player) box(x0, y0, x1, y1 float64) { p.Drag(window.LeftButton, p.At(x0, y0), p.At(x1, y1)) }

func holding(key *bool, act func()) {
	*key = true
	act()
	*key = false
}

// settle draws frames for as long as the interface asks for them.
func (p player) settle() {
	p.t.Helper()
	for range 8 {
		if p.Frame(); p.UI.Wake().IsZero() {
			return
		}
	}
	p.t.Error("a paused game keeps asking for frames")
}

func TestClicksAndBoxesSelect(t *testing.T) {
	p := open(t)
	lone, block := p.At(40, 20), p.At(30, 20)
	p.Click(lone)
	p.want("a click", "1 lone")
	p.Click(block)
	p.want("a click on a formation", "25 block")
	holding(&p.Shift, func() { p.Click(lone) })
	p.want("adding", "25 block, 1 lone")
	holding(&p.Shift, func() { p.Click(block) })
	p.want("dropping", "1 lone")
	holding(&p.Shift, func() { p.box(49, 17, 55, 23); p.Click(p.At(45, 10)) })
	p.want("adding enemies, and bare ground", "1 lone")
	holding(&p.Alt, func() { p.Click(block) })
	p.want("Alt+click", "1 block")
	p.DoubleClick(lone)
	p.want("a double click", "25 block, 1 lone")
	p.Click(p.At(45, 10))
	p.want("a click on the ground", "")
	holding(&p.Ctrl, func() { p.Click(lone) })
	p.want("Ctrl+click", "25 block, 1 lone")

	p.box(5, 8, 80, 25)
	p.want("a box round units, buildings and enemies", "25 block, 1 lone")
	holding(&p.Shift, func() { p.box(38, 18, 42, 22) })
	p.want("a shifted box round the selected", "25 block")
	p.box(5, 8, 14, 18.5)
	p.want("a box over a building's corner", "1 home")
	p.box(48, 8, 80, 25)
	p.want("a box round enemies", "4 foes")
	holding(&p.Shift, func() { p.Click(lone) })
	p.want("adding one's own to enemies", "1 lone")
	p.Down(window.LeftButton, p.At(5, 8))
	p.Pull(p.At(80, 25))
	p.Tap(window.Escape)
	p.Up(window.LeftButton)
	p.want("a cancelled box", "1 lone")
	p.Click(p.Places().Selection.Middle())
	p.want("a click on the panel", "1 lone")
	holding(&p.Ctrl, func() { p.Tap("A") })
	p.want("Ctrl+A", "25 block, 1 lone, 4 doomed")

	p.Tool = idleTool{}
	p.Click(lone)
	p.want("a click with a tool in hand", "25 block, 1 lone, 4 doomed")
	p.Tool, p.Send = nil, nil
	p.box(38, 8, 80, 25)
	p.want("a spectator's box", "1 lone, 4 foes")
}

type idleTool struct{}

func (idleTool) Work() {}

func TestControlGroupsAndThePanelFollowTheLiving(t *testing.T) {
	p := open(t)
	p.box(25, 12, 45, 36)
	holding(&p.Ctrl, func() { p.Tap("1") })
	p.wantShown("31 selected", "Swordsman | 26", "Doomed | 4", "Control group 1 | 1 | 31")
	holding(&p.Shift, func() { p.Press("Swordsman") })
	p.want("dropping a tile", "4 doomed, 1 worker")
	p.Move(p.At(45, 10)) // off the tile, whose hint has its name too
	p.Press("Doomed")
	p.want("a click on a tile", "4 doomed")
	holding(&p.Shift, func() { p.Tap("2") })
	p.box(48, 8, 80, 25)
	holding(&p.Ctrl, func() { p.Tap("1") })
	p.Tap("3")
	if len(p.Log) != 2 {
		t.Errorf("grouping enemies and recalling an empty group logged %+v", p.Log)
	}
	p.Press("Control group 2")
	p.want("a click on a chip", "4 doomed")
	p.Run(29)
	if p.settle(); math.Abs(p.Selection.Shares[0].Health-0.5) > 0.02 {
		t.Errorf("half way to their deaths they are %+v", p.Selection.Shares)
	}
	p.Run(40)
	p.settle()
	p.want("their deaths", "")
	if p.wantShown("Control group 1 | 1 | 27"); strings.Contains(p.Screen(), "Control group 2") {
		t.Errorf("a dead group still shows: %s", p.Screen())
	}

	p.Move(p.At(40, 20))
	p.settle()
	lone, ok := p.Hovered()
	if !ok || lone.Army != 1 {
		t.Fatalf("the cursor is over %+v", lone)
	}
	p.Click(p.At(40, 20))
	p.wantShown("Swordsman", "Red", "Level ", "Health ", "Idle", "Defence")
	p.Run(60)
	for range 6 {
		p.Track(lone.ID)
		p.Run(1)
	}
	p.wantShown("Moving")
	at, alive := p.Track(lone.ID)
	if p.Resurvey(); !alive || math.Abs((at.Y-p.Selection.Centre.Y).Metres()) > 0.02 || at.Y < 21*navmesh.Metre {
		t.Errorf("it is tracked at %v, and stands at %v", at, p.Selection.Centre)
	}

	p.Tap("1")
	p.Tap("1")
	p.want("a recall", "25 block, 1 lone, 1 worker")
	if p.Pilot.Settle(); p.Pilot.Camera().Target != p.Selection.Centre {
		t.Errorf("a second recall looks at %v, not %v", p.Pilot.Camera().Target, p.Selection.Centre)
	}
}

func TestPanelsFitEveryScreen(t *testing.T) {
	p := open(t)
	p.Run(35)
	for name, screen := range map[string]struct {
		size  image.Point
		scale float64
	}{"720": {image.Pt(1280, 720), 1}, "1080": {image.Pt(1920, 1080), 1}, "large": {image.Pt(1280, 720), 1.5}} {
		p.Prefs.Scale = screen.scale
		p.Resize(screen.size)
		p.box(25, 12, 45, 34)
		for digit := range 10 {
			holding(&p.Ctrl, func() { p.Tap(window.Key(fmt.Sprint(digit))) })
		}
		p.Picture("many-" + name)
		p.WantWhole()
		p.Click(p.At(40, 20))
		p.Move(ui.Point{X: 5, Y: 100})
		p.Picture("one-" + name)
		p.WantWhole()
	}
}
