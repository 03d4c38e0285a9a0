package animals

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/hud/maps"
	"github.com/myriad-sim/myriad/tools/internal/hud/realm"
	"github.com/myriad-sim/myriad/tools/internal/hud/selecting"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// The fox is about to starve.
const glade = `
version = 1
map.size = [80, 60]
sky = { day_length = 60, time = "10:00", weather = "clear" }
herd = [
  { species = "hare", count = 20, homes = 1, at = [68, 10], spread = 4 },
  { species = "fox", count = 1, at = [20, 30], spread = 0, sex = "female", age = 8, food = 0, health = 0.02 },
  { species = "raven", count = 1, at = [50, 40], spread = 0 },
]
species.raven.territory = 8
species.fox.carcass = 0.1
`

const hare, fox, raven = 0, 1, 2

type watcher struct {
	*hudtest.Player
	part *part
	t    *testing.T
}

func open(t *testing.T, text string) *watcher {
	w := &watcher{t: t}
	own := func(g *hud.Game) hud.Part {
		w.part = New(g).(*part)
		return w.part
	}
	w.Player = hudtest.Open(t, text, own, selecting.New, maps.New, realm.New)
	w.Send = nil
	return w
}

// pass runs ticks with a pass of the interface for each, and its time, but draws nothing.
func (w *watcher) pass(ticks int) {
	w.t.Helper()
	for range ticks {
		if err := w.World.Step(); err != nil {
			w.t.Fatal(err)
		}
		w.UI.Lay(w.UI.Now.Add(50*time.Millisecond), w.Lay)
		w.Pilot.Advance(w.UI.Now)
	}
}

func (w *watcher) first(species scenario.SpeciesID) sim.Animal {
	w.t.Helper()
	animals, err := w.World.Animals(species, 0, 1)
	if err != nil || len(animals) == 0 {
		w.t.Fatalf("species %d has no animal: %v", species, err)
	}
	return animals[0]
}

func (w *watcher) want(texts ...string) {
	w.t.Helper()
	for _, text := range texts {
		if !strings.Contains(w.Screen(), text) {
			w.t.Errorf("%q is not among:\n%s", text, w.Screen())
		}
	}
}

func TestClickedAnimalIsFollowedAndDescribedUntilItIsLetGo(t *testing.T) {
	w := open(t, glade)
	for name, letGo := range map[string]func(){"Escape": func() { w.Tap(window.Escape) }, "the ground": func() { w.Click(ui.Point{X: 900, Y: 400}) }} {
		w.Pilot.Yield()
		w.Frame()
		w.Click(w.At(20, 30))
		w.Frame()
		if w.want("Fox", "Female, 8.0 days old", "Health", "Food", "Water"); !w.Pilot.Following() {
			t.Error("the camera does not follow it")
		}
		if letGo(); w.Pilot.Following() || w.part.subject != nil {
			t.Errorf("%s did not let go", name)
		}
	}

	w.part.choose(w.first(fox))
	for w.part.subject.Health > 0 && w.World.Tick() < 400 {
		w.pass(1)
	}
	w.want("Dead", "The fox has died")
	for w.part.subject.State != gone && w.World.Tick() < 800 {
		w.pass(1)
	}
	if w.want("Dead and gone"); w.Pilot.Following() {
		t.Error("the camera still follows it")
	}
}

func TestCameraKeepsABirdInTheMiddleAndLetsGoWithNoJump(t *testing.T) {
	w := open(t, glade)
	w.Pilot.Directed.Pitch, w.Pilot.Directed.Field = 30, 0
	w.part.choose(w.first(raven))
	w.pass(100)
	bird := w.first(raven)
	at, _ := w.ScreenAbove(bird.Position, bird.Altitude)
	if middle := w.UI.Screen.Middle(); bird.Altitude.Metres() < 10 || math.Hypot(at.X-middle.X, at.Y-middle.Y) > 60 {
		t.Errorf("at a height of %v, it shows at %v", bird.Altitude, at)
	}
	before := w.Pilot.Camera()
	if w.Pilot.LetGo(); w.Pilot.Camera() != before {
		t.Errorf("the camera went from %+v to %+v", before, w.Pilot.Camera())
	}
	w.pass(1)
	w.Tap("V")
	if w.pass(1); !w.Pilot.Following() {
		t.Error("V did not follow it again")
	}
}

func TestListIsPagedAndARowFollowsItsAnimal(t *testing.T) {
	w := open(t, glade)
	w.pass(8)
	w.Tap("F2")
	w.Frame()
	w.WantWhole()
	first := len(w.part.list.rows)
	w.Press("Next")
	w.Frame()
	if w.want("Hare, page 2"); first+len(w.part.list.rows) != 20 || w.part.list.next != 0 {
		t.Errorf("the pages have %d hares and %d", first, len(w.part.list.rows))
	}
	w.Press("Back")
	w.Frame()
	w.Press(sexOf(w.first(hare)))
	if w.Frame(); w.part.subject == nil || w.part.subject.Slot >= first || !w.Pilot.Following() {
		t.Errorf("the row chose %+v", w.part.subject)
	}
	w.Picture("animals")
	w.Resize(image.Pt(850, 480))
	if w.Tap(window.Escape); w.Window != "" || w.part.subject == nil {
		t.Error("Escape did not close the list alone")
	}
}

func TestBattleWithNoWildlifeHasNoList(t *testing.T) {
	w := open(t, "version = 1\nmap.size = [50, 50]\n")
	if w.Tap("F2"); w.Window != "" || strings.Contains(w.Screen(), "Animals") {
		t.Errorf("the window is %q, and the screen has:\n%s", w.Window, w.Screen())
	}
}
