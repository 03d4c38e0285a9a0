package render

import (
	"image"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

var wideScreen = image.Pt(1280, 720)

const (
	openField = "[map]\nsize = [600, 400]\n"
	atWar     = "[[relation]]\nbetween = ['Red', 'Blue']\nstate = 'war'\n"
)

// directed is a scene with a director.
type directed struct {
	scene
	director *Director
}

func (s scene) direct(name string) directed {
	s.Helper()
	director, err := NewDirector(s.world, name)
	if err != nil {
		s.Fatal(err)
	}
	s.Cleanup(director.Close)
	return directed{s, director}
}

func (d directed) view(lag float64, size image.Point) Camera {
	d.Helper()
	c, err := d.director.Camera(lag, size)
	if err != nil {
		d.Fatal(err)
	}
	return c
}

func inPicture(c Camera, size image.Point, p navmesh.Point) bool {
	x, y, ok := c.Project(size, p)
	return ok && x >= 0 && y >= 0 && x < float64(size.X) && y < float64(size.Y)
}

func (s scene) wantAllInView(c Camera, size image.Point) {
	s.Helper()
	units, err := s.world.Units()
	if err != nil {
		s.Fatal(err)
	}
	for _, unit := range units {
		if !inPicture(c, size, unit.Position) {
			s.Fatalf("at tick %d, %+v does not show %v in %v", s.world.Tick(), c, unit.Position, size)
		}
	}
}

func gapBetween(a, b navmesh.Point) float64 {
	return math.Hypot(a.X.Metres()-b.X.Metres(), a.Y.Metres()-b.Y.Metres())
}

func TestAutomaticCameraFramesTheArmiesAtOnceInAnyShape(t *testing.T) {
	s := openUndrawn(t, openField+army("a", "Red", "swordsman", 2500, 200, 100)+army("b", "Blue", "knight", 40, 200, 220))
	d := s.direct("")
	for _, size := range []image.Point{wideScreen, {400, 900}} {
		c := d.view(0, size)
		s.wantAllInView(c, size)
		red, _, _ := c.Project(size, metres(200, 100))
		blue, _, _ := c.Project(size, metres(200, 220))
		if blue-red < 0.5*float64(size.X) {
			t.Errorf("in %v, Red is at x = %v and Blue at %v", size, red, blue)
		}
	}
}

func TestAutomaticCameraShowsTheMapWithNoUnitsAndTheWallsOfASmallScene(t *testing.T) {
	for text, corners := range map[string][]navmesh.Point{
		openField: {metres(0, 0), metres(600, 0), metres(0, 400), metres(600, 400)},
		"[map]\nsize = [100, 60]\nwalls = [[50, 5, 52, 55]]\n" + army("a", "Red", "swordsman", 9, 20, 30) + "[[order]]\narmy = 'a'\ndo = 'move'\nto = [80, 30]\n": {metres(52, 5), metres(52, 55), metres(20, 30)},
	} {
		t.Run("", func(t *testing.T) {
			c := openUndrawn(t, text).direct("auto").view(0, wideScreen)
			for _, corner := range corners {
				if !inPicture(c, wideScreen, corner) {
					t.Errorf("%+v does not show %v", c, corner)
				}
			}
		})
	}
}

func TestCameraGlidesAlikeAtAnyFrameRateAndCatchesUpAfterAJump(t *testing.T) {
	s := openUndrawn(t, openField+army("a", "Red", "horseman", 20, 100, 200)+army("b", "Blue", "swordsman", 20, 190, 200)+
		"[[order]]\narmy = 'a'\ndo = 'move'\nto = [170, 200]\n")
	fast, slow, rare := s.direct(""), s.direct(""), s.direct("")
	last, step := fast.view(0, wideScreen), 0.0
	rare.view(0, wideScreen)
	for tick := scenario.Tick(0); tick <= 300; tick++ {
		s.runTo(tick)
		for _, lag := range []float64{2.0 / 3, 1.0 / 3, 0} {
			c := fast.view(lag, wideScreen)
			moved := (gapBetween(c.Target, last.Target) + math.Abs(c.Distance-last.Distance)) / c.Distance
			if math.Abs(moved-step) > 2e-4 {
				t.Fatalf("at tick %d, its step goes from %v to %v of its distance", tick, step, moved)
			}
			last, step = c, moved
		}
		if tick%3 != 0 {
			continue
		}
		if c := slow.view(0, wideScreen); gapBetween(c.Target, last.Target)+math.Abs(c.Distance-last.Distance) > 0.04*c.Distance {
			t.Fatalf("at tick %d, a slow film has %+v and a fast one %+v", tick, c, last)
		}
		s.wantAllInView(last, wideScreen)
	}
	if got, want := rare.view(0, wideScreen), s.direct("").view(0, wideScreen); gapBetween(got.Target, want.Target)+math.Abs(got.Distance-want.Distance) > 0.1 {
		t.Errorf("after a jump it has %+v, not %+v", got, want)
	}
}

func TestFollowingCameraWaitsForItsArmyAndKeepsUpWithIt(t *testing.T) {
	s := openUndrawn(t, openField+army("host", "Blue", "swordsman", 30, 500, 50)+army("rider", "Red", "horseman", 1, 100, 200)+`tick = 10
[[order]]
army = "rider"
do = "move"
to = [400, 200]
[[camera]]
name = "chase"
follow = "rider"
pitch = 20
keys = [{tick = 0, distance = 15}, {tick = 100, bearing = "east"}]
[[camera]]
name = "host"
follow = "host"
`)
	d := s.direct("chase")
	if c := d.view(0, wideScreen); c.Target != metres(100, 200) {
		t.Errorf("it waits at %v", c.Target)
	}
	var c Camera
	for tick := range scenario.Tick(140) {
		s.runTo(tick)
		c = d.view(0, wideScreen)
	}
	if rider := s.placeOf(30); gapBetween(c.Target, rider) > 0.5 || rider.X < metres(125, 0).X || c.Distance != 15 || c.Bearing != 90 || c.Pitch != 20 {
		t.Errorf("the rider is at %v, and the camera is %+v", rider, c)
	}
	c = s.direct("host").view(0, wideScreen)
	for n := range 30 {
		if !inPicture(c, wideScreen, s.placeOf(n)) || c.Distance > 25 {
			t.Fatalf("%+v does not fit the host", c)
		}
	}
}

func TestFollowingCameraStaysWhereItsArmyFell(t *testing.T) {
	s := openUndrawn(t, openField+"[unit.pedestrian]\nheal = -20\ncorpse_time = 2\nsink_time = 0\n"+army("a", "Red", "pedestrian", 1, 100, 200)+
		"[[order]]\narmy = 'a'\ndo = 'move'\nto = [400, 200]\n[[camera]]\nname = 'a'\nfollow = 'a'\ndistance = 9\ndefault = true\n")
	film := s.direct("")
	var c, shot Camera
	for tick := range scenario.Tick(160) {
		s.runTo(tick)
		if c = film.view(0, wideScreen); tick == 70 {
			shot = s.direct("").view(0, wideScreen)
		}
	}
	if gapBetween(shot.Target, metres(103, 200)) > 0.5 || gapBetween(c.Target, shot.Target) > 0.5 {
		t.Errorf("a shot of the body looks at %v, and a film, once it has sunk, at %v", shot.Target, c.Target)
	}
}

func TestKeyedCameraGoesByTickAndLag(t *testing.T) {
	s := openUndrawn(t, openField+"[[camera]]\nname = 'pan'\nkeys = [{tick = 0, at = [0, 0]}, {tick = 3, at = [60, 0]}]\n")
	s.runTo(2)
	if c := s.direct("Pan").view(0.5, wideScreen); c.Target != metres(30, 0) {
		t.Errorf("halfway it looks at %v", c.Target)
	}
	if got, want := s.direct("above").view(0, wideScreen), Above(Battleground(s.world.Scenario()), wideScreen); got != want {
		t.Errorf("above is %+v, not %+v", got, want)
	}
}

func TestDirectorRefusesMisuseAndKeepsNothing(t *testing.T) {
	s := openUndrawn(t, openField)
	if _, err := NewDirector(s.world, "crane"); err == nil {
		t.Error("an unknown camera was accepted")
	}
	before := s.world.Device().Allocated()
	d := s.direct("").director
	if _, err := d.Camera(0, image.Pt(0, 9)); err == nil {
		t.Error("an empty picture was accepted")
	}
	d.Close()
	if _, err := d.Camera(0, wideScreen); err == nil || s.world.Device().Allocated() != before {
		t.Errorf("once closed it gives %v, and holds %d bytes", err, s.world.Device().Allocated()-before)
	}
}

func TestLooksAndCamerasDoNotChangeTheHash(t *testing.T) {
	battle := openField + atWar + army("a", "Red", "swordsman", 20, 15, 16) + army("b", "Blue", "horseman", 6, 25, 16)
	const dress = "[unit.swordsman]\nmodel = 'knight'\nscale = 3\nturn = 90\nstride = 2\nimpact = 0.1\nclips = {idle = 'walk'}\n" +
		"[[camera]]\nname = 'b'\nfollow = 'b'\ndefault = true\n"
	var hashes []uint64
	for _, extra := range []string{"", dress} {
		t.Run("", func(t *testing.T) {
			s := openUndrawn(t, battle+extra)
			cameras := []directed{s.direct(""), s.direct("auto")}
			for tick := scenario.Tick(0); tick <= 80; tick += 2 {
				if s.runTo(tick); extra != "" {
					cameras[0].view(0, wideScreen)
					cameras[1].view(0, wideScreen)
				}
			}
			hash, err := s.world.Hash()
			if err != nil {
				t.Fatal(err)
			}
			hashes = append(hashes, hash)
		})
	}
	if len(hashes) != 2 || hashes[0] != hashes[1] {
		t.Errorf("the hashes are %x", hashes)
	}
}
