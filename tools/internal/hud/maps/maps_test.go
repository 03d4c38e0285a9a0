package maps

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/hud/hudtest"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/ui"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

const realm = `
version = 1
nation = [{ name = "Red", color = "#ff0000" }, { name = "Blue", color = "#0000ff" }, { name = "Ξένοι", color = "#ff00ff" }]
relation = [{ between = ["Red", "Ξένοι"], state = "undiscovered" }]
army = [
  { name = "reds", nation = "Red", unit = "swordsman", count = 200, at = [100, 150] },
  { name = "strangers", nation = "Ξένοι", unit = "swordsman", count = 200, at = [520, 250] },
]
building = [
  { nation = "Blue", unit = "castle", at = [200, 60] },
  { nation = "Ξένοι", unit = "castle", at = [520, 60] },
]
deposit = [{ resource = "gold", at = [400, 200] }]
forest = [{ at = [200, 250], radius = 30, spacing = 4 }]
paint = [{ terrain = "water", rectangle = [0, 240, 80, 300] }]
[map]
size = [600, 300]
walls = [[300, 20, 301, 280]]
[economy]
`

// bench is a player with only this part.
type bench struct {
	*hudtest.Player
	part *part
}

func open(t *testing.T, text string) *bench {
	t.Helper()
	b := &bench{}
	b.Player = hudtest.Open(t, text, func(g *hud.Game) hud.Part {
		b.part = New(g).(*part)
		return b.part
	})
	if err := b.Pilot.GoHome(b.World, b.Nation); err != nil {
		t.Fatal(err)
	}
	return b
}

func (b *bench) onMinimap(x, y float64) ui.Point {
	b.UI.Lay(time.Now(), b.Lay)
	return b.part.mini.view.pointOf(mgl64.Vec2{x, y})
}

// colorAt returns the minimap's at some metres.
func (b *bench) colorAt(shot *image.RGBA, x, y float64) color.RGBA {
	px, py := b.UI.PixelOf(b.onMinimap(x, y))
	return shot.RGBAAt(int(px), int(py))
}

func (b *bench) wantTarget(t *testing.T, x, y, within float64) {
	t.Helper()
	b.Pilot.Settle()
	if got := metric.Metres(b.Pilot.Camera().Target); got.Sub(mgl64.Vec2{x, y}).Len() > within {
		t.Errorf("the camera looks at %.1f, want %v, %v", got, x, y)
	}
}

func (b *bench) turnTo(bearing float64) {
	b.Pilot.TurnTo(bearing)
	b.Pilot.Settle()
}

func ids(first, count uint32) (set bitmap.Bitmap) {
	for id := range count {
		set.Set(first + id)
	}
	return set
}

func isRed(c color.RGBA) bool     { return c.R > 200 && c.G < 60 && c.B < 60 }
func isMagenta(c color.RGBA) bool { return c.R > 200 && c.G < 60 && c.B > 200 }
func isGrass(c color.RGBA) bool   { return c.G > 90 && c.G > c.R && c.R > c.B+15 }

func TestMinimapShowsWhatThePlayerKnowsAtAnyBearing(t *testing.T) {
	b := open(t, realm)
	showsTheWorld(t, b)
	hidesStrangers(t, b)
	picksOutTheSelection(t, b)
	pings(t, b)
}

func TestMinimapSteersOrdersTurnsAndZooms(t *testing.T) {
	b := open(t, realm)
	b.wantTarget(t, 100, 150, 2)
	steers(t, b)
	orders(t, b)
	facesNorth(t, b)
	zooms(t, b)
}

func showsTheWorld(t *testing.T, b *bench) {
	for _, bearing := range []float64{130, 0} {
		b.turnTo(bearing)
		shot := b.Picture("minimap")
		at := func(x, y float64) color.RGBA { return b.colorAt(shot, x, y) }
		castle, gold, water, wood := at(200, 60), at(400, 200), at(40, 270), at(200, 250)
		for what, right := range map[string]bool{
			"army": isRed(at(100, 150)), "castle": castle == color.RGBA{0, 0, 255, 255}, "gold": gold.R > 200 && gold.G > 150 && gold.B < 90,
			"grass": isGrass(at(400, 60)), "water": water.B > water.G, "wood": wood.R < 60 && wood.G > wood.B,
			"wall": max(at(298, 200).B, at(300.5, 200).B, at(303, 200).B) > at(400, 60).B+20,
		} {
			if !right {
				t.Errorf("at %v degrees the %s is missing", bearing, what)
			}
		}
	}
}

func hidesStrangers(t *testing.T, b *bench) {
	shot := b.Picture("player")
	for x := 505.0; x < 535; x++ {
		if !isGrass(b.colorAt(shot, x, 250)) || !isGrass(b.colorAt(shot, x, 60)) {
			t.Fatalf("the player sees %v and %v", b.colorAt(shot, x, 250), b.colorAt(shot, x, 60))
		}
	}
	send := b.Send
	b.Send = nil
	if shot = b.Picture("spectator"); !isMagenta(b.colorAt(shot, 520, 250)) || !isMagenta(b.colorAt(shot, 520, 60)) {
		t.Errorf("a spectator sees %v and %v", b.colorAt(shot, 520, 250), b.colorAt(shot, 520, 60))
	}
	b.Send = send
}

func picksOutTheSelection(t *testing.T, b *bench) {
	b.Select(ids(0, 200))
	if c := b.colorAt(b.Picture("selected"), 100, 150); min(c.R, c.G, c.B) < 200 {
		t.Errorf("selected units are %v", c)
	}
	b.Select(nil)
	if c := b.colorAt(b.Picture("unselected"), 100, 150); !isRed(c) {
		t.Errorf("units that were selected are %v", c)
	}
}

func steers(t *testing.T, b *bench) {
	b.turnTo(70)
	b.Click(b.onMinimap(450, 100))
	b.wantTarget(t, 450, 100, 0.1)
	b.Drag(window.LeftButton, b.onMinimap(450, 100), b.onMinimap(250, 200))
	b.wantTarget(t, 250, 200, 0.1)
	b.turnTo(0)
	b.Drag(window.LeftButton, b.onMinimap(250, 200), ui.Point{X: 1000, Y: 100})
	b.wantTarget(t, 600, 0, 0.1)
}

func orders(t *testing.T, b *bench) {
	var sent []navmesh.Point
	b.OrderAt = func(at navmesh.Point) { sent = append(sent, at) }
	before := b.Pilot.Camera()
	b.RightClick(b.onMinimap(10, 10))
	b.Select(ids(0, 200))
	b.RightClick(b.onMinimap(250, 200))
	if len(sent) != 1 || sent[0] != metric.Point(mgl64.Vec2{250, 200}) || b.Pilot.Camera() != before {
		t.Errorf("a click with no troops and one with some sent %v, and left the camera at %+v", sent, b.Pilot.Camera())
	}
	b.Select(nil)
}

func facesNorth(t *testing.T, b *bench) {
	b.turnTo(90)
	if middle := b.onMinimap(300, 150); b.Find("N").X > middle.X-50 {
		t.Errorf("facing east, north is at %v and the middle at %v", b.Find("N"), middle)
	}
	b.Press("Keep north up")
	if middle := b.onMinimap(300, 150); math.Abs(b.Find("N").X-middle.X) > 1 || b.Pilot.Camera().Bearing != 90 {
		t.Errorf("kept up, north is at %v and the middle at %v", b.Find("N"), middle)
	}
	b.Press("Keep north up")
	before := b.Pilot.Camera().Target
	b.Press("N")
	if b.Pilot.Settle(); b.Pilot.Camera().Bearing != 0 || b.Pilot.Camera().Target != before {
		t.Errorf("a click on north gave %+v", b.Pilot.Camera())
	}
}

func zooms(t *testing.T, b *bench) {
	width := func() float64 { return b.onMinimap(600, 0).X - b.onMinimap(0, 0).X }
	all, distance := width(), b.Pilot.Camera().Distance
	b.Press("Zoom the map in")
	b.Move(b.part.mini.view.area.Middle())
	b.Do(window.Event{Kind: window.Scrolled, Notches: 3})
	if b.Pilot.Advance(time.Now().Add(time.Hour)); width() < 4*all || b.Pilot.Camera().Distance != distance {
		t.Errorf("the ground is %.0f points wide, from %.0f, and the camera %+v", width(), all, b.Pilot.Camera())
	}
	b.Pilot.JumpTo(metric.Point(mgl64.Vec2{100, 150}))
	if area := b.part.mini.view.area; !area.Inset(area.W/3).Has(b.onMinimap(100, 150)) || !isRed(b.colorAt(b.Picture("zoomed"), 100, 150)) {
		t.Errorf("the army is not in the middle of %v, but at %v", area, b.onMinimap(100, 150))
	}
	if b.Press("Show the whole map"); width() != all {
		t.Errorf("the whole is %.0f points wide, and was %.0f", width(), all)
	}
}

func pings(t *testing.T, b *bench) {
	at := metric.Point(mgl64.Vec2{420, 100})
	ringed := func(age time.Duration) bool {
		b.Log = hud.Log{{At: &at, Tone: hud.Dire, Time: time.Now().Add(-age)}}
		shot := b.Picture("ping")
		for x := 420.0; x < 490; x++ {
			if b.colorAt(shot, x, 100).R > 200 {
				return true
			}
		}
		return false
	}
	if fresh, old := ringed(0), ringed(time.Minute); !fresh || old {
		t.Errorf("ringed when fresh: %v; when old: %v", fresh, old)
	}
}

func TestFullMapNamesTownsPansZoomsAndTakesClicks(t *testing.T) {
	b := open(t, realm)
	b.Tap("M")
	b.Picture("full")
	screen := b.Screen()
	if strings.Count(screen, "Blue") != 2 || strings.Contains(screen, "Ξένοι") || !strings.Contains(screen, "1 not yet discovered") || !strings.Contains(screen, "Gold") {
		t.Errorf("it shows %s", screen)
	}
	from, to := ui.Point{X: 500, Y: 300}, ui.Point{X: 420, Y: 340}
	b.Click(from)
	b.Pilot.Settle()
	place := metric.Metres(b.Pilot.Camera().Target)
	b.Do(window.Event{Kind: window.Scrolled, Notches: 4})
	b.Pilot.JumpTo(navmesh.Point{})
	b.Drag(window.LeftButton, from, to)
	b.wantTarget(t, 0, 0, 0)
	b.DoubleClick(to)
	if b.wantTarget(t, place.X(), place.Y(), 0.1); b.Window != "" {
		t.Error("a double click left it open")
	}
	b.Press("Map")
	if opened := b.Window; opened != fullWindow {
		t.Errorf("the button opened %q", opened)
	}
	if b.Tap(window.Escape); b.Window != "" {
		t.Error("Escape left it open")
	}

	b.Prefs.Scale = 1.5
	b.Select(ids(0, 200))
	for range 2 {
		b.Resize(b.Size)
		b.WantWhole()
		b.Tap("M")
	}
}

func TestUnitsTakenInTurnsAllShowOnceTheWorldRests(t *testing.T) {
	b := open(t, `
version = 1
max_units = 40000
nation = [{ name = "Red", color = "#ff0000" }]
army = [{ name = "reds", nation = "Red", unit = "swordsman", count = 100, at = [20, 30] }, { name = "late", nation = "Red", unit = "swordsman", count = 100, at = [80, 30], tick = 1 }]
map.size = [100, 60]
`)
	if isRed(b.colorAt(b.Picture("before"), 80, 30)) {
		t.Fatal("an army shows before it has come")
	}
	b.Run(2)
	for frames := 0; b.part.canvases[0].Behind(); frames++ {
		if shot := b.Picture("turn"); frames > 8 || !isRed(b.colorAt(shot, 20, 30)) {
			t.Fatalf("after %d frames the first army is %v", frames, b.colorAt(shot, 20, 30))
		}
	}
	if c := b.colorAt(b.Picture("after"), 80, 30); !isRed(c) {
		t.Errorf("the army that has come is %v", c)
	}
}
