// Package maps shows the minimap and the full map, and follows a unit.
package maps

import "github.com/myriad-sim/myriad/tools/internal/hud"

type part struct{ *hud.Game }

// New implements hud.Maker.
func New(g *hud.Game) hud.Part { return &part{g} }

// Lay implements hud.Part.
func (p *part) Lay() { p.Pilot.Heed(p.UI) }
