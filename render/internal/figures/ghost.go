package figures

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// ghosts is what drawing a model by itself takes. Its program and commands are made when first wanted.
type ghosts struct {
	looks    []twin.Look
	program  *gpu.Program
	commands *gpu.Buffer // by type
}

// DrawGhost draws a type's finest mesh, translucent, at a heading in turns clockwise from east. The set is the painter's own.
func (p *Painter) DrawGhost(set *gpu.Set, target *gpu.Target, t scenario.TypeID, heading float64, params twin.GhostParams) {
	const headings, typeShift = 4096, 17
	g := &p.ghosts
	if g.program == nil {
		commands := make([]twin.Command, len(g.looks))
		for i, look := range g.looks {
			commands[i] = p.noDraws[twin.FirstMesh+look.FirstMesh]
			commands[i].Instances = 1
		}
		g.commands, g.program = set.Table("ghost commands", gpu.Bytes(commands)), stages.Add(set, "ghost.vert", "paint.frag")
	}
	if set.Err() != nil {
		return
	}
	params.Marks = uint32(int(heading*headings)&(headings-1)) | uint32(t)<<typeShift
	// Its depth goes first, so that only its nearest faces are then blended.
	for _, alpha := range [...]float32{0, params.Tint[3]} {
		params.Tint[3] = alpha
		target.Draw(gpu.Draw{Program: g.program, Params: gpu.BytesOf(&params), Style: gpu.Blended, Indices: p.indices, Commands: g.commands, First: int(t), Count: 1})
	}
}
