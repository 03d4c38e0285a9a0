// Package selecting selects units with the mouse, marks them and describes them.
package selecting

import "github.com/myriad-sim/myriad/tools/internal/hud"

type part struct{ *hud.Game }

// New implements hud.Maker.
func New(g *hud.Game) hud.Part { return &part{g} }

// Lay implements hud.Part.
func (p *part) Lay() {}
