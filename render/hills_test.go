package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
)

// hillyField returns a [map] of 200 by 200 m whose heights, of 1,000 to 1,100 m, follow a function of the place.
func hillyField(t *testing.T, above func(x, y float64) float64) string {
	t.Helper()
	picture := image.NewGray16(image.Rect(0, 0, 200, 200))
	for i := range 200 * 200 {
		picture.SetGray16(i%200, i/200, color.Gray16{Y: uint16(above(float64(i%200)+0.5, float64(i/200)+0.5) / 100 * math.MaxUint16)})
	}
	var file bytes.Buffer
	path := filepath.Join(t.TempDir(), "hills.png")
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprintf("[map]\nsize = [200, 200]\nheights = [1000, 1100]\nheightmap = %q\n", path)
}

// ridge is 20 m high, and runs from west to east through the middle.
func ridge(_, y float64) float64 { return max(20-math.Abs(y-100), 0) }

// pixelOf returns where a camera shows the ground at a point.
func (s scene) pixelOf(c Camera, size image.Point, p navmesh.Point) image.Point {
	x, y, _ := Heights(s.world.SceneryHeightAt).Project(c, size, p)
	return image.Pt(int(x), int(y))
}

func TestHillsBearUnitsAndWallsAndHideWhatIsBehindThem(t *testing.T) {
	s := openScene(t, hillyField(t, ridge)+"walls = [[140, 85, 142, 115]]\n"+army("a", "Red", "swordsman", 1, 100, 110)+army("b", "Blue", "swordsman", 9, 100, 88))
	size, at := image.Pt(side, side), s.placeOf(0)
	for what, pixels := range map[string]float64{"mesh": 20, "sprite": 8, "speck": 1.5} {
		// The target is lower down, so that the unit's own height counts.
		camera := facing(navmesh.Point{X: at.X, Y: at.Y + navmesh.Metre/2}, pixels, side)
		camera.Bearing, camera.Pitch = 0, 10
		picture, lowest := s.draw(Frame{Camera: camera}), 0
		for i := range side * side {
			if isRed(picture.RGBAAt(i%side, i/side)) {
				lowest = i / side
			}
		}
		// A foot reaches down the slope, and a sprite's legs are not red.
		if feet := s.pixelOf(camera, size, at).Y; lowest > feet+1+int(pixels/4) || float64(feet-lowest) > pixels || countOf(picture, isBlue) > 0 && what != "speck" {
			t.Errorf("a %s ends at row %d, on ground at row %d, and %d pixels are blue", what, lowest, feet, countOf(picture, isBlue))
		}
	}
	behind := Camera{Target: metres(100, 88), Distance: 60, Pitch: 15, Field: 8}
	hidden := s.draw(Frame{Camera: behind})
	behind.Bearing = 180
	if shown := s.draw(Frame{Camera: behind}); countOf(hidden, isBlue) > 0 || countOf(shown, isBlue) == 0 {
		t.Errorf("%d pixels are blue through the ridge, and %d from its other side", countOf(hidden, isBlue), countOf(shown, isBlue))
	}
	for _, y := range []float64{90, 99, 110} {
		camera := Camera{Target: metres(140, y), Distance: 20, Pitch: 5, Bearing: 90}
		if c := s.draw(Frame{Camera: camera}).RGBAAt(side/2, side/2-5); !isStone(c) {
			t.Errorf("at a y of %v m the wall is %v", y, c)
		}
	}
}

func TestSlopesAreLitByTheSunAndTheSeaRunsPastTheEdge(t *testing.T) {
	picture := openScene(t, hillyField(t, ridge)+"sea_level = 1001\n").look(metres(200, 100), side)
	if north, south := picture.RGBAAt(20, 22), picture.RGBAAt(20, 42); !exceeds(south.G, north.G) {
		t.Errorf("the north slope is %v, and the south one %v", north, south)
	}
	if on, off := picture.RGBAAt(10, 60), picture.RGBAAt(54, 60); !isBlue(on) || !isBlue(off) {
		t.Errorf("the sea is %v on the map, and %v off it", on, off)
	}
}

func TestRoughGroundHasNoCrackAndTheEyeStaysAboveIt(t *testing.T) {
	rough := func(x, y float64) float64 {
		return 40 + 30*math.Sin(x/17)*math.Cos(y/23) + 3*math.Sin(x*y/40)*float64(int(x/50)%2)
	}
	const pixels = 160
	s := openWith(t, hillyField(t, rough), Options{Size: image.Pt(pixels, pixels), Samples: 1})
	for i := range 24 {
		camera := Camera{Target: metres(float64(i*37%200), float64(i*59%200)), Distance: math.Ldexp(8, i%6), Bearing: float64(i * 77), Pitch: float64(21 + i%4*20)}
		picture := s.draw(Frame{Camera: camera})
		for at := range pixels * pixels {
			if picture.RGBAAt(at%pixels, at/pixels) == haze && at/pixels > pixels/8 {
				t.Fatalf("%+v sees through the ground at pixel %d, %d", camera, at%pixels, at/pixels)
			}
		}
	}
}

func TestDirectorsHoldArmiesAtAnyHeightAndLookOverHills(t *testing.T) {
	cliff := func(_, y float64) float64 { return 90 * min(max((y-100)/10, 0), 1) }
	s := openUndrawn(t, "camera = [{ name = 'chase', follow = 'a', distance = 60, pitch = 10, bearing = 0 }]\n"+
		hillyField(t, cliff)+army("a", "Red", "swordsman", 50, 40, 80)+army("b", "Blue", "swordsman", 50, 160, 130))
	auto := s.direct("auto").view(0, wideScreen)
	for unit := range 100 {
		if at := s.pixelOf(auto, wideScreen, s.placeOf(unit)); !at.In(image.Rectangle{Max: wideScreen}) {
			t.Fatalf("%+v has unit %d at pixel %v", auto, unit, at)
		}
	}
	if chase := s.direct("chase").view(0, wideScreen); math.Tan(chase.Pitch*math.Pi/180) < 90.0/32 {
		t.Errorf("%+v cannot see over a cliff of 90 m, 30 m from its target", chase)
	}
}
