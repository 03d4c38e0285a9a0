// Package selecting lets the player choose units, and shows which are chosen.
package selecting

import "github.com/myriad-sim/myriad/tools/internal/hud"

type part struct{ *hud.Game }

// New returns the part.
func New(g *hud.Game) hud.Part { return &part{g} }

func (p *part) Lay() { p.Heed() }

func (p *part) Paint() { p.Watch() }
