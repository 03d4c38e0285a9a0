package render

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

const field = "[map]\nsize = [400, 400]\n"

func read[Record any](s scene, name string) []Record {
	s.Helper()
	buffer := s.renderer.set.Buffers[name]
	records := make([]Record, buffer.Size()/len(gpu.BytesOf(new(Record))))
	if err := buffer.Read(0, gpu.Bytes(records)); err != nil {
		s.Fatal(err)
	}
	return records
}

// drawn returns how many units the last frame drew as each mesh, from the finest, then as sprites and as specks.
func (s scene) drawn() (counts []int) {
	s.Helper()
	commands := read[twin.Command](s, "commands")
	meshes := commands[twin.FirstMesh:]
	for _, mesh := range meshes[:len(meshes)/2] {
		counts = append(counts, int(mesh.Instances))
	}
	return append(counts, int(commands[twin.Sprites].Count), int(commands[twin.Specks].Count))
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// facing returns a camera on a point, for which a metre there spans that many pixels.
func facing(at navmesh.Point, pixels float64, size int) Camera {
	return Camera{Target: at, Distance: 40, Bearing: 250, Pitch: 34, Field: 2 * math.Atan(float64(size)/2/pixels/40) * 180 / math.Pi}
}

func TestOnlyUnitsInSightAreDrawn(t *testing.T) {
	s := openScene(t, field+army("a", "Red", "swordsman", 7, 100, 100)+army("b", "Blue", "swordsman", 5, 300, 100))
	for _, c := range []struct {
		what      string
		camera    Camera
		units     int
		red, blue bool
	}{
		{"the red", Camera{Target: metres(100, 100), Distance: 15, Pitch: 40}, 7, true, false},
		{"the blue, with the red behind", Camera{Target: metres(300, 100), Distance: 15, Pitch: 30, Bearing: 90}, 5, false, true},
		{"neither", Camera{Target: metres(200, 100), Distance: 15, Pitch: 40}, 0, false, false},
		{"both", Camera{Target: metres(200, 100), Distance: 320, Pitch: 90}, 12, true, true},
	} {
		picture := s.draw(Frame{Camera: c.camera})
		if units, red, blue := sum(s.drawn()), countOf(picture, isRed), countOf(picture, isBlue); units != c.units || red > 0 != c.red || blue > 0 != c.blue {
			t.Errorf("looking at %s: %d units, %d red pixels and %d blue", c.what, units, red, blue)
		}
	}
}

func TestAUnitAtTheEdgeOfThePictureShowsInPart(t *testing.T) {
	s := openScene(t, field+army("a", "Red", "swordsman", 1, 100, 100))
	for _, pixels := range []float64{10, 30} {
		width := side / pixels
		if picture := s.look(metres(100+width/2+0.02, 100), width); countOf(picture, isRed) == 0 {
			t.Errorf("at %v pixels a metre, it is lost when its middle leaves the picture", pixels)
		}
	}
}

// blotOf returns the area of a colour, and its middle from that of the picture, in metres.
func blotOf(picture *image.RGBA, is func(color.RGBA) bool, pixels float64) (area, x, y float64) {
	size := picture.Rect.Dx()
	for i := range size * size {
		if is(picture.RGBAAt(i%size, i/size)) {
			area, x, y = area+1, x+float64(i%size-size/2)+0.5, y+float64(i/size-size/2)+0.5
		}
	}
	return area / pixels / pixels, x / area / pixels, y / area / pixels
}

func TestEachLevelShowsTheSameFigureInItsNationsColour(t *testing.T) {
	for nation, is := range map[string]func(color.RGBA) bool{"Red": isRed, "Blue": isBlue} {
		s := openScene(t, field+army("a", nation, "swordsman", 1, 100, 100))
		var area0, x0, y0 float64
		for level, pixels := range []float64{100, 46, 29, 18, 10, 2.5} {
			size := int(4 * pixels)
			if err := s.renderer.Resize(image.Pt(size, size)); err != nil {
				t.Fatal(err)
			}
			area, x, y := blotOf(s.draw(Frame{Camera: facing(s.placeOf(0), pixels, size)}), is, pixels)
			if drawn := s.drawn(); drawn[level] != 1 || sum(drawn) != 1 {
				t.Fatalf("at %v pixels a metre, the levels drew %v", pixels, drawn)
			}
			if level == 0 {
				area0, x0, y0 = area, x, y
			}
			if !(area > area0/2 && area < 2*area0+1/pixels && math.Hypot(x-x0, y-y0) < 0.15+1/pixels) {
				t.Errorf("level %d has %.2f m² of %s at %.2f, %.2f, and the first %.2f at %.2f, %.2f", level, area, nation, x, y, area0, x0, y0)
			}
		}
	}
}

func TestUnitsCastShadows(t *testing.T) {
	with, without := openScene(t, field+army("a", "Red", "swordsman", 1, 100, 100)), openScene(t, field)
	for _, width := range []float64{2.5, 7} {
		a, b, darker := with.look(metres(100, 100), width), without.look(metres(100, 100), width), 0
		for i := range side * side / 4 { // the north-east
			x, y := side/2+i%(side/2), i/(side/2)
			if c := a.RGBAAt(x, y); c.G > c.R && exceeds(c.G, c.B) && exceeds(b.RGBAAt(x, y).G, c.G) {
				darker++
			}
		}
		if area := float64(darker) * width * width / side / side; area < 0.1 {
			t.Errorf("in a picture %v m wide, %.2f m² is in shadow", width, area)
		}
	}
}

// passes returns the names of those of a frame.
func (s scene) passes(frame Frame) (names []string) {
	profile := s.world.Device().StartProfile(gpu.Fences)
	profile.Begin()
	s.draw(frame)
	profile.Stop()
	timed, _ := profile.Next()
	for _, span := range timed.Spans {
		names = append(names, span.Name)
	}
	return names
}

func TestTheNumberOfDrawsDoesNotDependOnTheUnits(t *testing.T) {
	passes := func(count int) []string {
		s := openScene(t, field+army("a", "Red", "swordsman", count, 100, 100))
		return s.passes(Frame{Camera: Camera{Target: metres(100, 100), Distance: 10, Pitch: 30}})
	}
	if few, many := passes(1), passes(3000); !slices.Equal(few, many) || len(few) == 0 {
		t.Errorf("one unit takes %v, and many %v", few, many)
	}
}

func (s scene) vertices() (total int) {
	meshes := read[twin.Mesh](s, "meshes")
	for i, command := range read[twin.Command](s, "commands")[twin.FirstMesh:] {
		total += int(command.Instances * meshes[i%len(meshes)].Vertices)
	}
	return total
}

// From straight above all are as tall as each other, and so would change level together.
func TestABudgetHoldsTheVerticesWithoutFlicker(t *testing.T) {
	const budget = 8000
	text := field + army("a", "Red", "swordsman", 400, 100, 100)
	frame := Frame{Camera: Camera{Target: metres(100, 100), Distance: 20, Pitch: 90}}
	free, held := openWith(t, text, Options{Size: image.Pt(300, 300)}), openWith(t, text, Options{Size: image.Pt(300, 300), VertexBudget: budget})
	free.draw(frame)
	held.draw(frame)
	first := held.drawn()
	if free.vertices() < 2*budget || held.vertices() > budget*11/10 || held.vertices() < budget/2 || sum(first) != sum(free.drawn()) {
		t.Errorf("%d vertices in %v, and with no budget %d in %v", held.vertices(), first, free.vertices(), free.drawn())
	}
	for range 10 {
		if held.draw(frame); !slices.Equal(held.drawn(), first) {
			t.Fatalf("the levels went from %v to %v", first, held.drawn())
		}
	}
}
