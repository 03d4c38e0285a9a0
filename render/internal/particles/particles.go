// Package particles draws missiles, flames and all that emitters give off, in four draws however many there are.
package particles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim"
)

// Painter is a pool of particles.
type Painter struct {
	set      *gpu.Set
	world    *sim.World
	atlas    []*gpu.Texture
	pool     *pool // nil with nothing to emit
	burning  bool  // the pool was made for a world that can burn
	lights   bool
	emitting bool // in this frame

	fletch   *gpu.Program // nil with no missiles
	shafts   blots
	noShafts [2]twin.Command
	params   twin.SprayParams
}

// Counts are the particles of a frame.
type Counts struct {
	Shown   int // alive and on the picture
	Dropped int // for want of room in the pool
}

// New adds one to a set that holds a world's buffers and the view, before the painters that its flames light.
func New(set *gpu.Set, world *sim.World) *Painter {
	s := world.Scenario()
	p := &Painter{set: set, world: world, burning: world.MayBurn()}
	set.Table("lightMap", make([]byte, twin.SizeOfLightMap))
	w := newWardrobe(s, p.burning)
	if p.lights = w.lights && s.Particles.Max > 0; p.lights {
		set.Buffer("firelight", 16*lightCells)
	} else {
		set.Table("firelight", make([]byte, 16))
	}
	p.fill(w)
	if s.MaxMissiles > 0 {
		defer p.shortcut(w)()
		p.shafts = newBlots(set, "shafts", "shaftCommands", s.MaxMissiles, "shaft.frag", gpu.Solid)
		p.noShafts = [2]twin.Command{twin.QuadBlots: {Instances: 1}, twin.PointBlots: {Instances: 1, First: uint32(s.MaxMissiles)}}
		p.fletch, p.params.Count = stages.Add(set, "fletch.comp"), uint32(s.MaxMissiles)
		p.loadAtlas()
	}
	return p
}

// shortcut compiles what a scenario lacks out of the set's next programs, until it is undone.
func (p *Painter) shortcut(w *wardrobe) (undo func()) {
	others := p.set.Macros
	p.set.Macros = nil
	lacks := func(macro string, has bool) {
		if !has {
			p.set.Macros = append(p.set.Macros, macro+" 1")
		}
	}
	lacks("FLAT_GROUND", p.world.Scenario().Map.Heightmap != nil)
	lacks("NO_FIRELIGHT", p.lights)
	lacks("NO_TRACES", w.period != 0)
	lacks("NO_FIRE", p.burning)
	lacks("NO_BOLTS", w.bolts)
	return func() { p.set.Macros = others }
}

func (p *Painter) loadAtlas() {
	const halvings = 4
	if p.atlas == nil {
		p.atlas = []*gpu.Texture{p.set.Texture("particles", gpu.Sampling{Halvings: halvings}, atlas()...)}
	}
}

// fill makes the pool, if anything can emit.
func (p *Painter) fill(w *wardrobe) {
	s := p.world.Scenario()
	_, slots := p.world.Buffers()
	if s.Particles.Max == 0 || w.sprays(s, slots) == 0 {
		return
	}
	defer p.shortcut(w)()
	made := newPool(p.set, s, w, slots, p.lights)
	if p.loadAtlas(); p.set.Err() == nil {
		p.pool = made
	}
}

// Lights reports whether anything in the scenario can give light.
func (p *Painter) Lights() bool { return p.lights }

// Prepare brings the particles and their light to the view's moment.
func (p *Painter) Prepare(view *twin.View) {
	// A technology can bring fire into a battle that began without any.
	if !p.burning && p.world.MayBurn() {
		p.burning = true
		p.fill(newWardrobe(p.world.Scenario(), true))
	}
	if p.emitting = p.pool != nil && p.pool.mayShow(view); p.emitting {
		p.pool.prepare(view)
	}
	if p.fletch != nil {
		p.shafts.commands.Write(0, gpu.Bytes(p.noShafts[:]))
		p.fletch.Dispatch(int(p.params.Count), gpu.BytesOf(&p.params))
	}
}

// Draw comes after all that is solid, and the sky.
func (p *Painter) Draw(target *gpu.Target) {
	if p.fletch != nil {
		p.shafts.draw(target, p.atlas)
	}
	if p.emitting {
		p.pool.blots.draw(target, p.atlas)
	}
}

// Count waits for the device, and counts the last frame.
func (p *Painter) Count() (Counts, error) {
	if !p.emitting {
		return Counts{}, nil
	}
	return p.pool.count()
}
