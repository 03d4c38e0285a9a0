package figures

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// Counts are the units of a frame, by how they were drawn.
type Counts struct {
	Meshes          [bake.MostLevels]int // the most detailed first
	Sprites, Specks int
	Triangles       int // of the meshes and their shadows
}

// Count queues a copy of the last frame's draws. Its result waits for that.
func (p *Painter) Count() (result func() (Counts, error)) {
	p.counted.Start(p.commands)
	return func() (Counts, error) {
		commands := make([]twin.Command, len(p.noDraws))
		if err := p.counted.Await(gpu.Bytes(commands)); err != nil {
			return Counts{}, err
		}
		counts := Counts{Sprites: int(commands[twin.Sprites].Count), Specks: int(commands[twin.Specks].Count)}
		for i, command := range commands[twin.FirstMesh:] {
			if counts.Triangles += int(command.Instances) * int(command.Count) / 3; i < len(p.levels) {
				counts.Meshes[p.levels[i]] += int(command.Instances)
			}
		}
		return counts, nil
	}
}
