// Package figures draws units, or animals, from baked frames, in four draws however many there are.
package figures

import (
	"math"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// A budget takes detail away at once, and gives it back by this share each frame.
const ease = 0.15

// Painter draws units.
type Painter struct {
	slots                          int
	roll, commands, costs, indices *gpu.Buffer
	near                           *gpu.Buffer // the particles' roll, which culling fills; nil for animals
	skins, atlases                 []*gpu.Texture
	cull, pose, budget             *gpu.Program
	mesh, shadow, sprite, speck    *gpu.Program
	counted                        *gpu.Readback
	levels                         []int // of each mesh
	ghosts                         ghosts
	marker                         *Marker // nil unless one was added

	noRoll                   twin.Roll
	noDraws                  []twin.Command
	poseParams               twin.PoseParams
	budgetParams             twin.BudgetParams
	meshParams, shadowParams twin.MeshParams
}

// New adds a painter to a set that holds a world's buffers and the view. The cast has at least one model.
// A budget of 0 vertices is none.
func New(set *gpu.Set, s *scenario.Scenario, cast Cast, slots, budget int) *Painter {
	p := newPainter(set, newTables(unitsOf(s), cast), slots, budget)
	p.near = set.Buffers["nearRoll"]
	p.compile(set, "")
	return p
}

// NewWild is New for a set in which the wildlife's buffers go by the names of the units', beside their guises.
func NewWild(set *gpu.Set, w *scenario.Wildlife, cast Cast, budget int) *Painter {
	who := animalsOf(w)
	t := newTables(who, cast)
	p := newPainter(set, t, who.most, budget)
	set.Buffer("figureGuises", t.figures*twin.SizeOfGuise)
	p.compile(set, "wild")
	return p
}

func newPainter(set *gpu.Set, t *tables, slots, budget int) *Painter {
	meshes := uint32(len(t.meshes))
	p := &Painter{
		slots: slots, noRoll: twin.Roll{Layers: 1}, noDraws: t.commands,
		poseParams:   twin.PoseParams{Meshes: meshes, Budgeted: uint32(min(budget, 1))},
		budgetParams: twin.BudgetParams{Budget: uint32(min(budget, math.MaxUint32)), Ease: 1},
		meshParams:   twin.MeshParams{FirstCommand: twin.FirstMesh},
		shadowParams: twin.MeshParams{FirstCommand: twin.FirstMesh + meshes},
		roll:         set.Buffer("roll", twin.SizeOfRoll),
		commands:     set.Buffer("commands", len(t.commands)*twin.SizeOfCommand),
		costs:        set.Buffer("costs", 4*twin.DetailSteps),
	}
	p.counted, p.levels = set.Readback("counted draws", p.commands.Size()), t.levels
	p.ghosts.looks = t.looks
	p.indices, p.skins, p.atlases = t.upload(set)
	set.Table("detail", gpu.Bytes([]float32{1}))
	set.Buffer("sighted", 4*slots)
	set.Buffer("figures", t.figures*twin.SizeOfFigure)
	set.Buffer("sprites", slots*twin.SizeOfFigure)
	set.Buffer("tracks", slots*twin.SizeOfTrack).Fill(0)
	set.Buffer("memories", slots*twin.SizeOfMemory).Fill(math.MaxUint32) // of no unit
	return p
}

// compile takes the shaders whose names have a prefix.
func (p *Painter) compile(set *gpu.Set, prefix string) {
	paint := "mesh.frag"
	if len(p.skins) > 0 {
		paint = "skinned.frag"
	}
	p.cull, p.pose, p.budget = stages.Add(set, prefix+"cull.comp"), stages.Add(set, prefix+"pose.comp"), stages.Add(set, "budget.comp")
	p.mesh, p.shadow = stages.Add(set, prefix+"mesh.vert", paint), stages.Add(set, prefix+"shadow.vert", "paint.frag")
	p.sprite, p.speck = stages.Add(set, prefix+"sprite.vert", prefix+"sprite.frag"), stages.Add(set, prefix+"speck.vert", "paint.frag")
}

// Prepare lists the units in sight for their draws.
func (p *Painter) Prepare() {
	p.list()
	// The budget sets the next frame's detail, so the first frame is listed twice.
	if p.poseParams.Budgeted != 0 && p.budgetParams.Ease != ease {
		p.budgetParams.Ease = ease
		p.list()
	}
	if p.marker != nil {
		p.marker.prepare(p.roll)
	}
}

// Posed returns the roll of the units that Prepare poses, which can dispatch a pass over them.
func (p *Painter) Posed() *gpu.Buffer { return p.roll }

func (p *Painter) list() {
	p.roll.Write(0, gpu.BytesOf(&p.noRoll))
	if p.near != nil {
		p.near.Write(0, gpu.BytesOf(&p.noRoll))
	}
	p.commands.Write(0, gpu.Bytes(p.noDraws))
	p.costs.Fill(0)
	p.cull.Dispatch(p.slots, nil)
	p.pose.DispatchIndirect(p.roll, gpu.BytesOf(&p.poseParams))
	if p.poseParams.Budgeted != 0 {
		p.budget.Dispatch(1, gpu.BytesOf(&p.budgetParams))
	}
}

func (p *Painter) meshes(program *gpu.Program, style gpu.Style, params *twin.MeshParams) gpu.Draw {
	return gpu.Draw{
		Program: program, Params: gpu.BytesOf(params), Style: style, Textures: p.skins, Indices: p.indices,
		Commands: p.commands, First: int(params.FirstCommand), Count: int(p.poseParams.Meshes),
	}
}

// DrawShadows darkens the ground by the units that are meshes. A sprite brings its own shadow.
func (p *Painter) DrawShadows(target *gpu.Target, style gpu.Style) {
	target.Draw(p.meshes(p.shadow, style, &p.shadowParams))
}

// Draw paints the units, the nearest levels first.
func (p *Painter) Draw(target *gpu.Target) {
	sprite, speck := p.sprite, p.speck
	if m := p.marker; m != nil {
		if m.draw(target, m.ring, gpu.Translucent); m.marks {
			sprite, speck = m.sprite, m.speck
		}
	}
	target.Draw(p.meshes(p.mesh, gpu.Solid, &p.meshParams))
	target.Draw(gpu.Draw{Program: sprite, Style: gpu.Cutout, Points: true, Textures: p.atlases, Commands: p.commands, First: twin.Sprites, Count: 1})
	target.Draw(gpu.Draw{Program: speck, Style: gpu.Solid, Points: true, Commands: p.commands, First: twin.Specks, Count: 1})
}
