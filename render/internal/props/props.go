// Package props draws the rigid things of an economy: trees, deposits, loads and scaffolding. It takes four
// draws however many there are.
package props

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// lodeBytes is the size of a Lode in economy/records.glsl. The record that pads an empty buffer is a spent deposit.
const lodeBytes = 16

// Painter draws them.
type Painter struct {
	commands, indices *gpu.Buffer
	roll              *gpu.Buffer // of the units that were posed, or nil with no armies
	buildings         int

	prospect, lade, scaffold   *gpu.Program
	mesh, umbra, crown, dapple *gpu.Program

	noDraws []twin.Command
	params  twin.LodeParams
}

// New adds a painter to a set that holds the view and the buffers of a world with an economy. Posed is the
// roll of the painter of units, which is in the set already, or nil if there is none.
func New(set *gpu.Set, s *scenario.Scenario, posed *gpu.Buffer) *Painter {
	t, lodes := newTables(s), set.Buffers["lodes"].Size()/lodeBytes
	p := &Painter{
		roll: posed, buildings: s.Economy.MaxBuildings, noDraws: t.commands,
		params:   twin.LodeParams{Lodes: uint32(lodes), SpeciesCount: uint32(len(t.species))},
		commands: set.Buffer("propCommands", len(t.commands)*twin.SizeOfCommand),
		indices:  set.Table("prop indices", gpu.Bytes(t.indices)),
	}
	set.Table("emptyPropCommands", gpu.Bytes(t.commands))
	set.Table("propVertices", gpu.Bytes(t.vertices))
	set.Table("species", gpu.Bytes(t.species))
	set.Table("wares", gpu.Bytes(t.wares))
	set.Buffer("props", max(t.props, 1)*twin.SizeOfProp)
	set.Buffer("farTrees", t.trees*twin.SizeOfFarTree)
	set.Buffer("lastStood", 4*lodes).Fill(0)

	p.prospect = stages.Add(set, "prospect.comp")
	if posed != nil {
		p.lade, p.scaffold = stages.Add(set, "lade.comp"), stages.Add(set, "scaffold.comp")
	}
	p.mesh, p.umbra = stages.Add(set, "prop.vert", "prop.frag"), stages.Add(set, "umbra.vert", "paint.frag")
	p.crown, p.dapple = stages.Add(set, "crown.vert", "crown.frag"), stages.Add(set, "dapple.vert", "dapple.frag")
	return p
}

// Prepare lists the props in sight. It comes after the units have been posed.
func (p *Painter) Prepare() {
	p.commands.Write(0, gpu.Bytes(p.noDraws))
	p.prospect.Dispatch(int(p.params.Lodes), gpu.BytesOf(&p.params))
	if p.roll != nil {
		p.lade.DispatchIndirect(p.roll, nil)
		p.scaffold.Dispatch(p.buildings, nil)
	}
}

// DrawShadows darkens the ground.
func (p *Painter) DrawShadows(target *gpu.Target, style gpu.Style) {
	target.Draw(p.shapes(p.umbra, style))
	target.Draw(p.points(p.dapple, style))
}

// Draw paints the props.
func (p *Painter) Draw(target *gpu.Target) {
	target.Draw(p.shapes(p.mesh, gpu.Solid))
	target.Draw(p.points(p.crown, gpu.Cutout))
}

func (p *Painter) shapes(program *gpu.Program, style gpu.Style) gpu.Draw {
	const first = twin.FarTrees + 1
	return gpu.Draw{Program: program, Style: style, Indices: p.indices, Commands: p.commands, First: first, Count: len(p.noDraws) - first}
}

func (p *Painter) points(program *gpu.Program, style gpu.Style) gpu.Draw {
	return gpu.Draw{Program: program, Style: style, Points: true, Commands: p.commands, First: twin.FarTrees, Count: 1}
}
