// Package render draws a world straight from its buffers on the device. It changes nothing in it.
package render

import (
	"fmt"
	"image"
	"image/color"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/camera"
	"github.com/myriad-sim/myriad/render/internal/ground"
	"github.com/myriad-sim/myriad/render/internal/sprites"
	"github.com/myriad-sim/myriad/sim"
)

// Renderer draws pictures of one world, at one size. It belongs to the goroutine of the world's device.
type Renderer struct {
	world   *sim.World
	size    image.Point
	set     *gpu.Set
	target  *gpu.Target
	ground  ground.Painter
	sprites sprites.Painter
}

// Open returns a renderer of pictures of that many pixels. A size beyond the device's is gpu.ErrNoRoom.
func Open(world *sim.World, size image.Point) (*Renderer, error) {
	target, err := world.Device().NewTarget("picture", size.X, size.Y)
	if err != nil {
		return nil, err
	}
	buffers, _ := world.Buffers()
	set := world.Device().NewSet(buffers)
	r := &Renderer{world: world, size: size, set: set, target: target, ground: ground.New(set), sprites: sprites.New(set)}
	if err := set.Err(); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Picture waits for the device, and returns the world at its present tick.
func (r *Renderer) Picture(c Camera) (*image.RGBA, error) {
	if c.View.Max.X <= c.View.Min.X || c.View.Max.Y <= c.View.Min.Y {
		return nil, fmt.Errorf("the camera's view, from %v to %v, is empty", c.View.Min, c.View.Max)
	}
	view := camera.Project(c.View, r.size)
	_, slots := r.world.Buffers()
	r.target.Clear(color.RGBA{A: 255})
	r.ground.Draw(r.target, view)
	r.sprites.Draw(r.target, view, slots)
	return r.target.Image()
}

// Close frees what the renderer created, and leaves the world open.
func (r *Renderer) Close() {
	r.set.Close()
	r.target.Close()
}
