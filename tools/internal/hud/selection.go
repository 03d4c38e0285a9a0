package hud

import (
	"github.com/kelindar/bitmap"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Selection is the units and buildings that the player has chosen.
type Selection struct {
	IDs bitmap.Bitmap
	// Version rises whenever the player changes it, and not when its units die.
	Version int
	// These are of the living, and up to some frames old. They are exact after Select.
	Shares []Share
	Centre navmesh.Point
}

// Share is those of a selection that are of one army.
type Share struct {
	Army   scenario.ArmyID
	Count  int
	Health float64 // their mean share of their whole
}

// Select makes some ids the selection. It keeps the bitmap.
func (g *Game) Select(ids bitmap.Bitmap) {
	g.Selection = Selection{IDs: ids, Version: g.Selection.Version + 1}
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
