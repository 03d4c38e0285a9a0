package gpu

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

// Style is how a draw meets what is already in a target. Colours are premultiplied by alpha.
type Style int

// The styles. Solid, Cutout, Shade and Draped leave out triangles that are clockwise on the screen.
const (
	Blended     = Style(driver.Blended)     // blended, and tested against depth, which it writes
	Solid       = Style(driver.Solid)       // tested against depth
	Cutout      = Style(driver.Cutout)      // like Solid, but alpha decides how many of a pixel's samples it covers
	Shade       = Style(driver.Shade)       // blended over all else, at most once at a point until the target is cleared
	Overlay     = Style(driver.Overlay)     // blended over all else
	Draped      = Style(driver.Draped)      // like Shade, but tested against depth, which it does not write
	Translucent = Style(driver.Translucent) // blended, and tested against depth, which it does not write
)

// CommandBytes is the size of a command of an indirect draw. Its words are the number of vertices
// or indices, the number of instances, the first vertex or index, two zeros, and three of the caller's.
const CommandBytes = driver.CommandBytes

// Draw is a list of triangles or points.
type Draw struct {
	Program   *Program
	Params    []byte
	Style     Style
	Points    bool
	Textures  []*Texture // at bindings 32, 33 and so on
	Indices   *Buffer    // nil, or 32-bit indices
	Vertices  int        // or indices
	Instances int        // 0 means 1
	// With Commands, the device takes Vertices and Instances from each of Count commands, from the First.
	Commands     *Buffer
	First, Count int
}

// Draw queues a draw.
func (t *Target) Draw(draw Draw) {
	if draw.Vertices <= 0 && draw.Count <= 0 || !t.enter() {
		return
	}
	queued := &t.queued
	*queued = driver.Draw{
		Style: driver.Style(draw.Style), Points: draw.Points, Textures: queued.Textures[:0],
		Vertices: draw.Vertices, Instances: max(draw.Instances, 1), Offset: draw.First * CommandBytes, Count: draw.Count,
	}
	if draw.Indices != nil && draw.Indices.reach(0, max(4*draw.Vertices, 4)) {
		queued.Indices = draw.Indices.handle
	}
	if draw.Commands != nil && draw.Commands.reach(queued.Offset, draw.Count*CommandBytes) {
		queued.Commands = draw.Commands.handle
	}
	for _, texture := range draw.Textures {
		if queued.Textures = append(queued.Textures, texture.handle); texture.handle == 0 || texture.device != t.device {
			t.device.fail(fmt.Errorf("texture %q is closed, or on another device", texture.label))
		}
	}
	if p := draw.Program; p.prepare(false, draw.Params, p.usesWith(draw.Indices, draw.Commands)) {
		queued.Call = p.call
		t.device.traffic.Draws++
		t.device.profile.begin()
		t.painter.Draw(t.handle, queued)
		t.device.profile.end(p.name)
	}
}
