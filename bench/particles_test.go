package bench

import (
	"image"
	"testing"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestFountainsKeepEveryParticleAliveAndInView(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	device, err := gpu.Open(gpu.Options{Strict: true})
	check(err)
	defer device.Close()
	for _, particles := range []int{1, 1001, 1_000_000} {
		path, err := scene.Fountains(t.TempDir(), particles)
		check(err)
		s, err := scenario.Load(path)
		check(err)
		world, err := sim.Open(device, s)
		check(err)
		renderer, err := render.Open(world, render.Options{Size: image.Pt(128, 128), Samples: 1})
		check(err)
		check(world.Step())
		check(renderer.Draw(render.Frame{Camera: render.Camera(s.Cameras[0].Keys[0].Viewpoint), Lag: 0.5}))
		drawn, err := renderer.Count()()
		if check(err); drawn.Particles != particles || drawn.DroppedParticles != 0 {
			t.Errorf("of %d particles, %d are shown and %d dropped", particles, drawn.Particles, drawn.DroppedParticles)
		}
		renderer.Close()
		world.Close()
	}
}
