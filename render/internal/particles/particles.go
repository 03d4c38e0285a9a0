// Package particles draws missiles, flames, spells and all that emitters give off, in four draws however many there are.
package particles

import (
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Painter is a pool of particles.
type Painter struct {
	atlas    []*gpu.Texture
	pool     *pool // nil with nothing to emit
	lights   bool
	emitting bool // in this frame

	fletch   *gpu.Program // nil with no missiles
	shafts   blots
	noShafts [2]twin.Command
	params   twin.SprayParams
	rocks    *rocks // nil unless they fall
}

// New adds one to a set that holds a world's buffers and the view, before the painters that its flames light.
func New(set *gpu.Set, s *scenario.Scenario, slots int) *Painter {
	w := newWardrobe(s, slots)
	p := &Painter{lights: w.lights && s.Particles.Max > 0}
	set.Table("lightMap", make([]byte, twin.SizeOfLightMap))
	if p.lights {
		set.Buffer("firelight", 16*lightCells)
	} else {
		set.Table("firelight", make([]byte, 16))
	}
	defer func(others []string) { set.Macros = others }(set.Macros)
	set.Macros = p.shortcuts(s, w)
	if s.Particles.Max > 0 && w.sprays(s, slots) > 0 {
		p.pool = newPool(set, s, w, slots, p.lights)
	} else { // culling is bound to these, though it lists nobody
		set.Table("nearRoll", nil)
		set.Table("nearby", nil)
	}
	if s.MaxMissiles > 0 {
		p.shafts = newBlots(set, "shafts", "shaftCommands", s.MaxMissiles, "shaft.frag", gpu.Solid)
		p.noShafts = [2]twin.Command{twin.QuadBlots: {Instances: 1}, twin.PointBlots: {Instances: 1, First: uint32(s.MaxMissiles)}}
		p.fletch, p.params.Count = stages.Add(set, "fletch.comp"), uint32(s.MaxMissiles)
	}
	if s.Rockfall > 0 {
		p.rocks = newRocks(set)
	}
	if p.pool != nil || s.MaxMissiles > 0 || p.rocks != nil {
		const halvings = 4
		p.atlas = []*gpu.Texture{set.Texture("particles", gpu.Sampling{Halvings: halvings}, atlasFor(s)...)}
	}
	return p
}

// shortcuts returns the macros that compile what a scenario lacks out of the shaders.
func (p *Painter) shortcuts(s *scenario.Scenario, w *wardrobe) (macros []string) {
	lacks := func(macro string, has bool) {
		if !has {
			macros = append(macros, macro+" 1")
		}
	}
	lacks("FLAT_GROUND", s.Map.HasRelief())
	lacks("NO_FIRELIGHT", p.lights)
	lacks("NO_TRACES", w.period != 0)
	lacks("NO_SKY", s.Sky != nil)
	lacks("NO_FIRE", s.Particles.Fire)
	lacks("NO_BOLTS", w.bolts)
	lacks("NO_ECONOMY", s.Economy != nil)
	lacks("NO_MAGIC", s.Magic != nil)
	return macros
}

// Macros returns those for the painters of the ground and of units, which are lit by flames and find who may emit.
func (p *Painter) Macros() (macros []string) {
	if !p.lights {
		macros = append(macros, "NO_FIRELIGHT 1")
	}
	if p.pool != nil && p.pool.slots > 0 {
		const margin = 1.001 // for the rounding of floats
		bounds := p.pool.bounds
		macros = append(macros, fmt.Sprintf("PARTICLE_REACH %e", margin*bounds.Reach), fmt.Sprintf("PARTICLE_SIGHT %e", margin*bounds.Size*10/twin.FewestTenths))
	}
	return macros
}

// Prepare brings the particles and their light to the view's moment. It comes after the units have been culled.
func (p *Painter) Prepare(view *twin.View) {
	if p.emitting = p.pool != nil && p.pool.mayShow(view); p.emitting {
		p.pool.prepare(view)
	}
	if p.fletch != nil {
		p.shafts.commands.Write(0, gpu.Bytes(p.noShafts[:]))
		p.fletch.Dispatch(int(p.params.Count), gpu.BytesOf(&p.params))
	}
	if p.rocks != nil {
		p.rocks.list(&p.params)
	}
}

// Draw comes after all that is solid, and the sky.
func (p *Painter) Draw(target *gpu.Target) {
	if p.fletch != nil {
		p.shafts.draw(target, p.atlas)
	}
	if p.rocks != nil {
		p.rocks.draw(target, p.atlas)
	}
	if p.emitting {
		p.pool.blots.draw(target, p.atlas)
	}
}
