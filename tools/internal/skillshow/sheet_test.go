package skillshow

import (
	"image"
	"image/color"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestCellsLieWithinTheSheetAndApart(t *testing.T) {
	for _, size := range []image.Point{{1920, 1080}, {400, 3000}, {333, 333}} {
		for count := 1; count <= MaxSkills; count++ {
			g := gridFor(count, size)
			for i := range count {
				if area := g.area(i); area.Empty() || !area.In(image.Rectangle{Max: size}) || i > 0 && area.Overlaps(g.area(i-1)) {
					t.Fatalf("cell %d of %d on %v is %v", i, count, size, area)
				}
			}
		}
	}
}

func TestExposureKeepsBothLightAndSmoke(t *testing.T) {
	frame := func(levels ...uint8) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, len(levels), 1))
		for x, level := range levels {
			picture.Set(x, 0, color.Gray{level})
		}
		return picture
	}
	e := newExposure(frame(100, 100, 100))
	e.add(frame(250, 100, 100))
	e.add(frame(120, 10, 100))
	if want := frame(250, 10, 100); string(e.picture.Pix) != string(want.Pix) {
		t.Errorf("got %v", e.picture.Pix)
	}
}

func TestEachCellShowsItsOwnSkill(t *testing.T) {
	device, err := gpu.Open(gpu.Options{Backend: gpu.GL})
	if err != nil {
		t.Fatal(err)
	}
	defer device.Close()
	show := Show{Options: render.Options{Size: image.Pt(400, 130), Samples: 1}}
	for _, hue := range []string{"120", "300"} {
		ranges, err := new(scenario.Scenario).SkillRanges("projectile", scenario.Change{Key: "look.hue", Value: hue}, scenario.Change{Key: "look.shift", Value: "0"})
		if err != nil {
			t.Fatal(err)
		}
		show.Skills = append(show.Skills, ranges.Roll(1))
	}
	sheet, err := show.Sheet(t.Context(), device)
	if err != nil {
		t.Fatal(err)
	}
	for cell := range 2 {
		var counts [2]int // of green pixels, and of magenta ones
		area := show.grid().area(cell)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if c := sheet.RGBAAt(x, y); int(c.G) > int(max(c.R, c.B))+60 {
					counts[0]++
				} else if int(min(c.R, c.B)) > int(c.G)+60 {
					counts[1]++
				}
			}
		}
		if counts[cell] < 30 || counts[1-cell] > counts[cell]/10 {
			t.Errorf("cell %d has %v pixels of green and of magenta", cell, counts)
		}
	}
}
