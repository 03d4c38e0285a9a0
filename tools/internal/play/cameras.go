package play

import (
	"image"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// cameras are those that the player can cycle through, and the director of the present one.
type cameras struct {
	world    *sim.World
	names    []string
	present  int
	director *render.Director // nil for the recorded camera
	replay   *replay.Replay   // whose camera is the last; nil if there is none
}

// cameraNames lists a scenario's cameras, and then those that every scenario has.
func cameraNames(s *scenario.Scenario) (names []string) {
	for _, camera := range s.Cameras {
		names = append(names, camera.Name)
	}
	for _, standard := range []string{"auto", "above"} {
		if camera, err := s.CameraNamed(standard); err == nil && !slices.Contains(names, camera.Name) {
			names = append(names, camera.Name)
		}
	}
	return names
}

// newCameras starts on the recorded camera, if there is one and no other is named. The replay may be nil.
func newCameras(world *sim.World, r *replay.Replay, name string) (*cameras, error) {
	first, err := world.Scenario().CameraNamed(name)
	if err != nil {
		return nil, err
	}
	c := &cameras{world: world, names: cameraNames(world.Scenario())}
	start := max(slices.Index(c.names, first.Name), 0)
	if r != nil && r.Watched() {
		if c.replay, c.names = r, append(c.names, "recorded"); name == "" {
			start = len(c.names) - 1
		}
	}
	return c, c.cut(start)
}

// isPossible reports whether a view that was read from a file is one that the player could have had.
func isPossible(v scenario.Viewpoint, s *scenario.Scenario) bool {
	const farthest = 1e6
	return v.Distance > 0.1 && v.Distance < farthest && v.Pitch > 0 && v.Pitch <= 90 && v.Field >= 0 && v.Field < 180 && math.Abs(v.Bearing) < farthest &&
		v.Target.X >= 0 && v.Target.X <= s.Map.Size.X && v.Target.Y >= 0 && v.Target.Y <= s.Map.Size.Y
}

func (c *cameras) name() string { return c.names[c.present] }

// cut goes to the camera so many on. Its director is new, so it does not glide from where it last was.
func (c *cameras) cut(on int) (err error) {
	next := (c.present + on) % len(c.names)
	var director *render.Director
	if c.replay == nil || next < len(c.names)-1 {
		director, err = render.NewDirector(c.world, c.names[next])
	}
	if err == nil {
		c.close()
		c.present, c.director = next, director
	}
	return err
}

func (c *cameras) camera(lag float64, size image.Point) (render.Camera, error) {
	if c.director == nil {
		return render.Camera(c.replay.Camera(float64(c.world.Tick()) - lag)), nil
	}
	return c.director.Camera(lag, size)
}

func (c *cameras) close() {
	if c.director != nil {
		c.director.Close()
	}
}
