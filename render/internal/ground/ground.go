// Package ground draws the ground and the sky.
package ground

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
)

// Painter draws them.
type Painter struct {
	meadow, ground, sky *gpu.Program
	textures            []*gpu.Texture
	hills               *Hills // nil for flat ground, which is one triangle
}

// New adds a painter to a set that holds a world's buffers and the view.
func New(set *gpu.Set, hills *Hills) *Painter {
	p := &Painter{
		sky:      stages.Add(set, "sky.vert", "sky.frag"),
		textures: []*gpu.Texture{set.Texture("noise", gpu.Sampling{Halvings: noiseBits, Repeats: true}, Noise())},
	}
	if hills == nil {
		p.meadow, p.ground = stages.Add(set, "ground.vert", "meadow.frag"), stages.Add(set, "ground.vert", "ground.frag")
		return p
	}
	p.hills, p.textures = hills, append(p.textures, set.Texture("patterns", gpu.Sampling{Halvings: patternBits, Repeats: true}, patterns()...))
	p.meadow, p.ground = stages.Add(set, "hills.vert", "downs.frag"), stages.Add(set, "hills.vert", "hills.frag")
	return p
}

// DrawGround paints the ground out to the horizon. A map that is all grass costs less.
func (p *Painter) DrawGround(target *gpu.Target, allGrass bool) {
	draw := gpu.Draw{Program: p.ground, Style: gpu.Solid, Textures: p.textures, Vertices: 3}
	if allGrass {
		draw.Program = p.meadow
	}
	if p.hills != nil {
		p.hills.shape(&draw)
	}
	target.Draw(draw)
}

// DrawSky paints what is still empty above the horizon.
func (p *Painter) DrawSky(target *gpu.Target) {
	target.Draw(gpu.Draw{Program: p.sky, Style: gpu.Solid, Vertices: 3})
}
