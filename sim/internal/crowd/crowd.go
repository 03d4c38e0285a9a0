// Package crowd moves units: along their courses, around each other and clear of walls.
package crowd

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
)

// Crowd is the passes of movement.
type Crowd struct {
	store                      *units.Store
	sight, steer, avoid, walls *gpu.Program
	glance, aim                *gpu.Program
	hemmed                     *pass.Roll
	trade, swap                *gpu.Program
	tradeClaims                *gpu.Buffer
}

// New adds them to a set that holds the units, their orders, the ground and the neighbour grid.
func New(set *gpu.Set, store *units.Store) *Crowd {
	pass.Lend(set, "strides", "partners")
	hemmed := pass.NewRoll(set, "hemmedRoll")
	return &Crowd{
		hemmed:      hemmed,
		tradeClaims: pass.Lend(set, "ranks", "tradeClaims", "hemmed"),
		glance:      pass.New(set, "glance"),
		aim:         pass.New(set, "aim"),
		trade:       pass.New(set, "trade"),
		swap:        pass.New(set, "swap"),
		store:       store,
		sight:       pass.New(set, "sight"),
		steer:       pass.New(set, "steer"),
		avoid:       hemmed.Pass("avoid"),
		walls:       hemmed.Pass("walls"),
	}
}

// Wipe readies it for a tick.
func (c *Crowd) Wipe() { c.hemmed.Clear() }

// Steer decides where each unit would go if it were alone, and counts it for the grid.
// A quicker pair of passes serves when there is nothing to go round.
func (c *Crowd) Steer(allClear bool) {
	sight, steer := c.sight, c.steer
	if allClear {
		sight, steer = c.glance, c.aim
	}
	sight.Dispatch(c.store.InTurn(twin.SightPeriod), nil)
	steer.Dispatch(c.store.Slots, nil)
}

// Trade lets neighbours swap the places that an order gave them. It reads the grid,
// and borrows the memory of the strides, so it comes before Move.
func (c *Crowd) Trade() {
	c.tradeClaims.Fill(0)
	c.trade.Dispatch(c.store.InTurn(twin.TradePeriod), nil)
	c.swap.Dispatch(c.store.InTurn(twin.TradePeriod), nil)
}

// Move takes each unit as far that way as its neighbours and the walls allow.
func (c *Crowd) Move() {
	c.avoid.Dispatch(c.store.Slots, nil)
	c.hemmed.Call(c.walls)
}
