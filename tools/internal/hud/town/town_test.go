package town

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/hud/selecting"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const village = `version = 1
map.size = [120, 100]
max_units = 60
economy.max_buildings = 30
nation = [{ name = "Red", stock = { gold = 900, lumber = 700 } }]
unit.barracks.build_time = 1
unit.swordsman.build_time = 0.5
building = [{ nation = "Red", unit = "castle", at = [40, 40] }, { nation = "Red", unit = "factory", at = [18, 30] }]
army = [{ name = "hands", nation = "Red", unit = "worker", count = 3, at = [52, 28] }]
deposit = [{ resource = "iron", at = [75, 20], amount = 3000 }]
forest = [{ at = [102, 25], radius = 9 }]
technology = [
  { name = "feudal age", at = "castle", cost = { gold = 2000, iron = 100 }, unlocks = ["knight", "mill"] },
  { name = "barrows", at = "castle", time = 0.5, applies = ["worker"], effects = ["carry *= 1.25", "speed += 1"] },
  { name = "Ψηλή τέχνη των μακρινών βασιλείων", time = 9, requires = ["feudal age"] },
]
`

type mayor struct {
	*hudtest.Player
	t *testing.T
}

// bar is the panel that the game's shell paints under the stocks.
type bar struct{ *hud.Game }

func (b bar) Lay() { b.UI.Panel(b.Places().Bar) }

func govern(t *testing.T, text string) mayor {
	t.Helper()
	m := mayor{hudtest.Open(t, text, func(g *hud.Game) hud.Part { return bar{g} }, selecting.New, New), t}
	m.Pilot.Directed = render.Camera{Target: metres(60, 48), Distance: 130, Pitch: 50}
	m.Frame()
	return m
}

func metres(x, y navmesh.Length) navmesh.Point {
	return navmesh.Point{X: x * navmesh.Metre, Y: y * navmesh.Metre}
}

func (m mayor) wantShown(texts ...string) {
	m.t.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Screen(), text) {
			m.t.Errorf("the screen has no %q, but %s", text, m.Screen())
		}
	}
	m.WantWhole()
}

func (m mayor) last() scenario.Order { return m.Given[len(m.Given)-1] }

func TestABuildingStandsWhereItsGhostDid(t *testing.T) {
	m := govern(t, village)
	m.Delay = 4
	m.Move(m.Find("Mill"))
	m.wantShown("First steps", `Locked: it needs the technology "feudal age".`, "Makes all training 25% faster.")
	bare := m.Picture("locked")
	m.Tap("T")
	m.Move(m.At(44, 44))
	m.Type(">")
	m.wantShown("Click to build")
	m.Picture("ghost")
	m.Shift = true
	m.Click(m.At(44, 44))
	m.Shift = false
	m.Drag(window.LeftButton, m.At(70, 50), m.At(90, 50))
	x, y := m.UI.PixelOf(m.At(70, 50))
	if m.Picture("pending").At(int(x), int(y)) == bare.At(int(x), int(y)) || m.Tool != nil || len(m.World.Town(0)) != 2 {
		t.Error("a pending building does not show as a ghost")
	}
	m.Run(5)
	for i, facing := range []scenario.Bearing{195, 90} {
		if order, b := m.Given[i], m.World.Town(0)[2+i]; b.At != *order.Near || *order.Formation.Facing != facing || (b.At == metres(70, 50)) != (i == 1) {
			t.Errorf("a barracks stands at %v, after an order for %v facing %d", b.At, *order.Near, *order.Formation.Facing)
		}
	}

	m.Press("Build a mine")
	m.Move(m.At(60, 35))
	m.wantShown("Iron left: 3,000 of 3,000")
	m.Picture("mine")
	if m.Click(m.At(60, 35)); *m.last().Near != metres(75, 20) {
		t.Errorf("the mine goes to %v", *m.last().Near)
	}
	m.Press("Farm")
	if m.RightClick(m.At(60, 60)); m.Tool != nil || len(m.Given) != 3 {
		t.Error("a right click does not put the tool down")
	}
	m.Run(5)
	m.Click(m.At(75, 20))
	m.wantShown("Being built", "Iron left: 3,000 of 3,000")
	m.Picture("rising")
}

func TestADraggedLineOfFencesStepsOverABuildingAndEndsWithTheMoney(t *testing.T) {
	m := govern(t, strings.Replace(village, "lumber = 700", "lumber = 240", 1))
	m.Press("Fence")
	m.Down(window.LeftButton, m.At(26, 42))
	m.Pull(m.At(90, 42))
	m.wantShown("Not enough lumber")
	m.Picture("fences")
	m.Up(window.LeftButton)
	m.Run(1)
	fences := m.World.Town(0)[2:]
	if len(fences) != 8 || fences[0].At != metres(28, 42) || fences[1].At != metres(32, 42) || fences[2].At != (navmesh.Point{X: 47_500, Y: 42_000}) {
		t.Errorf("the fences are %+v", fences)
	}
}

func TestASelectedBuildingTrainsResearchesAndComesDown(t *testing.T) {
	m := govern(t, strings.Replace(village, `"factory"`, `"barracks"`, 1))
	m.Click(m.At(18, 30))
	m.RightClick(m.At(30, 55))
	m.Press("More count")
	m.Press("More size")
	m.Press("Repeat")
	m.Press("Swordsman")
	m.Press("Repeat")
	m.Press("Archer")
	m.wantShown("Ordered", "Archer × 4")
	m.Run(30)
	m.Picture("queue")
	if b := m.World.Town(0)[1]; len(b.Queue) != 2 || !b.Queue[0].Repeat || b.Queue[0].Count != 2 || b.Queue[1].Size != 2 || b.Rally.DistanceTo(metres(30, 55)) > navmesh.Metre {
		t.Errorf("the barracks is %+v", b)
	}
	m.Press("Cancel Swordsman")
	m.Press("Cancel Archer") // it has moved up, though the world has yet to hear
	if m.Run(1); len(m.World.Town(0)[1].Queue) != 0 {
		t.Errorf("the queue is %+v", m.World.Town(0)[1].Queue)
	}
	m.Tap(window.Delete)
	m.Tap(window.Escape)
	m.Tap(window.Delete)
	m.Picture("demolish")
	if m.Run(1); len(m.World.Town(0)) != 2 {
		t.Error("it came down unconfirmed")
	}
	m.Press("Pull down")
	if m.Run(1); len(m.World.Town(0)) != 1 {
		t.Error("it still stands")
	}

	m.Click(m.At(40, 40))
	m.Press("Research")
	m.Press("Barrows")
	m.wantShown("Worker: load +25% and speed +1.")
	m.Press("Feudal age")
	m.Run(12)
	m.Picture("research")
	m.wantShown("Waiting: it costs 2000 gold", "Unlocks knight and mill.")
	m.Move(m.Find("Barrows"))
	m.wantShown("Your nation has it.")
}

func TestWorkersAreSetToWorkFromTheBarWhichFitsSixteenResources(t *testing.T) {
	text := village
	for i := range 12 {
		text += fmt.Sprintf("resource.ore_%d.start = %d\n", i, 999<<(i+8))
	}
	m := govern(t, strings.Replace(text, `"factory"`, `"sawmill"`, 1))
	m.Run(5)
	m.Move(m.At(102, 25))
	m.wantShown("3 idle", "Grove", "Lumber left")
	m.Picture("grove")
	m.Tap("I")
	if m.Tap("B"); m.Selection.Count != 3 || m.Tool == nil {
		t.Errorf("%d are selected, and the tool is %v", m.Selection.Count, m.Tool)
	}
	m.Picture("with-troops")
	m.Tap(window.Escape)
	m.Select(nil)
	m.Prefs.Scale = 1.5
	m.Resize(image.Pt(1280, 720))
	m.Press("+13")
	m.Press("One more for lumber")
	m.wantShown("Ordered", "Needs a mine")
	m.Run(45)
	m.Picture("small-ledger")
	if labour := m.World.Labour(0); labour.Gathering[scenario.Lumber] != 1 || labour.Idle != 2 {
		t.Errorf("the labour is %+v", labour)
	}
	m.Tap(window.Escape)
	m.Click(m.At(40, 40))
	m.Press("Worker")
	m.wantShown("Castle")
	m.Picture("small-castle")

	m.Send = nil
	if m.Frame(); !strings.Contains(m.Screen(), "3/49") && !strings.Contains(m.Screen(), "3/50") || strings.Contains(m.Screen(), "Build") {
		t.Errorf("a spectator sees %s", m.Screen())
	}
}

func TestLongMenusAndQueuesTurnPages(t *testing.T) {
	var more string
	for i := range 12 {
		more += fmt.Sprintf(`{ name = "lore %d", at = "castle" }, `, i)
	}
	m := govern(t, strings.Replace(village, "technology = [", "technology = ["+more, 1))
	m.Click(m.At(40, 40))
	for range 16 {
		m.Tap("T")
	}
	m.Press("Research")
	m.Press("More")
	if m.Tap("Y"); m.last().Technology != "lore 8" {
		t.Errorf("the second of the second page is %q", m.last().Technology)
	}
	m.Run(1)
	m.Press("+5")
	m.Picture("pages")
	if m.Press("Cancel Lore 8"); m.last().Job != 17 {
		t.Errorf("job %d is cancelled", m.last().Job)
	}
}

func TestADamagedBuildingIsRepairedUntilThatIsCancelled(t *testing.T) {
	m := govern(t, village+"unit.factory.heal = -500\n")
	m.Click(m.At(18, 30))
	if m.Press("Repair"); len(m.Given) > 0 {
		t.Error("a whole building takes an order to repair")
	}
	m.Move(m.At(60, 60)) // off the button, whose hint has its name
	m.Run(25)
	m.Press("Repair")
	m.wantShown("Under repair")
	if m.Run(2); !m.World.Town(0)[1].Repairing {
		t.Error("it is not being repaired")
	}
	m.Ctrl = true
	m.Tap("X")
	if m.Run(1); m.World.Town(0)[1].Repairing {
		t.Error("the repair goes on")
	}
}

func TestEffectsAndAmountsArePutPlainly(t *testing.T) {
	got := []string{
		plainly("missile.damage *= 1.15"), plainly("build_time /= 2"), plainly("cost.iron -= 5"), plainly("health += 5 * $level"), plainly("speed = 3"),
		brief(99_999_999), brief(1_234_567 * scenario.Whole), brief(1e9 * scenario.Whole),
	}
	if want := []string{"missile damage +15%", "build time -50%", "cost iron -5", "health + 5 * $level", "speed becomes 3", "99999", "1234k", "1000M"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
