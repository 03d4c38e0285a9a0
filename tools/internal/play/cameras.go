package play

import (
	"slices"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// cameras are those that the player can cycle through, and the director of the present one.
type cameras struct {
	world    *sim.World
	names    []string
	present  int
	director *render.Director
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

func newCameras(world *sim.World, name string) (*cameras, error) {
	first, err := world.Scenario().CameraNamed(name)
	if err != nil {
		return nil, err
	}
	c := &cameras{world: world, names: cameraNames(world.Scenario())}
	return c, c.cut(max(slices.Index(c.names, first.Name), 0))
}

func (c *cameras) name() string { return c.names[c.present] }

// cut goes to the camera so many on. Its director is new, so it does not glide from where it last was.
func (c *cameras) cut(on int) error {
	next := (c.present + on) % len(c.names)
	director, err := render.NewDirector(c.world, c.names[next])
	if err == nil {
		c.close()
		c.present, c.director = next, director
	}
	return err
}

func (c *cameras) close() {
	if c.director != nil {
		c.director.Close()
	}
}
