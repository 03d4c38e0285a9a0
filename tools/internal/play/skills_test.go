package play

import (
	"image"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func (v *visitor) click(x, y float64) {
	v.do(window.Event{Kind: window.Pressed, Key: window.LeftButton, X: x, Y: y}, window.Event{Kind: window.Released, Key: window.LeftButton, X: x, Y: y})
}

func TestAPlayersCastIsRecordedAndReplayed(t *testing.T) {
	t.Chdir(t.TempDir())
	setup := field(t, "coven.toml", `version = 1
map.size = [60, 60]
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
skill.first = { auto = false }
skill.storm = { title = "Storm", auto = false, targeting = "area", centred = false, cost = 50, cooldown = 600 }
unit.mage = { base = "wizard", missile.range = 0, search = 0, mana = 100, mana_regen = 0, skills = ["first", "storm"] }
army = [{ name = "mages", nation = "Red", unit = "mage", count = 2, at = [30, 30] }, { name = "foe", nation = "Blue", unit = "pedestrian", count = 1, at = [5, 5] }]
`)
	v := visit(t, Plan{Setup: setup, Size: image.Pt(640, 360), Record: "coven.replay", Speed: 4})
	v.await("You command Red")
	v.do(window.Event{Kind: window.Pressed, Key: "A", Chord: true}, window.Event{Kind: window.Released, Key: "A"})
	v.press("Storm")
	v.click(330, 170)
	v.await("Ready in")
	played := v.result()
	if again := fought(t, battle.Setup{Replay: "coven.replay"}); again.Hash != played.Hash {
		t.Errorf("the replay ends at %v, and the game at %v", again.Hash, played.Hash)
	}
}

func TestTheWorkshopFreesItsStageAndAsksBeforeEditsAreLost(t *testing.T) {
	t.Chdir(t.TempDir())
	v := visit(t, Plan{Size: image.Pt(640, 360)})
	v.press("Skill workshop", "Single")
	v.await("Try it")
	v.press("Copy")
	if !strings.Contains(v.copied, `targeting = "single"`) {
		t.Errorf("it has copied %q", v.copied)
	}

	v.press("Circular", "Start screen")
	v.await("New battle")
	idle := v.allocated
	v.press("Quit")
	v.await("Quit without saving?")
	v.press("Cancel")
	v.await("Try it")
	v.press("Start screen")
	if v.await("New battle"); v.allocated != idle {
		t.Errorf("the device held %d bytes, and now %d", idle, v.allocated)
	}
	if v.result() != nil {
		t.Error("a stage has left a result")
	}
}
