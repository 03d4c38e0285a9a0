// Package fauna draws wildlife: its animals as figures, and the rest as props.
package fauna

import (
	"maps"
	"math"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/figures"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/props"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/render/internal/wild"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// livery is what an animal has in place of a nation's colour, with red in the low byte.
const livery = 0xFF5A7896

// Painter has a set of its own, in which animals stand in for units.
type Painter struct {
	set     *gpu.Set
	slots   int
	view    *gpu.Buffer
	guise   *gpu.Program
	animals *figures.Painter // nil with no herds, as is the guise
	nature  *props.Nature
}

// New returns one that must be closed. The shared set is a renderer's, and the cast is of the wildlife's bodies.
func New(shared *gpu.Set, w *scenario.Wildlife, cast figures.Cast, budget int) *Painter {
	set := shared.Device.NewSet(shared.Buffers)
	maps.Copy(set.Buffers, wild.Buffers(shared.Buffers))
	set.Macros = slices.Clone(shared.Macros)
	for _, macro := range []string{"NO_BUILDINGS 1", "NO_ECONOMY 1", "NO_WOODS 1"} {
		if !slices.Contains(set.Macros, macro) {
			set.Macros = append(set.Macros, macro)
		}
	}
	p := &Painter{set: set, slots: wild.Slots(w), view: set.Buffer("view", twin.SizeOfView)}
	if p.slots > 0 {
		set.Table("nations", gpu.Bytes([]uint32{0, livery}))
		set.Buffer("guises", p.slots*twin.SizeOfGuise).Fill(0)
		set.Buffer("altitudes", p.slots*twin.SizeOfAltitude).Fill(math.MaxInt32) // of no tick
		p.animals = figures.NewWild(set, w, cast, budget)
		p.guise = stages.Add(set, "guise.comp")
	}
	p.nature = props.NewNature(set, w, p.slots)
	return p
}

// Err returns the first failure to create something.
func (p *Painter) Err() error { return p.set.Err() }

// Prepare lists what is in sight.
func (p *Painter) Prepare(l lens.Lens, view twin.View) {
	view.Slots = uint32(p.slots)
	if p.view.Write(0, gpu.BytesOf(&view)); p.animals != nil {
		p.guise.Dispatch(p.slots, nil)
		p.animals.Prepare()
	}
	p.nature.Prepare(l)
}

// DrawUnderfoot paints what lies flat on the ground, and then the wildlife's shadows.
func (p *Painter) DrawUnderfoot(target *gpu.Target, shadows gpu.Style) {
	p.nature.DrawFloors(target)
	if p.nature.DrawShadows(target, shadows); p.animals != nil {
		p.animals.DrawShadows(target, shadows)
	}
}

// Draw paints all that stands.
func (p *Painter) Draw(target *gpu.Target) {
	if p.animals != nil {
		p.animals.Draw(target)
	}
	p.nature.Draw(target)
}

// Count queues a count of the last frame's animals. Its result waits for that.
func (p *Painter) Count() (result func() (figures.Counts, error)) {
	if p.animals == nil {
		return func() (c figures.Counts, err error) { return }
	}
	return p.animals.Count()
}

// Close frees what it created.
func (p *Painter) Close() { p.set.Close() }
