package render

import (
	"cmp"
	"fmt"
	"image/color"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Ghost is a likeness of a building or a unit that is not in the world.
type Ghost struct {
	Type   scenario.TypeID
	At     navmesh.Point
	Facing scenario.Bearing
	Tint   color.NRGBA // whose alpha is its opacity
}

// DrawGhost adds one to the last frame, behind whatever stands before it.
func (r *Renderer) DrawGhost(g Ghost) error {
	if types := len(r.world.Scenario().Types); g.Type < 0 || int(g.Type) >= types {
		return fmt.Errorf("no type has the id %d; ids count from 0, and the scenario has %d", g.Type, types)
	}
	const east = 90
	params := twin.GhostParams{Position: [2]int32{int32(g.At.X), int32(g.At.Y)}}
	for i, channel := range [...]uint8{g.Tint.R, g.Tint.G, g.Tint.B, g.Tint.A} {
		params.Tint[i] = float32(channel) / 255
	}
	r.figures.DrawGhost(r.set, r.target, g.Type, float64(g.Facing-east)/360, params)
	return cmp.Or(r.set.Err(), r.world.Device().Err())
}
