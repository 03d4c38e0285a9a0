// Package ground draws grass and walls from the map's tile table.
package ground

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/shaders"
)

// Painter draws the ground.
type Painter struct{ program *gpu.Program }

// New adds a painter to a set that holds a world's buffers.
func New(set *gpu.Set) Painter {
	return Painter{set.Program(nil, gpu.Shader(shaders.Lookup("ground.vert")), gpu.Shader(shaders.Lookup("ground.frag")))}
}

// Draw paints every pixel of the target.
func (p Painter) Draw(target *gpu.Target, view twin.View) {
	target.Draw(gpu.Draw{Program: p.program, Params: gpu.BytesOf(&view), Vertices: 3})
}
