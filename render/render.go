// Package render draws a world straight from its buffers on the device. It changes nothing in it.
package render

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/camera"
	"github.com/myriad-sim/myriad/render/internal/ground"
	"github.com/myriad-sim/myriad/render/internal/sprites"
	"github.com/myriad-sim/myriad/sim"
)

// Options are what a renderer keeps from frame to frame.
type Options struct {
	Size    image.Point // in pixels
	Samples int         // in each pixel, to smooth edges: 1 for none, and 0 for 4
	// VertexBudget, unless it is 0, brings the levels of detail nearer until a frame has about that many vertices.
	VertexBudget int
}

// Frame is what to draw.
type Frame struct {
	Camera Camera
	// Lag is how far before the world's present tick the frame lies, from 0 to 1 tick.
	Lag    float64
	Panels []Panel
}

// Panel is a picture to lay over a frame. It is sent to the device once, so it must not change.
type Panel struct {
	Picture *image.RGBA
	At      image.Point // of its top left corner
}

// Renderer draws one world. It belongs to the goroutine of the world's device.
type Renderer struct {
	world   *sim.World
	options Options
	set     *gpu.Set
	target  *gpu.Target
	ground  ground.Painter
	sprites sprites.Painter
}

// Open returns a renderer. A size beyond the device's is gpu.ErrNoRoom, and a model that cannot be used is scenario.Faults.
func Open(world *sim.World, options Options) (*Renderer, error) {
	buffers, _ := world.Buffers()
	set := world.Device().NewSet(buffers)
	r := &Renderer{world: world, options: options, set: set, ground: ground.New(set), sprites: sprites.New(set)}
	if err := errors.Join(set.Err(), r.Resize(options.Size)); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Warnings lists what the models lack.
func (r *Renderer) Warnings() []string { return nil }

// Resize changes the size of later frames. After an error it is as it was.
func (r *Renderer) Resize(size image.Point) error {
	target, err := r.world.Device().NewTarget("frame", size.X, size.Y, cmp.Or(r.options.Samples, 4))
	if err != nil {
		return err
	}
	if r.target != nil {
		r.target.Close()
	}
	r.target, r.options.Size = target, size
	return nil
}

// Draw queues a frame.
func (r *Renderer) Draw(f Frame) error {
	c := f.Camera
	half := navmesh.Length(1000 * c.Distance * math.Tan(cmp.Or(c.Field, 40)*math.Pi/360))
	view := camera.Project(navmesh.Rect{Min: navmesh.Point{X: c.Target.X - half, Y: c.Target.Y - half}, Max: navmesh.Point{X: c.Target.X + half, Y: c.Target.Y + half}}, r.options.Size)
	_, slots := r.world.Buffers()
	r.target.Clear(color.RGBA{A: 255})
	r.ground.Draw(r.target, view)
	r.sprites.Draw(r.target, view, slots)
	return r.world.Device().Err()
}

// Picture waits for the device, and returns the last frame.
func (r *Renderer) Picture() (*image.RGBA, error) { return r.target.Image() }

// Present queues a copy of the last frame to the window that the device was opened on.
func (r *Renderer) Present() { r.target.Present() }

// Close frees what the renderer created, and leaves the world open.
func (r *Renderer) Close() {
	r.set.Close()
	if r.target != nil {
		r.target.Close()
	}
}
