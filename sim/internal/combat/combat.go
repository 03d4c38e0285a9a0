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
	roll                         *pass.Roll
	search, melee, blow, wound   *gpu.Program
}

// New adds them to a set that holds the units, their orders, the ground, the neighbour grid and the tables of tactics.
func New(set *gpu.Set, store *units.Store, buildings bool) *Combat {
	c := &Combat{
		store:        store,
		roll:         pass.NewRoll(set, "strikerRoll"),
		claims:       set.Buffer("claims", 4*store.Slots),
		wounds:       set.Buffer("wounds", twin.SizeOfWounds*store.Slots),
		nextFighters: pass.Zeroed(set, "nextFighters", twin.SizeOfFighter*store.Slots),
	}
	pass.Zeroed(set, "choices", 4*store.Slots)
	pass.Lend(set, "ranks", "strikers")
	melee := "melee"
	if buildings {
		melee = "storm"
	}
	c.search, c.wound = pass.New(set, "search"), pass.New(set, "wound")
	c.melee, c.blow = c.roll.Pass(melee), c.roll.Pass("blow")
	return c
}

// Wipe forgets the last tick's claims, blows and wounds.
func (c *Combat) Wipe() {
	c.claims.Fill(0)
	c.wounds.Fill(0)
	c.roll.Clear()
}

// Search lets the units whose turn it is claim a target. It reads the grid, so it comes before they move.
func (c *Combat) Search() { c.search.Dispatch(c.store.InTurn(twin.SearchPeriod), nil) }

// Fight settles the claims, and deals the blows.
func (c *Combat) Fight() {
	c.melee.Dispatch(c.store.Slots, nil)
	c.store.Fighters.Swap(c.nextFighters)
	c.roll.Call(c.blow)
}

// Wound settles all the harm of a tick at once.
func (c *Combat) Wound() { c.wound.Dispatch(c.store.Slots, nil) }
