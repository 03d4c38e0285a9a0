// Package props draws the rigid things of an economy and of generated ground: trees, boulders, deposits, loads and
// scaffolding. It takes four draws however many there are. The plants, homes and eggs of wildlife take three more.
package props

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/render/internal/records"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Painter draws them.
type Painter struct {
	commands, indices *gpu.Buffer
	roll              *gpu.Buffer // of the units that were posed, or nil with no armies
	buildings         int
	stands            *stands   // nil unless the ground is generated
	style             gpu.Style // of the meshes

	prospect, lade, scaffold   *gpu.Program
	mesh, umbra, crown, dapple *gpu.Program

	noDraws []twin.Command
	params  twin.LodeParams
}

// Wilds is generated ground, and the pages of the camera that looks at it. Its Country is nil for any other ground.
type Wilds struct {
	Country *navmesh.Country
	Book    *pages.Book
}

// New adds a painter to a set that holds the view and the buffers of a world with an economy or generated ground.
// Posed is the roll of the painter of units, which is in the set already, or nil if there is none.
func New(set *gpu.Set, s *scenario.Scenario, posed *gpu.Buffer, wilds Wilds) *Painter {
	t := newTables(s)
	p := &Painter{noDraws: t.commands, style: gpu.Solid}
	p.commands, p.indices = t.upload(set)
	set.Table("species", gpu.Bytes(t.species))
	set.Buffer("farTrees", t.trees*twin.SizeOfFarTree)
	prospect := "prospect.comp"
	if wilds.Country != nil {
		p.stands, p.style, prospect = newStands(set, s, wilds), gpu.Cutout, "forester.comp"
	}
	if s.Economy != nil {
		p.addEconomy(set, s.Economy, posed, prospect)
	}
	p.mesh, p.umbra = stages.Add(set, "prop.vert", "prop.frag"), stages.Add(set, "umbra.vert", "paint.frag")
	p.crown, p.dapple = stages.Add(set, "crown.vert", "crown.frag"), stages.Add(set, "dapple.vert", "dapple.frag")
	return p
}

func (p *Painter) addEconomy(set *gpu.Set, e *scenario.Economy, posed *gpu.Buffer, prospect string) {
	lodes := records.Lodes(set.Buffers)
	p.roll, p.buildings, p.params = posed, e.MaxBuildings, twin.LodeParams{Lodes: uint32(lodes), SpeciesCount: uint32(len(woodland))}
	set.Table("wares", gpu.Bytes(waresOf(e)))
	set.Buffer("lastStood", 4*lodes).Fill(0)
	p.prospect = stages.Add(set, prospect)
	if posed != nil {
		p.lade, p.scaffold = stages.Add(set, "lade.comp"), stages.Add(set, "scaffold.comp")
	}
}

// Survey finds the scenery of generated ground that a lens may see. It comes after the hills have been prepared.
func (p *Painter) Survey(l lens.Lens, hurried bool) error {
	if p.stands == nil {
		return nil
	}
	return p.stands.survey(l, hurried)
}

// Behind reports whether the last survey was in too much of a hurry to find it all.
func (p *Painter) Behind() bool { return p.stands != nil && p.stands.behind }

// Prepare lists the props in sight. It comes after the units, of so many slots, have been posed.
func (p *Painter) Prepare(slots int) {
	p.commands.Write(0, gpu.Bytes(p.noDraws))
	if p.stands != nil {
		p.stands.prepare(slots)
	}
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
	target.Draw(p.shapes(p.mesh, p.style))
	target.Draw(p.points(p.crown, gpu.Cutout))
}

func (p *Painter) shapes(program *gpu.Program, style gpu.Style) gpu.Draw {
	const first = twin.FarTrees + 1
	return gpu.Draw{Program: program, Style: style, Indices: p.indices, Commands: p.commands, First: first, Count: len(p.noDraws) - first}
}

func (p *Painter) points(program *gpu.Program, style gpu.Style) gpu.Draw {
	return gpu.Draw{Program: program, Style: style, Points: true, Commands: p.commands, First: twin.FarTrees, Count: 1}
}
