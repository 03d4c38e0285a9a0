package camera

import (
	"fmt"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// parsed returns a scenario of two nations on a map 4 km square, whose table the text continues.
func parsed(t *testing.T, text string) *scenario.Scenario {
	t.Helper()
	s, err := scenario.Parse("s.toml", []byte("version = 1\nnation = [{name = 'Red'}, {name = 'Blue'}]\n[map]\nsize = [4000, 4000]\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func army(name, nation string, count, x, y int) string {
	return fmt.Sprintf("[[army]]\nname = %q\nnation = %q\nunit = 'swordsman'\ncount = %d\nat = [%d, %d]\n", name, nation, count, x, y)
}

func metresBox(x0, y0, x1, y1 float64) box { return box{[2]float64{x0, y0}, [2]float64{x1, y1}} }

func (b box) holds(inner box) bool { return b.with(inner) == b }

func TestFrameHoldsWaypointsFormationsAndGroups(t *testing.T) {
	const line = "ranks = 2\nfacing = 'north'\n" // of 400, it is 224 m wide
	const group = "[[order]]\ndo = 'group'\ngroup = 'g'\nunits = [[1, 200]]\n[[order]]\ndo = 'group'\ngroup = 'h'\nunits = [[201, 400]]\n" +
		"[[order]]\ndo = 'merge'\ngroup = 'g'\ngroups = ['h']\n"
	for name, test := range map[string]struct {
		text  string
		least box
	}{
		"waypoints":    {army("a", "Red", 1, 900, 900) + "[[order]]\narmy = 'a'\ndo = 'move'\nto = [1000, 900]\nvia = [[950, 700]]", metresBox(900, 700, 1000, 900)},
		"a line":       {army("a", "Red", 400, 900, 900) + line, metresBox(788, 899, 1012, 901)},
		"a turned one": {army("a", "Red", 400, 900, 900) + line + "[[order]]\narmy = 'a'\ndo = 'move'\nto = [1100, 900]\nfacing = 'east'", metresBox(788, 788, 1101, 1012)},
		"a group": {army("a", "Red", 1, 900, 900) + army("b", "Red", 400, 900, 900) + group + "[[order]]\ngroup = 'g'\ndo = 'move'\nto = [900, 800]\n" + line,
			metresBox(788, 799, 1012, 912)},
	} {
		if got := boxOf(Frame(parsed(t, test.text))); !got.holds(test.least) || !test.least.grown(40).holds(got) {
			t.Errorf("%s: got %v, want a little more than %v", name, got, test.least)
		}
	}
}

func TestMaskIsMeasuredByItsWhitePixels(t *testing.T) {
	mask := &scenario.Mask{Width: 6, Height: 2, White: []bool{6 + 1: true, 6 + 4: true, 11: false}}
	if got := (masks{}).outlineOf(scenario.Formation{Shape: scenario.Masked, Mask: mask}); got != (outline{4, 0.5}) {
		t.Errorf("got %v", got)
	}
}

func TestBearingPutsTheSidesLeftAndRight(t *testing.T) {
	red := army("a", "Red", 100, 900, 900)
	for name, test := range map[string]struct {
		text string
		want float64
	}{
		"no armies":           {"", 0},
		"west and east":       {red + army("b", "Blue", 100, 1000, 910), 0},
		"east and west":       {red + army("b", "Blue", 100, 800, 900), 0},
		"north and south":     {red + army("b", "Blue", 100, 900, 1000), 90},
		"south and north":     {red + army("b", "Blue", 100, 900, 800), 270},
		"a diagonal":          {red + army("b", "Blue", 100, 800, 1000), 315},
		"mingled":             {red + army("b", "Blue", 100, 900, 902), 0},
		"a long front":        {army("a", "Red", 900, 900, 900) + "ranks = 2\nfacing = 'south'\n" + army("b", "Blue", 100, 900, 1000), 0},
		"abreast, going east": {red + army("b", "Blue", 100, 900, 950) + "[[order]]\narmy = 'a'\ndo = 'move'\nto = [1100, 920]", 0},
		"a march south":       {red + "[[order]]\narmy = 'a'\ndo = 'move'\nto = [900, 1100]", 90},
	} {
		if got := bearingFor(parsed(t, test.text)); math.Abs(got-test.want) > 1e-6 {
			t.Errorf("%s: the bearing is %v, not %v", name, got, test.want)
		}
	}
}

func TestSceneryIsTheWallsOfASmallSceneButNotItsBorder(t *testing.T) {
	const walls = "walls = [[0, 0, 4000, 20], [120, 30, 122, 70], [3000, 3000, 3001, 3001]]\n"
	near := walls + army("a", "Red", 10, 80, 50) + army("b", "Blue", 10, 160, 50)
	if got := scenery(parsed(t, near)); got != metresBox(120, 30, 122, 70) {
		t.Errorf("a small scene has %v", got)
	}
	if got := scenery(parsed(t, near+army("c", "Blue", 10, 900, 50))); !got.empty() {
		t.Errorf("a large scene has %v", got)
	}
}
