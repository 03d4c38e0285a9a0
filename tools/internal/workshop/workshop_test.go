package workshop

import (
	"image"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud/icons"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/ui/uitest"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

// crafter works a workshop that has no stage, in a folder of its own.
type crafter struct {
	*Workshop
	*uitest.Hand
	t *testing.T
}

func enter(t *testing.T, source *Source) crafter {
	t.Chdir(t.TempDir())
	u := ui.New()
	u.Resize(image.Pt(1280, 720), 1)
	w := New(u, prefs.Default(), source)
	u.Lay(time.Now(), w.Lay)
	return crafter{w, uitest.New(t, u, w.Lay, w.Hear), t}
}

// beside returns a place in the row of a label, so many points from the left of the screen.
func (c crafter) beside(label string, x float64) ui.Point {
	return ui.Point{X: x, Y: c.Find(label).Y}
}

func (c crafter) write(at ui.Point, text string) {
	c.Click(at)
	c.Type(text)
	c.Tap(window.Enter)
}

func (c crafter) set(label, value string) { c.write(c.beside(label, 330), value) }

func (c crafter) shows(text string) {
	c.t.Helper()
	if !strings.Contains(c.Screen(), text) {
		c.t.Errorf("the screen has no %q, but %s", text, c.Screen())
	}
}

func (c crafter) wantRoll(name string, seed uint64, pins ...scenario.Change) {
	c.t.Helper()
	ranges, err := new(scenario.Scenario).SkillRanges(name, pins...)
	if err != nil {
		c.t.Fatal(err)
	}
	want := ranges.Roll(seed)
	if c.shows(want.Title); !reflect.DeepEqual(c.skill, want) {
		c.t.Errorf("it has %+v, and not %+v", c.skill, want)
	}
}

func TestSeedsAreRolledOrTyped(t *testing.T) {
	c := enter(t, BuiltIn())
	c.Press("Roll next")
	c.Tap("N")
	c.wantRoll("random", 3)
	c.Press("Projectile")
	c.write(c.beside("Seed", 150), "9223372036854775807")
	c.Tap("B")
	c.wantRoll("projectile", mostSeed-1)
	for _, bad := range []string{"-1", "many", "9223372036854775808"} {
		c.write(c.beside("Seed", 150), bad)
		c.shows("A seed is a whole number")
		c.wantRoll("projectile", mostSeed-1)
	}
}

func TestAnEditIsPinnedThroughRollsUntilItIsReleased(t *testing.T) {
	c := enter(t, BuiltIn())
	reach, trail := scenario.Change{Key: "range", Value: "55.5"}, scenario.Change{Key: "trail", Value: "circular"}
	c.set("Range", "55.5")
	c.Press("Circular")
	c.Press("Roll next")
	c.shows("2 pinned")
	c.wantRoll("random", 2, reach, trail)
	c.Press("Release Range")
	c.wantRoll("random", 2, trail)
	c.Press("Release all")
	c.wantRoll("random", 2)
	c.Press("Undo")
	c.Press("Undo")
	c.wantRoll("random", 2, reach, trail)
}

func TestASlidersDragReachesItsLimitAndIsOneStepToUndo(t *testing.T) {
	c := enter(t, BuiltIn())
	c.Down(window.LeftButton, c.beside("Range", 150))
	for _, x := range []float64{180, 220, 900} {
		c.Pull(c.beside("Cost", x))
	}
	if c.Up(window.LeftButton); c.skill.Range != 60*navmesh.Metre {
		t.Errorf("the range is %v", c.skill.Range)
	}
	c.Press("Undo")
	c.wantRoll("random", 1)
}

func TestEverySliderGivesOnlyValuesThatCanBePinned(t *testing.T) {
	w := enter(t, BuiltIn()).Workshop
	for _, p := range w.params {
		for _, share := range []float64{0, 0.013, 0.51, 1} {
			if p.Kind != scenario.NumberParameter {
				break
			}
			if _, err := w.draft.pinning(p.Key, textOf(valueAt(p, share))).roll(); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestAFaultIsToldAndChangesNothing(t *testing.T) {
	c := enter(t, BuiltIn())
	for _, bad := range []string{"99", "far", "[30, 20]", `"`} {
		c.set("Range", bad)
		c.shows("Range cannot be " + bad)
		c.wantRoll("random", 1)
	}
	c.Click(c.beside("Range", 330))
	c.Type("20")
	c.Tap(window.Escape)
	c.wantRoll("random", 1)
}

func TestStatsAreTickedButNeverAllTakenAway(t *testing.T) {
	c := enter(t, BuiltIn())
	c.Press("Effects")
	for _, change := range c.skill.Changes {
		c.Press(icons.Title(change.Stat.String()))
	}
	c.shows("must change some stat")
	kept := c.skill.Changes[0].Stat
	c.Press("Health")
	if changes := c.skill.Changes; len(changes) != 2 || changes[0].Stat != scenario.Health || changes[1].Stat != kept {
		t.Errorf("it changes %v", changes)
	}
}

func TestEachParameterHasARowAndAllFitsASmallWindow(t *testing.T) {
	c := enter(t, BuiltIn())
	rows := 0
	for i := range pages {
		c.page = i
		c.Move(ui.Point{X: 1})
		rows += strings.Count(c.Screen(), "| Pin ")
	}
	if want := len(c.params) + 1 + len(pages); rows != want { // with the stats, and the title on each page
		t.Errorf("there are %d pins, and not %d", rows, want)
	}
	c.u.Resize(image.Pt(854, 480), 1.5)
	for c.page = range pages {
		c.Move(ui.Point{X: 1})
		c.WantWhole()
	}
}

func TestASavedSkillReplacesNoFileAndOpensAsItWas(t *testing.T) {
	c := enter(t, BuiltIn())
	c.write(c.Find(c.skill.Title), `Bob's "Big" One`)
	c.set("Range", "21")
	if !c.Unsaved() {
		t.Error("its edits are not thought to be at risk")
	}
	const older = "skill-bobs-big-one.toml"
	if err := os.WriteFile(older, []byte("older"), 0o644); err != nil {
		t.Fatal(err)
	}
	c.Press("Save")
	if text, _ := os.ReadFile(older); string(text) != "older" || c.Unsaved() {
		t.Errorf("the older file has %q", text)
	}
	source, err := Open("skill-bobs-big-one-2.toml")
	if err != nil {
		t.Fatal(err)
	}
	again := New(c.u, c.prefs, source).skill
	if again.Base = c.skill.Base; !reflect.DeepEqual(again, c.skill) {
		t.Errorf("it opens as %+v, and was %+v", again, c.skill)
	}
}

func TestAScenariosSkillsAreOfferedAndABadFileNamesItsLine(t *testing.T) {
	source, err := Open("wizards")
	if err != nil {
		t.Fatal(err)
	}
	c := enter(t, source)
	c.Press("List Ranges")
	c.Press("Storms")
	c.shows(source.scenario.SkillsNamed("storms")[0].Title)
	if err := os.WriteFile("bad.toml", []byte("[skill.far]\nrange = 99\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	c.open("bad.toml")
	c.Move(ui.Point{})
	c.shows("bad.toml:2:")
}
