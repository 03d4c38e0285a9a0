package workshop

import (
	"image"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

func (c crafter) check(err error) {
	if c.t.Helper(); err != nil {
		c.t.Fatal(err)
	}
}

// castsAfter runs some ticks, and returns the casts of the stage so far.
func (c crafter) castsAfter(ticks int) int {
	for range ticks {
		c.check(c.Step())
	}
	tallies, err := c.stage.World.SkillTallies()
	c.check(err)
	return tallies[0].Casts
}

func TestTheStageCastsByItselfUntilThePlayerDoes(t *testing.T) {
	c, size := enter(t, BuiltIn()), image.Pt(640, 360)
	d, err := gpu.Open(gpu.Options{Backend: gpu.GL, Strict: true})
	c.check(err)
	t.Cleanup(d.Close)
	c.Press("Vector")
	c.check(c.SetStage(d, render.Options{Size: size, Samples: 1}))
	_, _, err = c.Draw(window.Shape{Size: size, Scale: 1}, 0, c.Lay)
	c.check(err)
	if caster, _ := c.stage.ScreenAt(c.stage.Selection.Centre); !c.room.Has(caster) {
		t.Errorf("the caster shows at %v, and not within %v", caster, c.room)
	}
	if casts := c.castsAfter(40); casts != 1 {
		t.Errorf("it has cast %d times by itself", casts)
	}
	middle := c.room.Middle()
	c.Drag(window.LeftButton, middle, ui.Point{X: middle.X + 100, Y: middle.Y + 50})
	if casts := c.castsAfter(int(c.stage.period) + 30); casts != 2 || c.watching {
		t.Errorf("after a drag it has cast %d times", casts)
	}
	if c.Press("Roll next"); c.restage.IsZero() {
		t.Error("another skill has not asked for another stage")
	}
}
