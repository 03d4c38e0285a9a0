package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// heath has no plant and no pool, at a noon that lasts.
const heath = `
map.size = [60, 60]
sky = { day_length = 86400, time = "12:00", weather = "clear", clouds = 0 }
wildlife.waterholes = 0
plant = { grass.cover = 0, berry_bush.cover = 0, seaweed.cover = 0 }
`

func herd(species string, count int, x, y float64, more string) string {
	return fmt.Sprintf("[[herd]]\nspecies = %q\ncount = %d\nhomes = 1\nat = [%v, %v]\nspread = 0\n%s\n", species, count, x, y, more)
}

func (s scene) animal(species scenario.SpeciesID, n int) sim.Animal {
	s.Helper()
	animals, err := s.world.Animals(species, 0, n+1)
	if err != nil || len(animals) <= n {
		s.Fatalf("species %d has %d animals: %v", species, len(animals), err)
	}
	return animals[n]
}

func (s scene) counts() Counts {
	s.Helper()
	counts, err := s.renderer.Count()()
	if err != nil {
		s.Fatal(err)
	}
	return counts
}

func (s scene) animalAt(x, y float64) (sim.Animal, bool) {
	s.Helper()
	picker, err := s.renderer.Picker()
	if err != nil {
		s.Fatal(err)
	}
	animal, found, err := picker.AnimalAt(x, y, 0)
	if err != nil {
		s.Fatal(err)
	}
	return animal, found
}

func isFur(c color.RGBA) bool { return exceeds(c.R, c.G) && c.B < c.R/2 }

func TestAnimalsAreDrawnAtEachLevelAndTheYoungSmaller(t *testing.T) {
	s := openScene(t, heath+"species.fox.burrows = false\n"+herd("fox", 1, 15, 30, "age = 10")+herd("fox", 1, 45, 30, "age = 0"))
	if _, found := s.animalAt(side/2, side/2); found {
		t.Error("an animal was picked before any frame")
	}
	grown, young := countOf(s.look(metres(15, 30), 2), isFur), countOf(s.look(metres(45, 30), 2), isFur)
	if young == 0 || grown < 3*young {
		t.Errorf("a fox covers %d pixels, and a cub %d", grown, young)
	}
	if cub, found := s.animalAt(side/2, side/2); !found || !cub.Young {
		t.Errorf("picked %+v in place of the cub", cub)
	}
	if _, found := s.animalAt(2, 2); found {
		t.Error("an animal was picked on bare grass")
	}
	if fur, counts := countOf(s.look(metres(15, 30), 6), isFur), s.counts(); fur == 0 || counts.Sprites != 1 {
		t.Errorf("over 6 m, %d pixels of fur and %+v", fur, counts)
	}
	if s.look(metres(30, 30), 60); s.counts().Specks != 2 {
		t.Errorf("over 60 m: %+v", s.counts())
	}

	m, err := s.renderer.NewMap()
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	if err := m.Draw(MapView{Area: image.Rect(0, 0, side, side), Centre: metres(15, 30), Scale: 0.5, Boldness: 3}); err != nil {
		t.Fatal(err)
	}
	if picture, err := s.renderer.Picture(); err != nil || countOf(picture, func(c color.RGBA) bool { return exceeds(c.R, c.B) && c.R > 160 }) == 0 {
		t.Errorf("the map shows no animal: %v", err)
	}
}

func TestBirdFliesAtItsHeightOverItsShadow(t *testing.T) {
	s := openScene(t, heath+"species.raven = { territory = 5, ceiling = 11 }\n"+herd("raven", 1, 30, 30, ""))
	s.runTo(60)
	raven := s.animal(0, 0)
	if raven.Altitude < 5*navmesh.Metre {
		t.Fatalf("the raven is %v up", raven.Altitude)
	}
	// The line of sight passes through the bird, and meets the ground as far beyond it as it is high.
	high := raven.Altitude + navmesh.Metre/3
	camera := Camera{Target: navmesh.Point{X: raven.Position.X, Y: raven.Position.Y - high}, Distance: math.Sqrt2*high.Metres() + 3, Pitch: 45}
	if black := countOf(s.draw(Frame{Camera: camera}), func(c color.RGBA) bool { return c.G < 60 }); black < 20 {
		t.Errorf("it covers %d pixels", black)
	}
	if picked, found := s.animalAt(side/2, side/2); !found || picked.ID != raven.ID {
		t.Errorf("picked %+v", picked)
	}
	s.draw(Frame{Camera: Camera{Target: raven.Position, Distance: 8, Pitch: 5, Field: 20}})
	if _, found := s.animalAt(side/2, side/2); found {
		t.Error("it was picked on the ground")
	}
	if s.counts().Triangles == 0 {
		t.Error("out of sight itself, it casts no shadow")
	}
}

func TestBerriesGoAsTheyAreEaten(t *testing.T) {
	s := openScene(t, `
map.size = [12, 12]
sky = { day_length = 86400, time = "12:00", weather = "clear", clouds = 0 }
wildlife.waterholes = 0
plant = { grass.cover = 0, berry_bush = { cover = 1, color = "#0000ff" } }
`)
	buffers, _ := s.world.Buffers()
	berries := func(crop uint32) int {
		buffers["wild.crops"].Fill(crop)
		return countOf(s.look(metres(6, 6), 5), isBlue)
	}
	if full, picked, bare := berries(30), berries(8), berries(0); full <= picked || picked == 0 || bare != 0 {
		t.Errorf("berries cover %d pixels, then %d, then %d", full, picked, bare)
	}
}

func TestDrawingWildlifeOnHillsBesideAnArmyChangesNothing(t *testing.T) {
	s := openScene(t, "map = { size = [300, 300], generate = { seed = 1, hills = 10 } }\nwildlife.area = [100, 100, 200, 200]\n"+
		"[[herd]]\nspecies = \"fox\"\ncount = 20\n"+army("a", "Red", "swordsman", 4, 150, 150))
	s.runTo(8)
	before, err := s.world.Hash()
	if err != nil {
		t.Fatal(err)
	}
	fox := s.animal(0, 0)
	first := s.look(fox.Position, 3)
	s.look(metres(150, 150), 200)
	if again := s.look(fox.Position, 3); countOf(first, isFur) == 0 || !bytes.Equal(first.Pix, again.Pix) {
		t.Errorf("the fox covers %d pixels, and then %d", countOf(first, isFur), countOf(again, isFur))
	}
	if after, err := s.world.Hash(); err != nil || after != before {
		t.Errorf("the hash went from %v to %v: %v", before, after, err)
	}
}

func TestAutomaticCameraWatchesTheLiveliestGlade(t *testing.T) {
	s := openUndrawn(t, "map.size = [400, 400]\n"+herd("hare", 12, 60, 60, "")+herd("hare", 8, 300, 320, "")+herd("rhinoceros", 3, 304, 320, ""))
	director, err := NewDirector(s.world, "auto")
	if err != nil {
		t.Fatal(err)
	}
	defer director.Close()
	camera, err := director.Camera(0, image.Pt(side, side))
	if err != nil || lens.Metres(camera.Target).Sub(lens.Metres(metres(302, 320))).Len() > 3 || camera.Distance > 60 {
		t.Errorf("it has %+v: %v", camera, err)
	}
}
