// Package maps shows the minimap and the full map, and follows a unit.
package maps

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/hud"
	"github.com/myriad-sim/myriad/tools/internal/metric"
	"github.com/myriad-sim/myriad/tools/internal/prefs"
)

type part struct {
	*hud.Game
	size mgl64.Vec2 // of the ground, in metres
	// The full map hides the minimap, so the first serves both. A map that wraps needs up to three.
	canvases []*canvas

	mini   minimap
	full   fullMap
	chase  chase
	signal hud.Entry // the last order that was given on a map
}

// New implements hud.Maker.
func New(g *hud.Game) hud.Part {
	p := &part{Game: g, size: metric.Metres(g.Scenario().Map.Size)}
	p.canvasAt(0)
	if p.full.zoom = p.firstZoom(); g.Pilot.MapZoom == 0 {
		g.Pilot.MapZoom = p.full.zoom
	}
	if g.Pilot.Following() {
		g.Pilot.LetGo()
	}
	return p
}

// Lay implements hud.Part.
func (p *part) Lay() {
	p.Pilot.Heed(p.UI)
	p.follow()
	if p.Window != fullWindow {
		p.full.open = false
		p.layMinimap(p.Places().Map)
		return
	}
	if p.Pressed(prefs.Follow) {
		p.Window = ""
		p.toggleChase()
	}
	p.layFullMap(p.Places().Middle)
}

// Close implements hud.Closer.
func (p *part) Close() {
	for _, c := range p.canvases {
		c.Close()
	}
}

// show has the device draw a view, with dots of some boldness in points.
func (p *part) show(c *canvas, v view, boldness float64) {
	u := p.UI
	if c == nil {
		return
	}
	if c.Behind() {
		u.WakeAt(u.Now) // a paused game has no frames of its own
	}
	u.Custom(func(*gpu.Target) {
		pixel := func(points float64) int { return int(math.Round(points * u.Scale)) }
		drawn := render.MapView{
			Area:   image.Rect(pixel(v.area.X), pixel(v.area.Y), pixel(v.area.X+v.area.W), pixel(v.area.Y+v.area.H)),
			Centre: metric.Point(v.centre), Scale: v.scale / u.Scale, Bearing: v.bearing, Boldness: boldness * u.Scale,
		}
		for nation := range p.Scenario().Nations {
			if !p.Knows(scenario.NationID(nation)) {
				drawn.Hidden |= 1 << nation
			}
		}
		if c.chosen != p.Selection.Version {
			c.chosen = p.Selection.Version
			p.Fail(c.Choose(p.Selection.IDs))
		}
		p.Fail(c.Draw(drawn))
	})
}

// order does on a map what a right click does on the field.
func (p *part) order(v view) {
	if at := v.groundAt(p.UI.Cursor); p.OrderAt != nil && p.HasTroops() {
		p.OrderAt(at)
		p.signal = hud.Entry{At: &at, Tone: hud.Glad, Time: p.UI.Now}
	}
}
