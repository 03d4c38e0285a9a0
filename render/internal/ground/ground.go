// Package ground draws the ground and the sky.
package ground

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
)

// Painter draws them.
type Painter struct {
	meadow, ground, sky *gpu.Program
	noise               []*gpu.Texture
}

// New adds a painter to a set that holds a world's buffers and the view.
func New(set *gpu.Set) Painter {
	return Painter{
		meadow: stages.Add(set, "ground.vert", "meadow.frag"),
		ground: stages.Add(set, "ground.vert", "ground.frag"),
		sky:    stages.Add(set, "sky.vert", "sky.frag"),
		noise:  []*gpu.Texture{set.Texture("noise", gpu.Sampling{Halvings: noiseBits, Repeats: true}, noise())},
	}
}

// DrawGround paints all that lies below the horizon. A map that is all grass costs less.
func (p Painter) DrawGround(target *gpu.Target, allGrass bool) {
	program := p.ground
	if allGrass {
		program = p.meadow
	}
	target.Draw(gpu.Draw{Program: program, Style: gpu.Solid, Textures: p.noise, Vertices: 3})
}

// DrawSky paints what is still empty above the horizon.
func (p Painter) DrawSky(target *gpu.Target) {
	target.Draw(gpu.Draw{Program: p.sky, Style: gpu.Solid, Vertices: 3})
}
