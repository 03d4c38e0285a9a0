// Package sprites draws a quad for each unit, straight from the unit buffers.
package sprites

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/shaders"
)

// A list of quads draws faster than an instance for each. Repeating a long one keeps that speed,
// and spares 24 bytes of indices a unit.
const listedQuads = 1 << 14

var quadCorners = [...]uint32{0, 1, 2, 2, 1, 3}

// Painter draws units.
type Painter struct {
	program *gpu.Program
	indices *gpu.Buffer
}

// New adds a painter to a set that holds a world's buffers.
func New(set *gpu.Set) Painter {
	indices := make([]uint32, 0, listedQuads*len(quadCorners))
	for quad := range uint32(listedQuads) {
		for _, corner := range quadCorners {
			indices = append(indices, 4*quad+corner)
		}
	}
	return Painter{
		program: set.Program(nil, gpu.Shader(shaders.Lookup("sprite.vert")), gpu.Shader(shaders.Lookup("sprite.frag"))),
		indices: set.Table("sprite indices", gpu.Bytes(indices)),
	}
}

// Draw paints the corpses and shadows in that many slots, and then the living.
func (p Painter) Draw(target *gpu.Target, view twin.View, slots int) {
	if slots == 0 {
		return
	}
	quads := min(slots, listedQuads)
	view.Slots, view.Quads = uint32(slots), uint32(quads)
	for _, view.Layer = range []uint32{twin.LowerLayer, twin.UpperLayer} {
		target.Draw(gpu.Draw{
			Program: p.program, Params: gpu.BytesOf(&view), Indices: p.indices,
			Vertices: quads * len(quadCorners), Instances: (slots + quads - 1) / quads,
		})
	}
}
