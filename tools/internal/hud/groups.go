package hud

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Address returns how an order names a group that the device numbers so: each army's own come first, and then
// the named ones. It reports false for the rest, such as crews of workers, which take no orders.
func (g *Game) Address(number int) (scenario.ArmyID, scenario.GroupID, bool) {
	armies := len(g.Scenario().Armies)
	if number < armies {
		return scenario.ArmyID(number), 0, number >= 0
	}
	return 0, scenario.GroupID(number - armies + 1), number < armies+scenario.MaxGroups
}

// Posting returns what such a group has been told.
func (g *Game) Posting(number int) sim.Posting {
	army, group, _ := g.Address(number)
	return g.World.Posting(army, group)
}

// IsFormation reports whether such a group has a shape, so that a click on one of its units takes them all.
func (g *Game) IsFormation(number int) bool {
	return g.Posting(number).Formation.Shape > scenario.Loose
}
