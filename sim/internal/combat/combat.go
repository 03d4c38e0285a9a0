// Package combat runs melee, in five phases: search, approach, attack, death and sinking.
package combat

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
)

// Combat is the passes of melee.
type Combat struct {
	store                        *units.Store
	claims, wounds, nextFighters *gpu.Buffer
	roll                         *Roll
	search, melee, blow, wound   *gpu.Program
}

// New adds them to a set that holds the units, their orders, the ground, the neighbour grid and the tables of tactics.
func New(set *gpu.Set, store *units.Store) *Combat {
	c := &Combat{
		store:        store,
		roll:         NewRoll(set, "strikerRoll"),
		claims:       set.Buffer("claims", 4*store.Slots),
		wounds:       set.Buffer("wounds", twin.SizeOfWounds*store.Slots),
		nextFighters: set.Buffer("nextFighters", twin.SizeOfFighter*store.Slots),
	}
	c.nextFighters.Fill(0)
	set.Buffer("choices", 4*store.Slots).Fill(0)
	set.Buffer("strikers", 4*store.Slots)
	c.search, c.wound = pass.New(set, "search"), pass.New(set, "wound")
	c.melee, c.blow = c.roll.Pass(set, "melee"), c.roll.Pass(set, "blow")
	return c
}

// Search wipes the last tick's wounds, and lets the units whose turn it is claim a target. It reads the grid, so it comes before they move.
func (c *Combat) Search() {
	c.claims.Fill(0)
	c.wounds.Fill(0)
	c.search.Dispatch(c.store.InTurn(twin.SearchPeriod), nil)
}

// Fight settles the claims, and deals the blows.
func (c *Combat) Fight() {
	c.roll.Clear()
	c.melee.Dispatch(c.store.Slots, nil)
	c.store.Fighters.Swap(c.nextFighters)
	c.roll.Dispatch(c.blow)
}

// Wound settles all the harm of a tick at once.
func (c *Combat) Wound() { c.wound.Dispatch(c.store.Slots, nil) }
