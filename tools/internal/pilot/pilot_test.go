package pilot

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
	"github.com/myriad-sim/myriad/tools/internal/window"
)

var (
	viewport = image.Pt(1280, 720)
	hugeMap  = navmesh.Point{X: 64_000 * navmesh.Metre, Y: 64_000 * navmesh.Metre}
	centre   = navmesh.Point{X: hugeMap.X / 2, Y: hugeMap.Y / 2}
	oblique  = render.Camera{Target: centre, Distance: 200, Bearing: 30, Pitch: 40, Field: 40}
)

func at(milliseconds int) time.Time { return time.UnixMilli(int64(1e12 + milliseconds)) }

func pilotOf(c render.Camera) *Pilot {
	p := newPilot(hugeMap, prefs.Default())
	p.Shape, p.Directed = window.Shape{Size: viewport, Scale: 1}, c
	return p
}

// holdKeys holds keys from time 0, and has a frame every so many milliseconds until well after.
func holdKeys(c render.Camera, milliseconds, frame int, keys ...window.Key) render.Camera {
	p := pilotOf(c)
	for _, key := range keys {
		p.Hear(window.Event{Kind: window.Pressed, Key: key, At: at(0)})
	}
	for now := frame; now < milliseconds; now += frame {
		p.Advance(at(now))
	}
	for _, key := range keys {
		p.Hear(window.Event{Kind: window.Released, Key: key, At: at(milliseconds)})
	}
	p.Advance(at(milliseconds + 60_000))
	return p.Camera()
}

func dragCursor(p *Pilot, button window.Key, from, to mgl64.Vec2) {
	p.Hear(window.Event{Kind: window.Pressed, Key: button, X: from.X(), Y: from.Y()})
	p.Hear(window.Event{Kind: window.Dragged, X: to.X(), Y: to.Y()})
	p.Hear(window.Event{Kind: window.Released, Key: button, X: to.X(), Y: to.Y()})
}

func middleOf(size image.Point) mgl64.Vec2 {
	return mgl64.Vec2{float64(size.X) / 2, float64(size.Y) / 2}
}

func pixelOf(c render.Camera, p navmesh.Point) mgl64.Vec2 {
	x, y, _ := c.Project(viewport, p)
	return mgl64.Vec2{x, y}
}

func moved(c render.Camera) float64 {
	return metric.Metres(c.Target).Sub(metric.Metres(centre)).Len()
}

func TestKeysPanTheWayThatTheyPointOnTheScreen(t *testing.T) {
	for key, want := range map[window.Key]mgl64.Vec2{
		"W": {0, -1}, "S": {0, 1}, "A": {-1, 0}, "D": {1, 0},
		window.Up: {0, -1}, window.Down: {0, 1}, window.Left: {-1, 0}, window.Right: {1, 0},
	} {
		got := pixelOf(oblique, holdKeys(oblique, 200, 16, key).Target).Sub(middleOf(viewport)).Normalize()
		if !(got.Sub(want).Len() < 0.001) {
			t.Errorf("%s moves towards %v, want %v", key, got, want)
		}
	}
}

func TestKeysTurnTiltAndZoomByTheClock(t *testing.T) {
	near := func(got, want float64) bool { return math.Abs(got-want) < 1e-6 }
	if c := holdKeys(oblique, 500, 16, "E", "R", "Z"); !near(c.Bearing, 75) || !near(c.Pitch, 62.5) || !near(c.Distance, 200/math.Exp(0.75)) || moved(c) > 0.01 {
		t.Errorf("E, R and Z gave %+v", c)
	}
	if c := holdKeys(oblique, 500, 16, "Q", "F", "X"); !near(c.Bearing, 345) || !near(c.Pitch, 17.5) || !near(c.Distance, 200*math.Exp(0.75)) {
		t.Errorf("Q, F and X gave %+v", c)
	}
}

func TestPanningFollowsTheHeightAndNotTheFrameRate(t *testing.T) {
	smooth, jerky := holdKeys(oblique, 1500, 7, "W", "E"), holdKeys(oblique, 1500, 5000, "W", "E")
	if apart := smooth.Target.DistanceTo(jerky.Target).Metres(); apart > moved(smooth)/200 {
		t.Errorf("after %.0f m, slow frames end %.2f m from fast ones", moved(smooth), apart)
	}
	high := oblique
	high.Distance *= 10
	if ratio := moved(holdKeys(high, 500, 16, "W")) / moved(holdKeys(oblique, 500, 16, "W")); math.Abs(ratio-10) > 0.01 {
		t.Errorf("ten times as high pans %.2f times as fast", ratio)
	}
}

func TestTapWithinOneSlowFrameStillMoves(t *testing.T) {
	tap, second := moved(holdKeys(oblique, 0, 5000, "D")), moved(holdKeys(oblique, 1000, 5000, "D"))
	if math.Abs(tap/second-shortestTap.Seconds()) > 0.001 {
		t.Errorf("a tap moved %.2f m, and a second %.2f m", tap, second)
	}
}

func TestDraggedGroundStaysUnderTheCursor(t *testing.T) {
	p, from, to := pilotOf(oblique), mgl64.Vec2{200, 150}, mgl64.Vec2{900, 600}
	held, _ := oblique.Ground(viewport, from.X(), from.Y())
	dragCursor(p, window.MiddleButton, from, to)
	if got := pixelOf(p.Camera(), held); got.Sub(to).Len() > 0.1 {
		t.Errorf("the ground is at %v, and the cursor at %v", got, to)
	}
}

func TestOnHillsTooTheGroundStaysUnderTheCursor(t *testing.T) {
	hills := render.Heights(func(p navmesh.Point) navmesh.Length {
		return navmesh.Length(900_000 + 20_000*math.Sin(p.X.Metres()/60)*math.Cos(p.Y.Metres()/50))
	})
	missOf := func(p *Pilot, held navmesh.Point, cursor mgl64.Vec2) float64 {
		x, y, _ := hills.Project(p.Camera(), viewport, held)
		return cursor.Sub(mgl64.Vec2{x, y}).Len()
	}
	for i := range 20 {
		p, cursor := pilotOf(oblique), mgl64.Vec2{float64(200 + 41*i), float64(150 + i*173%400)}
		p.heights, p.Directed.Bearing = hills, float64(18*i)
		held, met := hills.Ground(p.Camera(), viewport, cursor.X(), cursor.Y())
		to := cursor.Add(mgl64.Vec2{150, 120})
		if dragCursor(p, window.MiddleButton, cursor, to); !met || missOf(p, held, to) > 1 {
			t.Errorf("a drag from %v misses by %.1f pixels", cursor, missOf(p, held, to))
		}
		p.Hear(window.Event{Kind: window.Scrolled, Notches: 5, X: to.X(), Y: to.Y(), At: at(0)})
		if p.Advance(at(1000)); missOf(p, held, to) > 2 {
			t.Errorf("a zoom at %v misses by %.1f pixels", to, missOf(p, held, to))
		}
	}
}

func TestDraggingTheSkyDoesNotThrowTheCamera(t *testing.T) {
	p := pilotOf(render.Camera{Target: centre, Distance: 20, Pitch: 8})
	dragCursor(p, window.MiddleButton, mgl64.Vec2{640, 10}, mgl64.Vec2{640, 500})
	if far := moved(p.Camera()); far < 1 || far > 40 {
		t.Errorf("it moved %.1f m", far)
	}
}

func TestRightDragAndMiddleDragWithAltTurnAndTiltAndLeftDragDoesNothing(t *testing.T) {
	turned := oblique
	turned.Bearing, turned.Pitch = 75, 50
	for press, want := range map[window.Event]render.Camera{
		{Key: window.RightButton}: turned, {Key: window.MiddleButton, Alt: true}: turned, {Key: window.LeftButton}: oblique,
	} {
		p := pilotOf(oblique)
		p.Hear(press)
		if p.Hear(window.Event{Kind: window.Dragged, X: 180, Y: 40}); p.Camera() != want {
			t.Errorf("the %s gave %+v", press.Key, p.Camera())
		}
	}
}

func TestWheelZoomsTowardsTheCursorAndComesToRest(t *testing.T) {
	p, cursor := pilotOf(oblique), mgl64.Vec2{1000, 200}
	under, _ := oblique.Ground(viewport, cursor.X(), cursor.Y())
	p.Hear(window.Event{Kind: window.Scrolled, Notches: 5, X: cursor.X(), Y: cursor.Y(), At: at(0)})
	p.Advance(at(1000))
	if c := p.Camera(); math.Abs(c.Distance-200/math.E) > 1e-6 || pixelOf(c, under).Sub(cursor).Len() > 0.1 || p.Moving() {
		t.Errorf("the ground is at %v, seen from %+v; moving: %v", pixelOf(c, under), c, p.Moving())
	}
}

func TestDirectorKeepsTheCameraUntilThePlayerMoves(t *testing.T) {
	p, later := pilotOf(oblique), render.Camera{Distance: 50, Pitch: 90}
	dragCursor(p, window.MiddleButton, mgl64.Vec2{100, 100}, mgl64.Vec2{101, 102}) // a click
	p.Hear(window.Event{Kind: window.Pressed, Key: "W", Chord: true})
	p.Advance(at(0))
	if p.Directed = later; p.Camera() != later {
		t.Errorf("a click or Ctrl+W took the camera: %+v", p.Camera())
	}
	p.Hear(window.Event{Kind: window.Pressed, Key: "E", At: at(0)})
	p.Advance(at(100))
	if p.Directed = oblique; p.Camera().Distance != later.Distance {
		t.Errorf("the director still has the camera: %+v", p.Camera())
	}
	p.Yield()
	if p.Advance(at(200)); p.Camera() != oblique {
		t.Errorf("the camera was not given back: %+v", p.Camera())
	}
}

func TestZoomReachesFromAShoulderToTheWholeOfTheLargestMap(t *testing.T) {
	if c := holdKeys(oblique, 20_000, 100, "Z", "F"); math.Abs(c.Distance*sine(c.Pitch)-shoulder) > 0.01 || c.Distance > 25 {
		t.Errorf("the nearest view is %+v", c)
	}
	far := holdKeys(oblique, 20_000, 100, "X", "R")
	for _, corner := range (navmesh.Rect{Max: hugeMap}).Polygon() {
		if pixel := pixelOf(far, corner); !image.Pt(int(pixel.X()), int(pixel.Y())).In(image.Rectangle{Max: viewport}) {
			t.Errorf("from %+v the corner %v is at %v", far, corner, pixel)
		}
	}
}

func TestCameraBeyondTheBoundsDoesNotJumpWhenTaken(t *testing.T) {
	low := render.Camera{Target: navmesh.Point{X: -5000}, Distance: 2, Pitch: 2, Field: 60}
	want := low
	want.Bearing = 45
	got := holdKeys(low, 500, 16, "E")
	if got.Target != want.Target || math.Abs(got.Distance-want.Distance)+math.Abs(got.Pitch-want.Pitch)+math.Abs(got.Bearing-want.Bearing) > 1e-6 {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCameraStaysAboveTheGroundAndOnTheMap(t *testing.T) {
	keys := []window.Key{"W", "A", "S", "D", "Q", "E", "R", "F", "Z", "X", window.MiddleButton, window.RightButton}
	rapid.Check(t, func(t *rapid.T) {
		p, now := pilotOf(oblique), 0
		for range 30 {
			now += rapid.IntRange(0, 2000).Draw(t, "wait")
			p.Hear(window.Event{
				Kind: rapid.SampledFrom([]window.Kind{window.Pressed, window.Released, window.Dragged, window.Scrolled}).Draw(t, "kind"),
				Key:  rapid.SampledFrom(keys).Draw(t, "key"), At: at(now), Notches: rapid.Float64Range(-50, 50).Draw(t, "notches"),
				X: rapid.Float64Range(-3000, 3000).Draw(t, "x"), Y: rapid.Float64Range(-3000, 3000).Draw(t, "y"),
			})
			c := p.Camera()
			onMap := c.Target.X >= 0 && c.Target.Y >= 0 && c.Target.X <= hugeMap.X && c.Target.Y <= hugeMap.Y
			if !(onMap && c.Distance*sine(c.Pitch) > shoulder-1e-6 && c.Distance < 160_000 && c.Pitch <= 90) {
				t.Fatalf("the camera is %+v", c)
			}
		}
	})
}
