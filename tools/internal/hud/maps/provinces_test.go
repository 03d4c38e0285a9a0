package maps

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const shires = `
version = 1
nation = [{ name = "Red", color = "#ff0000" }, { name = "Blue", color = "#0000ff" }, { name = "Strangers", color = "#ff00ff" }]
relation = [{ between = ["Red", "Blue"], state = "war" }, { between = ["Red", "Strangers"], state = "undiscovered" }]
army = [
  { name = "reds", nation = "Red", unit = "swordsman", count = 37, at = [300, 150] },
  { name = "blues", nation = "Blue", unit = "swordsman", count = 23, at = [100, 150] },
  { name = "strangers", nation = "Strangers", unit = "swordsman", count = 19, at = [500, 150] },
]
province = [
  { at = [100, 150], name = "Westmarch", owner = "Blue", yield = { gold = 7 } },
  { at = [300, 150], name = "Midmarch", owner = "Blue" },
  { at = [500, 150], name = "Eastmarch", owner = "Strangers" },
]
map.size = [600, 300]
provinces = { count = 3, sea = 0, wrap = true, capture = 2 }
`

func (b *bench) fullView() view { return b.part.full.view }

// fullColorAt returns the full map's at the nearest copy of some metres.
func (b *bench) fullColorAt(shot *image.RGBA, x, y float64) color.RGBA {
	v := b.fullView()
	px, py := b.UI.PixelOf(v.pointOf(v.nearest(mgl64.Vec2{x, y})))
	return shot.RGBAAt(int(px), int(py))
}

func TestTheFullMapShowsOwnersNamesAndStacksButNotAStrangers(t *testing.T) {
	b := open(t, shires)
	b.Press("Map")
	b.Run(10)
	shot := b.Picture("provinces")
	for _, text := range []string{"Westmarch", "Eastmarch", "37", "23"} {
		b.Find(text)
	}
	own, strange := b.fullColorAt(shot, 300, 60), b.fullColorAt(shot, 500, 60)
	if own.B <= own.R || strange.G <= strange.R || strings.Contains("\n"+b.Screen()+"\n", "\n19\n") {
		t.Errorf("Blue's land is %v and the strangers' %v, under\n%s", own, strange, b.Screen())
	}
	b.Move(b.fullView().pointOf(mgl64.Vec2{100, 60}))
	if b.Frame(); !strings.Contains(b.Screen(), "Westmarch, owned by Blue, 7 gold") {
		t.Errorf("the cursor tells nothing of its province:\n%s", b.Screen())
	}
	b.Run(45)
	if taken := b.fullColorAt(b.Picture("provinces-taken"), 300, 60); taken.R <= taken.G || taken.R <= taken.B {
		t.Errorf("the province that Red has taken is %v", taken)
	}
}

func TestAMapThatWrapsScrollsWithoutEnd(t *testing.T) {
	b := open(t, shires)
	b.Press("Map")
	b.Run(10)
	start := b.fullView()
	from, stride := start.area.Middle(), 250/start.scale
	for range 6 {
		b.Drag(window.LeftButton, from, ui.Point{X: from.X + stride, Y: from.Y})
	}
	shot, v := b.Picture("provinces-wrapped"), b.fullView()
	if math.Abs(math.Remainder(v.centre.X(), 600)) > 2 {
		t.Fatalf("after 1,500 m to the west of 300 m, the middle is at %v", v.centre)
	}
	for x := -20.0; x <= 20; x += v.scale {
		if c := b.fullColorAt(shot, x, 60); int(c.R)+int(c.G)+int(c.B) < 80 {
			t.Fatalf("there is a gap %v m from the seam: %v", x, c)
		}
	}
	if west, east := b.Find("Eastmarch"), b.Find("Westmarch"); west.X >= from.X || east.X <= from.X {
		t.Errorf("across the seam, the names are at %v and %v", west, east)
	}
	if at := v.groundAt(ui.Point{X: from.X - 100/v.scale, Y: from.Y}); math.Abs(at.X.Metres()-500) > 2 {
		t.Errorf("a click 100 m west of the seam is at %v", at)
	}
}
