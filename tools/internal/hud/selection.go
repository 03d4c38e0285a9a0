package hud

import (
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/render"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Selection is the units and buildings that the player has chosen.
type Selection struct {
	IDs bitmap.Bitmap // with those that have died since
	// Version rises whenever the player changes it, and not when its units die.
	Version int
	// The survey is of the living, and up to some frames old. It is exact after Select and Resurvey.
	render.Survey

	// Altered is the stats of a selection of one under the effects of skills, or nil if it is under none.
	Altered *scenario.UnitType

	sight sight
}

// Share is those of a selection that are of one army.
type Share = render.Share

// Select makes some ids the selection, and waits for the device unless there are none. It keeps the bitmap.
func (g *Game) Select(ids bitmap.Bitmap) {
	g.Selection.IDs = ids
	g.Selection.Version++
	g.Resurvey()
}

// Resurvey waits for the device, and brings the selection's survey up to the present tick.
func (g *Game) Resurvey() {
	s := g.sight()
	s.survey.Drop(g)
	g.Selection.Survey, s.surveyed = g.Survey(g.Selection.IDs), g.World.Tick()
}

// HasTroops reports whether units of the player's are selected.
func (g *Game) HasTroops() bool { return g.has(false) }

// HasTown reports whether buildings of the player's are selected, and no units.
func (g *Game) HasTown() bool { return g.has(true) && !g.has(false) }

func (g *Game) has(buildings bool) bool {
	for _, share := range g.Selection.Shares {
		if army := &g.Scenario().Armies[share.Army]; g.Playing() && army.Nation == g.Nation && (army.Site != nil) == buildings {
			return true
		}
	}
	return false
}
