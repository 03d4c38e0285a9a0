package particles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render/internal/stages"
	"github.com/myriad-sim/myriad/render/internal/twin"
)

// blots is a list of sprites on the picture, with its two draws.
type blots struct {
	commands      *gpu.Buffer
	quads, points *gpu.Program
	style         gpu.Style
}

func newBlots(set *gpu.Set, name, commands string, room int, paint string, style gpu.Style) blots {
	list := gpu.Buffers{"blots": set.Buffer(name, max(room, 1)*twin.SizeOfBlot)}
	return blots{
		commands: set.Table(commands, make([]byte, 2*twin.SizeOfCommand)), style: style,
		quads: stages.AddWith(set, list, "cloud.vert", paint), points: stages.AddWith(set, list, "mote.vert", paint),
	}
}

// draw paints the large first, so that sparks and flames show through smoke.
func (b blots) draw(target *gpu.Target, atlas []*gpu.Texture) {
	target.Draw(gpu.Draw{Program: b.quads, Style: b.style, Textures: atlas, Commands: b.commands, First: twin.QuadBlots, Count: 1})
	target.Draw(gpu.Draw{Program: b.points, Style: b.style, Points: true, Textures: atlas, Commands: b.commands, First: twin.PointBlots, Count: 1})
}
