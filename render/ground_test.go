package render

import (
	"image/color"
	"testing"

	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestWallsStandOnGrassWithNorthAtTheTop(t *testing.T) {
	picture := openScene(t, "[map]\nsize = [50, 50]\nwalls = [[30, 5, 45, 15]]\n").look(metres(32, 32), side)
	for _, pixel := range []struct {
		x, y int
		what string
		is   func(color.RGBA) bool
	}{
		{37, 10, "wall", isStone}, {31, 6, "wall", isStone}, {43, 13, "wall", isStone},
		{29, 10, "grass", isGrass}, {37, 4, "grass", isGrass}, {37, 40, "grass", isGrass}, {10, 10, "grass", isGrass},
		{49, 49, "grass", isGrass},
	} {
		if c := picture.RGBAAt(pixel.x, pixel.y); !pixel.is(c) || c.A != 255 {
			t.Errorf("pixel %d, %d is %v, not %s", pixel.x, pixel.y, c, pixel.what)
		}
	}
	if on, off := picture.RGBAAt(48, 25), picture.RGBAAt(51, 25); on.G < off.G+10 {
		t.Errorf("the map's edge lies between %v and %v", on, off)
	}
}

func TestAWallHidesWhatIsBehindItUnderASkyThatFadesToHaze(t *testing.T) {
	camera := Camera{Target: metres(50, 46), Distance: 12, Pitch: 8}
	units := army("a", "Red", "swordsman", 4, 50, 46)
	open := openScene(t, "[map]\nsize = [100, 100]\n"+units).draw(Frame{Camera: camera})
	walled := openScene(t, "[map]\nsize = [100, 100]\nwalls = [[20, 49, 80, 50]]\n"+units).draw(Frame{Camera: camera})
	if countOf(open, isRed) == 0 || countOf(walled, isRed) > 0 || !isStone(walled.RGBAAt(5, side/2)) {
		t.Errorf("%d red pixels in the open, and %d behind a wall of %v", countOf(open, isRed), countOf(walled, isRed), walled.RGBAAt(5, side/2))
	}
	if sky, horizon := open.RGBAAt(5, 0), open.RGBAAt(5, 19); !isBlue(sky) || !exceeds(horizon.R, sky.R) {
		t.Errorf("the sky is %v, and the horizon %v", sky, horizon)
	}
}

func TestGrassHasTexture(t *testing.T) {
	picture := openScene(t, "[map]\nsize = [500, 500]\n").look(metres(250, 250), 100)
	middle := picture.RGBAAt(side/2, side/2)
	grass, same := countOf(picture, isGrass), countOf(picture, func(c color.RGBA) bool { return c == middle })
	if grass != side*side || same > side*side/10 {
		t.Errorf("%d pixels are grass, and %d are of one colour", grass, same)
	}
}

func TestWallThinnerThanAPixelShowsUnbroken(t *testing.T) {
	walled := openScene(t, "[map]\nsize = [4000, 4000]\nwalls = [[2010, 0, 2011, 4000]]\n")
	open := openScene(t, "[map]\nsize = [4000, 4000]\n")
	for _, width := range []float64{100, 300, 1000} {
		with, without := walled.look(metres(2000, 2000), width), open.look(metres(2000, 2000), width)
		column := side/2 + int(10.5*side/width)
		for y := range side {
			if !exceeds(with.RGBAAt(column, y).B, without.RGBAAt(column, y).B) {
				t.Fatalf("%v m wide: row %d has %v for the wall, and %v for grass", width, y, with.RGBAAt(column, y), without.RGBAAt(column, y))
			}
		}
	}
}

func isBrown(c color.RGBA) bool { return c.R > c.G && exceeds(c.R, c.B) }

func TestEachTerrainHasItsColour(t *testing.T) {
	picture := openScene(t, `terrain.lava = { land = 0, color = "red" }
paint = [
	{ terrain = "forest", rectangle = [0, 0, 10, 30] }, { terrain = "mud", rectangle = [10, 0, 20, 30] }, { terrain = "water", rectangle = [20, 0, 30, 30] },
	{ terrain = "road", rectangle = [30, 0, 40, 30] }, { terrain = "lava", rectangle = [40, 0, 50, 30] },
]
map = { size = [64, 64], walls = [{ line = [[10, 40], [30, 60]], width = 4 }] }
`).look(metres(32, 32), side)
	for _, pixel := range []struct {
		x, y int
		what string
		is   func(color.RGBA) bool
	}{
		{5, 15, "forest", func(c color.RGBA) bool { return exceeds(c.G, c.R, c.B) && c.R < 70 }},
		{15, 15, "mud", func(c color.RGBA) bool { return isBrown(c) && c.R < 130 }},
		{35, 15, "road", func(c color.RGBA) bool { return isBrown(c) && c.R > 170 }},
		{25, 15, "water", isBlue}, {45, 15, "lava", isRed}, {55, 15, "grass", isGrass}, {20, 50, "wall", isStone}, {28, 42, "grass", isGrass},
	} {
		if c := picture.RGBAAt(pixel.x, pixel.y); !pixel.is(c) {
			t.Errorf("pixel %d, %d is %v, not %s", pixel.x, pixel.y, c, pixel.what)
		}
	}
}

func TestAnObstacleShowsWhileItStands(t *testing.T) {
	s := openScene(t, "obstacle = [{ tick = 1, until = 2, rectangle = [20, 20, 44, 44] }]\nmap.size = [64, 64]\n")
	for tick, stands := range []bool{false, false, true, false} {
		s.runTo(scenario.Tick(tick))
		if c := s.look(metres(32, 32), side).RGBAAt(32, 32); isRed(c) != stands || isGrass(c) == stands {
			t.Errorf("after %d ticks the ground is %v", tick, c)
		}
	}
}
