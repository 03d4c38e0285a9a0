package skillrank

import (
	"context"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// After the truce, spells have so long to land. Then the battle goes on only while somebody is under an effect.
const (
	landingTicks = 2 * scenario.TicksPerSecond
	glanceTicks  = 10
)

// A trial is how an arena ended.
type trial struct {
	balances []float64 // by bout: the worth of the side with the skill, less the other's
	tally    sim.SkillTally
}

// fight returns ctx's error if that ends first.
func fight(ctx context.Context, device *gpu.Device, arena *scenario.Scenario, bouts int) (trial, error) {
	world, err := sim.Open(device, arena)
	if err != nil {
		return trial{}, err
	}
	defer world.Close()
	for ticks, busy := fightTicks+landingTicks, true; busy; ticks = glanceTicks {
		if err := advance(ctx, world, ticks); err != nil {
			return trial{}, err
		}
		characters, err := world.Characters()
		if err != nil {
			return trial{}, err
		}
		busy = slices.ContainsFunc(characters, func(c sim.Character) bool { return len(c.Effects) > 0 })
	}
	units, err := world.Units()
	if err != nil {
		return trial{}, err
	}
	t := trial{balances: make([]float64, bouts)}
	for _, unit := range units {
		worth := worthOf(unit.Health)
		if arena.Armies[unit.Army].Nation != 0 {
			worth = -worth
		}
		t.balances[boutOf(unit.Army)] += worth
	}
	tallies, err := world.SkillTallies()
	if err == nil {
		t.tally = tallies[triedID]
	}
	return t, err
}

func advance(ctx context.Context, world *sim.World, ticks int) error {
	for range ticks {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := world.Step(); err != nil {
			return err
		}
	}
	return nil
}
