package casting

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/hud/selecting"
	"github.com/myriad-sim/myriad/tools/internal/hud/troops"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const field = `version = 1
map = { size = [120, 68] }
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [{ name = "mage", nation = "Red", unit = "mage", count = 1, at = [30, 20] },
        { name = "foe", nation = "Blue", unit = "post", count = 1, at = [50, 20] },
        { name = "coven", nation = "Red", unit = "witch", count = 8, at = [20, 36] },
        { name = "guard", nation = "Red", unit = "post", count = 1, at = [10, 10] }]
unit.post = { search = 0, heal = 0, health = 1000, defence = 50, might = 30 }
unit.mage = { base = "wizard", missile.range = 0, search = 0, mana = 100, mana_regen = 0, skills = ["hex", "storm", "lance", "ward"] }
unit.witch = { base = "mage", skills = ["medley"] }
skill_range.random = { auto = false, trail = "linear", centred = false, scope = "all_enemies", stats = ["health"], range = 30, speed = 60, recasts = 0, cost = 10, cooldown = 1 }
skill.hex = { title = "Hex", targeting = "single", scope = "one_enemy", splits = 1, stats = ["might", "defence"], amount = { might = 10, defence = 20 }, duration = 30, cost = 25, cooldown = 20 }
skill.storm = { title = "Storm", seed = 2, targeting = "area", area = 4, splits = 3, spread = 25 }
skill.lance = { title = "Lance", seed = 3, targeting = "vector", width = 3, splits = 1 }
skill.ward = { title = "Ward", seed = 4, targeting = "area", centred = true, scope = "all_allies", cost = 100 }
skill.medley = { variants = 8 }
`

const mage, foe, firstWitch, witches, guard = 0, 1, 2, 8, 10

type player struct {
	*hudtest.Player
	*testing.T
}

func (p player) choose(first, count uint32) {
	var ids bitmap.Bitmap
	for id := range count {
		ids.Set(first + id)
	}
	p.Select(ids)
	p.Move(p.At(60, 5))
	p.Given, p.Game.Log = nil, nil
}

// run also waits for what the interface asks of the device.
func (p player) run(ticks int) {
	p.Player.Run(ticks)
	for range 5 {
		p.Frame()
	}
}

func (p player) shows(texts ...string) {
	p.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Screen(), text) {
			p.Errorf("the screen has no %q, but %s", text, p.Screen())
		}
	}
}

// gave returns the last order since it was last asked, and fails unless they have those actions.
func (p player) gave(actions ...scenario.Action) (last scenario.Order) {
	p.Helper()
	if !slices.EqualFunc(p.Given, actions, func(o scenario.Order, a scenario.Action) bool { return o.Action == a }) {
		p.Fatalf("want the actions %v, got %+v and the log %v", actions, p.Given, p.Game.Log)
	}
	if len(p.Given) > 0 {
		last = p.Given[len(p.Given)-1]
	}
	p.Given = nil
	return last
}

func near(p navmesh.Point, x, y float64) bool {
	return metric.Metres(p).Sub([2]float64{x, y}).Len() < 0.5
}

// The cases share one world, since that is slow to open, and so its goroutine too.
func TestThePlayerCasts(t *testing.T) {
	p := player{hudtest.Open(t, field, New, troops.New, selecting.New), t}
	if os.Getenv("MYRIAD_SHOTS") == "" {
		p.Resize(image.Pt(640, 360))
	}
	for _, play := range []func(player){
		aSingleTargetIsClickedAndItsEffectShows, anAreaIsClickedAndAVectorDragged, aimingIsCancelled, aBurstNeedsNoAim,
		manyCastersCastTheirOwnAndMarchOn, thePanelFitsASmallWindow,
	} {
		play(p)
	}
}

func aSingleTargetIsClickedAndItsEffectShows(p player) {
	p.choose(mage, 1)
	p.shows("Hex", "25 mana · 20 s", "Ready", "100 / 100", "Intellect")
	p.Tap("Y")
	p.shows("Click an enemy")
	p.Click(p.At(10, 10))
	if p.gave(); len(p.Game.Log) != 1 || p.Tool == nil {
		p.Errorf("a click on a friend left the log %v and the tool %v", p.Game.Log, p.Tool)
	}
	p.Click(p.At(50, 20))
	if order := p.gave(scenario.CastOn); order.TargetUnit != foe || order.Skill != "hex" || p.Tool != nil {
		p.Errorf("got %+v, and the tool %v", order, p.Tool)
	}
	p.run(60)
	p.shows("75 / 100", "Ready in 1", "Too little mana")
	p.Move(p.Find("Hex"))
	p.Picture("casting-one")

	p.choose(foe, 1)
	p.shows("Hex", "Might | 20")
	if now, own := p.Selection.Altered, p.Selection.Unit.Stats; now == nil || now.Defence > own.Defence-20*scenario.Point || now.Health >= own.Health {
		p.Errorf("under the hex its stats are %+v", now)
	}
	p.Picture("casting-effect")
	p.Tap("Y")
	if p.choose(guard, 1); p.Tool != nil || p.Selection.Altered != nil || strings.Contains(p.Screen(), "Hex") {
		p.Errorf("a guard shows %s", p.Screen())
	}
}

func anAreaIsClickedAndAVectorDragged(p player) {
	p.choose(mage, 1)
	p.Press("Storm")
	p.Move(p.At(100, 20))
	p.shows("Out of reach")
	p.Move(p.At(52, 22))
	p.Picture("casting-area")
	p.Shift = true
	p.Click(p.At(52, 22))
	if order := p.gave(scenario.CastAt); !near(order.To, 52, 22) || order.Skill != "storm" || order.Queued || p.Tool == nil {
		p.Errorf("with Shift got %+v, and the tool %v", order, p.Tool)
	}
	p.Shift = false
	p.Tap("O")
	p.Down(window.LeftButton, p.At(50, 10))
	p.Pull(p.At(50, 30))
	p.Picture("casting-vector")
	p.Up(window.LeftButton)
	if order := p.gave(scenario.CastAt); order.Near == nil || !near(*order.Near, 50, 10) || !near(order.To, 50, 30) || order.Skill != "lance" {
		p.Errorf("a drag gave %+v", order)
	}
}

func aimingIsCancelled(p player) {
	p.Prefs.Keys = map[prefs.Action][]prefs.Chord{prefs.Skill(2): {"F6"}}
	for _, cancel := range []func(){func() { p.Tap(window.Escape) }, func() { p.Tap(window.RightButton) }, func() { p.Tap("F6") }} {
		p.Tap("F6")
		p.shows("Drag along")
		p.Down(window.LeftButton, p.At(50, 10))
		p.Pull(p.At(50, 30))
		cancel()
		p.Up(window.LeftButton)
		if p.gave(); p.Tool != nil || p.Selection.Count != 1 {
			p.Errorf("it left the tool %v, and %d selected", p.Tool, p.Selection.Count)
		}
	}
}

func aBurstNeedsNoAim(p player) {
	p.Press("Ward")
	if order := p.gave(scenario.CastAt); order.Skill != "ward" || p.Tool != nil {
		p.Errorf("got %+v, and the tool %v", order, p.Tool)
	}
}

func manyCastersCastTheirOwnAndMarchOn(p player) {
	p.choose(firstWitch, witches)
	p.shows("Medley", "8 of 8 ready", "100%")
	p.RightClick(p.At(60, 36))
	p.gave(scenario.Move)
	p.run(5)
	p.choose(firstWitch, witches/2)
	p.Tap("Y")
	p.Move(p.At(40, 22))
	p.Picture("casting-many")
	p.Click(p.At(47, 22))
	p.gave(scenario.Enrol, scenario.Move, scenario.CastAt)
	p.run(80)
	characters, err := p.World.Characters()
	if err != nil {
		p.Fatal(err)
	}
	for i, c := range characters[firstWitch:][:witches] {
		if cast := c.Mana < c.FullMana; cast != (i < witches/2) {
			p.Errorf("witch %d has %v of her mana", i, c.Mana)
		}
	}
	p.shows("90%")
}

func thePanelFitsASmallWindow(p player) {
	p.Prefs.Scale = 1.5
	p.Resize(image.Pt(854, 480))
	p.choose(mage, 1)
	p.Picture("casting-small")
	p.WantWhole()
}
