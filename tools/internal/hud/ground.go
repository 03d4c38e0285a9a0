package hud

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/tools/internal/ui"
)

// GroundAt returns the point of the map that is nearest to what a point of the screen shows. It reports false for the sky.
func (g *Game) GroundAt(at ui.Point) (p navmesh.Point, ok bool) {
	x, y := g.UI.PixelOf(at)
	if !g.Scenario().Map.HasRelief() {
		p, ok = g.Pilot.Camera().Ground(g.Size, x, y)
	} else {
		p, ok = render.Heights(g.World.SceneryHeightAt).Ground(g.Pilot.Camera(), g.Size, x, y)
	}
	return g.OnMap(p), ok
}

// OnMap returns the nearest point that is.
func (g *Game) OnMap(p navmesh.Point) navmesh.Point {
	size := g.Scenario().Map.Size
	return navmesh.Point{X: min(max(p.X, 0), size.X-1), Y: min(max(p.Y, 0), size.Y-1)}
}

// ScreenAbove is ScreenAt for a point at some height over the ground.
func (g *Game) ScreenAbove(p navmesh.Point, height navmesh.Length) (ui.Point, bool) {
	c := g.Pilot.Camera()
	if p == c.Target { // whose own height must stay as it is
		p.X++
	}
	raised := func(at navmesh.Point) navmesh.Length {
		if at == p {
			return g.World.SceneryHeightAt(at) + height
		}
		return g.World.SceneryHeightAt(at)
	}
	x, y, ok := render.Heights(raised).Project(c, g.Size, p)
	return g.UI.PointOf(x, y), ok
}

// ScreenAt returns where a point of the ground shows. It reports false for one behind the camera.
func (g *Game) ScreenAt(p navmesh.Point) (ui.Point, bool) {
	x, y, ok := render.Heights(g.World.SceneryHeightAt).Project(g.Pilot.Camera(), g.Size, p)
	return g.UI.PointOf(x, y), ok
}
