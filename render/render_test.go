package render

import (
	"errors"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestDrawingDoesNotChangeTheHash(t *testing.T) {
	battle := "[map]\nsize = [40, 30]\nwalls = [[19, 0, 21, 12]]\n[[relation]]\nbetween = [\"Red\", \"Blue\"]\nstate = \"war\"\n" +
		army("a", "Red", "swordsman", 30, 15, 16) + army("b", "Blue", "horseman", 10, 25, 16)
	var hashes [2]uint64
	for i, drawn := range []bool{false, true} {
		s := openScene(t, battle)
		for tick := scenario.Tick(0); tick <= 80; tick += 8 {
			if s.runTo(tick); drawn {
				s.look(metres(20, 15), 40)
			}
		}
		result, err := s.world.Result()
		if err != nil {
			t.Fatal(err)
		}
		hashes[i] = result.Hash
	}
	if hashes[0] != hashes[1] {
		t.Errorf("the hash is %016x, and with drawing %016x", hashes[0], hashes[1])
	}
}

func TestRendererRefusesWhatItCannotDrawAndKeepsNothing(t *testing.T) {
	s := openScene(t, "[map]\nsize = [40, 30]\n")
	for want, frame := range map[string]Frame{
		"distance": {}, "pitch": {Camera: Camera{Distance: 1}}, "field": {Camera: Camera{Distance: 1, Pitch: 1, Field: 180}},
		"lag": {Camera: Camera{Distance: 1, Pitch: 1}, Lag: math.NaN()},
	} {
		if err := s.renderer.Draw(frame); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("a bad %s gave %v", want, err)
		}
	}
	before := s.world.Device().Allocated()
	if _, err := Open(s.world, Options{Size: image.Pt(1<<24, 1)}); !errors.Is(err, gpu.ErrNoRoom) {
		t.Errorf("too wide a picture gave %v", err)
	}
	second, err := Open(s.world, Options{Size: image.Pt(3, 2)})
	if err != nil {
		t.Fatal(err)
	}
	second.Close()
	if after := s.world.Device().Allocated(); after != before {
		t.Errorf("%d bytes are allocated, and %d were", after, before)
	}
}

func TestAPanelLiesOverTheFrameAndIsFreedWhenUnused(t *testing.T) {
	s := openScene(t, "[map]\nsize = [40, 30]\n")
	frame, before := Frame{Camera: Camera{Target: metres(20, 15), Distance: 10, Pitch: 90}}, s.world.Device().Allocated()
	panel := image.NewRGBA(image.Rect(5, 5, 15, 11))
	draw.Draw(panel, image.Rect(5, 5, 15, 8), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	picture := s.draw(Frame{Camera: frame.Camera, Panels: []Panel{{panel, image.Pt(2, 4)}}})
	if countOf(picture, isRed) != 30 || !isRed(picture.RGBAAt(2, 4)) || !isGrass(picture.RGBAAt(2, 7)) {
		t.Errorf("%d pixels are red, and the corner is %v", countOf(picture, isRed), picture.RGBAAt(2, 4))
	}
	if s.draw(frame); s.world.Device().Allocated() != before {
		t.Error("the panel is still on the device")
	}
}

func TestACameraFindsTheGroundThatItProjects(t *testing.T) {
	camera, size, point := Camera{Target: metres(40000, 300), Distance: 80, Bearing: 130, Pitch: 12}, image.Pt(640, 360), metres(40020, 330)
	x, y, ahead := camera.Project(size, point)
	if found, ok := camera.Ground(size, x, y); !ahead || !ok || found != point {
		t.Errorf("%v is at pixel %v, %v, which shows %v", point, x, y, found)
	}
	if _, ok := camera.Ground(size, 320, 0); ok {
		t.Error("the sky has ground")
	}
}
