package render

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const nations = `
[[nation]]
name = "Red"
color = "#c80000"
[[nation]]
name = "Blue"
color = "#0000c8"
`

func army(name, nation, unit string, count int, x, y float64) string {
	return fmt.Sprintf("[[army]]\nname = %q\nnation = %q\nunit = %q\ncount = %d\nat = [%v, %v]\n", name, nation, unit, count, x, y)
}

// scene is a world on a strict device, and its renderer.
type scene struct {
	*testing.T
	world    *sim.World
	renderer *Renderer
}

// side is that of every picture, in pixels.
const side = 64

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "myriad-cache")
	if err != nil || os.Setenv("MYRIAD_CACHE", cache) != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(cache) }()
	m.Run()
}

func openScene(t *testing.T, text string) scene {
	t.Helper()
	return openWith(t, text, Options{Size: image.Pt(side, side)})
}

// openUndrawn returns a scene with no renderer, which spares baking its models.
func openUndrawn(t *testing.T, text string) scene {
	t.Helper()
	s, err := scenario.Parse("scene.toml", []byte("version = 1\n"+text+nations))
	if err != nil {
		t.Fatal(err)
	}
	return openWorld(t, s)
}

func openWorld(t *testing.T, s *scenario.Scenario) scene {
	t.Helper()
	d, err := gpu.Open(gpu.Options{Strict: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	world, err := sim.Open(d, s)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(world.Close)
	return scene{T: t, world: world}
}

func openWith(t *testing.T, text string, options Options) scene {
	t.Helper()
	return openUndrawn(t, text).withRenderer(options)
}

func (s scene) withRenderer(options Options) scene {
	s.Helper()
	var err error
	if s.renderer, err = Open(s.world, options); err != nil {
		s.Fatal(err)
	}
	s.Cleanup(s.renderer.Close)
	return s
}

func metres(x, y float64) navmesh.Point {
	return navmesh.Point{X: navmesh.Length(1000 * x), Y: navmesh.Length(1000 * y)}
}

// look draws a square of that many metres around a point.
func (s scene) look(at navmesh.Point, width float64) *image.RGBA {
	s.Helper()
	half := navmesh.Length(500 * width)
	return s.draw(Frame{Camera: Above(navmesh.Rect{
		Min: navmesh.Point{X: at.X - half, Y: at.Y - half}, Max: navmesh.Point{X: at.X + half, Y: at.Y + half},
	}, image.Pt(side, side))})
}

func (s scene) draw(frame Frame) *image.RGBA {
	s.Helper()
	if err := s.renderer.Draw(frame); err != nil {
		s.Fatal(err)
	}
	picture, err := s.renderer.Picture()
	if err != nil {
		s.Fatal(err)
	}
	return picture
}

func (s scene) runTo(tick scenario.Tick) {
	s.Helper()
	for s.world.Tick() < tick {
		if err := s.world.Step(); err != nil {
			s.Fatal(err)
		}
	}
}

// placeOf returns where the nth living unit stands.
func (s scene) placeOf(n int) navmesh.Point {
	s.Helper()
	units, err := s.world.Units()
	if err != nil {
		s.Fatal(err)
	}
	return units[n].Position
}

// Colours are judged by hue, since drivers and lighting vary their shade.
const tolerance = 20

func exceeds(channel uint8, others ...uint8) bool {
	for _, other := range others {
		if int(channel) <= int(other)+tolerance {
			return false
		}
	}
	return true
}

func isRed(c color.RGBA) bool   { return exceeds(c.R, c.G, c.B) }
func isBlue(c color.RGBA) bool  { return exceeds(c.B, c.R, c.G) }
func isGrass(c color.RGBA) bool { return exceeds(c.G, c.B) && c.G > 100 && !isRed(c) }
func isStone(c color.RGBA) bool {
	return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) < tolerance && c.G > 70
}

func countOf(picture *image.RGBA, is func(color.RGBA) bool) (count int) {
	for i := range side * side {
		if is(picture.RGBAAt(i%side, i/side)) {
			count++
		}
	}
	return count
}
