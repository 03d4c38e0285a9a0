package render

import (
	"image/color"
	"testing"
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
		{49, 49, "grass", isGrass}, {50, 25, "off the map", isDark}, {25, 60, "off the map", isDark},
	} {
		if c := picture.RGBAAt(pixel.x, pixel.y); !pixel.is(c) || c.A != 255 {
			t.Errorf("pixel %d, %d is %v, not %s", pixel.x, pixel.y, c, pixel.what)
		}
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
	for _, width := range []float64{100, 300, 1000, 4000} {
		with, without := walled.look(metres(2000, 2000), width), open.look(metres(2000, 2000), width)
		column := side/2 + int(10.5*side/width)
		for y := range side {
			if !exceeds(with.RGBAAt(column, y).B, without.RGBAAt(column, y).B) {
				t.Fatalf("%v m wide: row %d has %v for the wall, and %v for grass", width, y, with.RGBAAt(column, y), without.RGBAAt(column, y))
			}
		}
	}
}
