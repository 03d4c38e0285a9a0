package render

import (
	"image"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Director works one of a scenario's cameras. It belongs to the goroutine of the world's device.
type Director struct {
	world  *sim.World
	camera *scenario.Camera
}

// NewDirector returns the director of the camera that Scenario.CameraNamed gives for a name.
func NewDirector(world *sim.World, name string) (*Director, error) {
	camera, err := world.Scenario().CameraNamed(name)
	if err != nil {
		return nil, err
	}
	return &Director{world, camera}, nil
}

// Camera returns the camera for a picture of that size, lag ticks before the world's present one.
func (d *Director) Camera(_ float64, size image.Point) (Camera, error) {
	if d.camera.Kind == scenario.KeyedCamera {
		return Camera(d.camera.Keys[0].Viewpoint), nil
	}
	return Above(Battleground(d.world.Scenario()), size), nil
}

// Close frees what the director created, and leaves the world open.
func (d *Director) Close() {}
