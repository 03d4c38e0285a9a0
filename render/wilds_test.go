package render

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// vast is streamed, so the world has only a guess at most of it.
const vast = "[map]\nsize = [6000, 6000]\ngenerate = true\n"

// thicket is level, and all forest.
const thicket = "[map]\nsize = [300, 300]\ngenerate = { hills = 2, forest = 1, lakes = 0, rivers = 0, cliffs = 0 }\n"

// find returns a point, far from the map's corner, that is like that for some metres all round.
func (s scene) find(room navmesh.Length, is func(navmesh.Spot) bool) navmesh.Point {
	s.Helper()
	country := s.world.Scenery().Country()
	for i := range 300 * 300 {
		p := metres(float64(2000+i%300*10), float64(2000+i/300*10))
		unlike := func(q navmesh.Point) bool { return !is(country.SpotAt(q)) }
		square := navmesh.Rect{Min: navmesh.Point{X: p.X - room, Y: p.Y - room}, Max: navmesh.Point{X: p.X + room, Y: p.Y + room}}
		if !unlike(p) && !slices.ContainsFunc(square.Polygon(), unlike) {
			return p
		}
	}
	s.Fatal("there is no such place")
	return navmesh.Point{}
}

func isDeep(s navmesh.Spot) bool { return s.Height < -3*navmesh.Metre }
func isMeadow(s navmesh.Spot) bool {
	return s.Height > 3*navmesh.Metre && s.Woods < -200 && s.Rubble < -200
}

// unlikeIn counts the pixels that differ.
func unlikeIn(a, b *image.RGBA) (count int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			count++
		}
	}
	return count
}

// farTrees returns where those of the last frame that are points stand, on the map.
func (s scene) farTrees() (places []navmesh.Point) {
	count, centre := read[twin.Command](s, "propCommands")[twin.FarTrees].Count, s.renderer.view.Centre
	for _, tree := range read[twin.FarTree](s, "farTrees")[:count] {
		places = append(places, metres(float64(centre[0])/1000+float64(tree.At[0]), float64(centre[1])/1000+float64(tree.At[1])))
	}
	return places
}

func TestGeneratedGroundIsDrawnFromTheCamerasOwnPages(t *testing.T) {
	s := openScene(t, vast)
	hash, _ := s.world.Hash()
	lake, meadow := s.find(15*navmesh.Metre, isDeep), s.find(30*navmesh.Metre, isMeadow)
	camera := Camera{Target: lake, Distance: 900, Pitch: 25}
	first := s.draw(Frame{Camera: camera})

	s.wantWaterAndGrassAtAnyScale(lake, meadow)
	s.wantTheSamePictureAfterOthers(camera, first)
	s.wantAHurriedFrameToCatchUp(camera)
	s.wantWaterAndGrassOnAMap(lake, meadow)
	if after, _ := s.world.Hash(); after != hash {
		t.Error("the camera changed the hash")
	}
	still := s.look(lake, 10)
	if s.runTo(10); unlikeIn(still, s.look(lake, 10)) < side*side/4 {
		t.Error("the water does not move")
	}
}

func (s scene) wantWaterAndGrassAtAnyScale(lake, meadow navmesh.Point) {
	for _, width := range []float64{2, 25, 200} {
		if water, grass := s.look(lake, width).RGBAAt(side/2, side/2), s.look(meadow, width).RGBAAt(side/2, side/2); !isBlue(water) || !isGrass(grass) {
			s.Errorf("over %v m, a lake is %v and a meadow %v", width, water, grass)
		}
	}
	if picture := s.look(metres(3000, 3000), 60_000); countOf(picture, isGrass) < side*side/4 {
		s.Errorf("%d pixels are grass from 60 km", countOf(picture, isGrass))
	}
}

func (s scene) wantTheSamePictureAfterOthers(camera Camera, first *image.RGBA) {
	for i := range 6 {
		s.draw(Frame{Camera: Camera{Target: metres(float64(900*i), 500), Distance: 50, Pitch: 10, Bearing: float64(70 * i)}, Hurried: true})
	}
	if unlike := unlikeIn(first, s.draw(Frame{Camera: camera})); unlike > 2 {
		s.Errorf("%d pixels differ", unlike)
	}
}

func (s scene) wantAHurriedFrameToCatchUp(camera Camera) {
	frame := Frame{Camera: Camera{Target: metres(5200, 5500), Distance: 300, Pitch: 8, Field: 10}, Hurried: true}
	hurried := s.draw(frame)
	for frames := 0; s.renderer.Behind(); frames++ {
		if hurried = s.draw(frame); frames > 200 {
			s.Fatal("it never catches up")
		}
	}
	s.draw(Frame{Camera: camera})
	if unlike := unlikeIn(hurried, s.draw(Frame{Camera: frame.Camera})); unlike > 2 {
		s.Errorf("%d pixels differ once it has caught up", unlike)
	}
}

func (s scene) wantWaterAndGrassOnAMap(lake, meadow navmesh.Point) {
	m, err := s.renderer.NewMap()
	if err != nil {
		s.Fatal(err)
	}
	defer m.Close()
	for at, wet := range map[navmesh.Point]bool{lake: true, meadow: false} {
		err = m.Draw(MapView{Area: image.Rect(0, 0, side, side), Centre: at, Scale: 1, Boldness: 1})
		if picture, _ := s.renderer.Picture(); err != nil || exceeds(picture.RGBAAt(side/2, side/2).B, picture.RGBAAt(side/2, side/2).G) != wet {
			s.Errorf("at %v it is %v, with error %v", at, picture.RGBAAt(side/2, side/2), err)
		}
	}
}

func TestTreesKeepOffWhatIsBuiltAndShowTheUnitsUnderThem(t *testing.T) {
	s := openScene(t, thicket+"walls = [[100, 100, 200, 110]]\n[[paint]]\nterrain = 'road'\nrectangle = [100, 120, 200, 135]\n"+
		"[[obstacle]]\nrectangle = [100, 140, 200, 150]\n"+army("a", "Red", "swordsman", 100, 60, 240))
	s.runTo(2)
	s.look(metres(150, 130), 90)
	trees := s.farTrees()
	for _, p := range trees {
		if y := p.Y.Metres(); p.X > 100_000 && p.X < 200_000 && (y > 100 && y < 110 || y > 120 && y < 135 || y > 140 && y < 150) {
			t.Errorf("a tree stands at %v", p)
		}
	}
	if road := s.look(metres(150, 127), 4).RGBAAt(side/2, side/2); len(trees) < 100 || road.R < road.G {
		t.Errorf("there are %d trees, and the road is %v", len(trees), road)
	}
	reddish := func(c color.RGBA) bool { return c.R > c.G+30 && c.R > 2*c.B }
	for _, distance := range []float64{35, 70} {
		if red := countOf(s.draw(Frame{Camera: Camera{Target: metres(60, 240), Distance: distance, Pitch: 35}}), reddish); float64(red) < 150_000/distance/distance {
			t.Errorf("from %v m, %d pixels show the army", distance, red)
		}
	}
}

func TestEachGeneratedTreeIsDrawnOnceWhetherOrNotItCanBeWorked(t *testing.T) {
	s := openScene(t, thicket+"[economy]\nreach = 50\n"+army("a", "Red", "worker", 1, 80, 80))
	s.look(metres(130, 130), 80)
	trees := s.farTrees()
	for p := range s.world.Scenery().Country().Trees(navmesh.Rect{Min: metres(100, 100), Max: metres(160, 160)}) {
		if count := len(slices.DeleteFunc(slices.Clone(trees), func(q navmesh.Point) bool { return p.DistanceTo(q) > 100 })); count != 1 {
			t.Errorf("the tree at %v is drawn %d times", p, count)
		}
	}
}

func TestAFallingRockIsDrawnAndRaisesDust(t *testing.T) {
	const scree = `paint = [{ terrain = "rubble", rectangle = [0, 0, 100, 100] }]
order = [{ army = "a", do = "move", to = [90, 50] }]
map = { size = [100, 100], generate = { hills = 2, forest = 0, lakes = 0, rivers = 0, cliffs = 0.001 } }
`
	s := openScene(t, scree+army("a", "Red", "swordsman", 400, 40, 50))
	drawn := func() (rocks, particles int) {
		s.look(metres(45, 50), 40)
		particles, _ = s.particles()
		return int(read[twin.Command](s, "rockCommands")[twin.QuadBlots].Count / 6), particles
	}
	if rocks, particles := drawn(); rocks != 0 || particles != 0 {
		t.Errorf("%d rocks and %d particles are drawn before anybody walks", rocks, particles)
	}
	s.runTo(120)
	if rocks, particles := drawn(); rocks == 0 || particles == 0 {
		t.Errorf("%d rocks and %d particles are drawn", rocks, particles)
	}
}
