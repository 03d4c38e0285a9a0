package render

import (
	"errors"
	"fmt"
	"image"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/camera"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Director works one of a scenario's cameras. It belongs to the goroutine of the world's device.
type Director struct {
	world *sim.World // nil once closed
	// Its kind of camera uses one of these.
	kind    scenario.CameraKind
	ground  navmesh.Rect
	path    camera.Path
	tracker *camera.Tracker
}

// NewDirector returns the director of the camera that Scenario.CameraNamed gives for a name.
func NewDirector(world *sim.World, name string) (*Director, error) {
	chosen, err := world.Scenario().CameraNamed(name)
	if err != nil {
		return nil, err
	}
	d := &Director{world: world, kind: chosen.Kind}
	switch chosen.Kind {
	case scenario.AboveCamera:
		d.ground = Battleground(world.Scenario())
	case scenario.KeyedCamera:
		d.path = camera.NewPath(chosen.Keys)
	default:
		if d.tracker, err = camera.NewTracker(world, chosen, heightsOf(world)); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Camera returns the camera for a picture of that size, from 0 to 1 tick before the world's present
// one. Called once, it frames its subject at once; called for each frame, it glides. It waits for
// the device only at the first call, and when over a second of the battle has passed since the last.
func (d *Director) Camera(lag float64, size image.Point) (Camera, error) {
	switch {
	case d.world == nil:
		return Camera{}, errors.New("the director is closed")
	case size.X < 1 || size.Y < 1:
		return Camera{}, fmt.Errorf("a picture of %d by %d pixels is empty", size.X, size.Y)
	}
	time := float64(d.world.Tick())
	if lag > 0 {
		time -= min(lag, 1)
	}
	switch d.kind {
	case scenario.AboveCamera:
		return Above(d.ground, size), nil
	case scenario.KeyedCamera:
		return Camera(d.path.At(time)), nil
	}
	view, err := d.tracker.At(time, size)
	return Camera(view), err
}

// Close frees what the director created, and leaves the world open.
func (d *Director) Close() {
	if d.tracker != nil {
		d.tracker.Close()
	}
	*d = Director{}
}
