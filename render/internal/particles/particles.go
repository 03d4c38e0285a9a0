// Package particles draws missiles, flames and all that emitters give off.
package particles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
)

// Painter is a pool of particles.
type Painter struct{}

// New adds one to a set that holds a world's buffers and the view, before the painters that its flames light.
func New(*gpu.Set, *sim.World) *Painter { return &Painter{} }

// Lights reports whether anything in the scenario can give light.
func (p *Painter) Lights() bool { return false }

// Prepare brings the particles and their light to the view's moment.
func (p *Painter) Prepare(*twin.View) {}

// Draw comes after all that is solid, and the sky.
func (p *Painter) Draw(*gpu.Target) {}
