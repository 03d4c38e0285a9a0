package maps

import (
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// A lone man walks into a host that kills him, while his friends march elsewhere.
const errand = `
version = 1
nation = [{ name = "Red" }, { name = "Blue" }]
relation = [{ between = ["Red", "Blue"], state = "war" }]
army = [
  { name = "man", nation = "Red", unit = "swordsman", count = 1, at = [20, 20] },
  { name = "friends", nation = "Red", unit = "swordsman", count = 9, at = [20, 180] },
  { name = "host", nation = "Blue", unit = "swordsman", count = 30, at = [70, 20] },
]
order = [{ tick = 0, army = "man", do = "attack", target = "host" }, { tick = 0, army = "friends", do = "move", to = [190, 180] }]
map.size = [200, 200]
`

// pass runs ticks with a pass of the interface for each, and its time, but draws nothing.
func (b *bench) pass(t *testing.T, ticks int) {
	t.Helper()
	for range ticks {
		if err := b.World.Step(); err != nil {
			t.Fatal(err)
		}
		b.Heed()
		b.UI.Lay(b.UI.Now.Add(50*time.Millisecond), b.Lay)
		b.Pilot.Advance(b.UI.Now)
		b.Watch()
	}
}

func TestCameraFollowsUntilItIsToldToLetGoOrTheUnitDies(t *testing.T) {
	b := open(t, errand)
	wantOn := func(first, count uint32, within float64) {
		t.Helper()
		at := metric.Metres(b.Survey(ids(first, count)).Centre)
		if b.wantTarget(t, at.X(), at.Y(), within); !b.Pilot.Following() || at.X() < 23 {
			t.Errorf("they are at %.1f; following: %v", at, b.Pilot.Following())
		}
	}
	if b.Tap("V"); b.Pilot.Following() || b.Log[0].Tone != hud.Warning {
		t.Errorf("with nothing selected, V gave %+v", b.Log)
	}

	b.Select(ids(1, 9))
	b.Press("Follow")
	b.pass(t, 80)
	wantOn(1, 9, 2.5)
	if b.Tap(window.Escape); b.Pilot.Following() {
		t.Error("Escape did not let go")
	}
	b.Tap("V")
	if b.Drag(window.MiddleButton, ui.Point{X: 600, Y: 300}, ui.Point{X: 700, Y: 300}); b.Pilot.Following() {
		t.Error("a pan did not let go")
	}

	b.Select(ids(0, 1))
	b.Tap("V")
	b.Select(nil)
	b.pass(t, 60)
	b.Drag(window.RightButton, ui.Point{X: 600, Y: 300}, ui.Point{X: 700, Y: 300})
	wantOn(0, 1, 0.5)
	for i := 0; i < 100 && b.Pilot.Following(); i++ {
		b.pass(t, 10)
	}
	if last := b.Log[len(b.Log)-1].Text; b.Pilot.Following() || !strings.Contains(last, "swordsman has fallen") {
		t.Errorf("the last news is %q; following: %v", last, b.Pilot.Following())
	}
	b.wantTarget(t, 62, 20, 15)
}
