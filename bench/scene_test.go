package bench

import (
	"testing"

	"github.com/myriad-sim/myriad/bench/internal/scene"
	"github.com/myriad-sim/myriad/sim"
)

func TestMostOfTheMeleeSceneIsFighting(t *testing.T) {
	world := openWorld(t, openDevice(t), write(t, scene.Melee, 3000))
	for range 3 {
		run(t, world, warmUp)
		if share := shareIn(t, world, sim.Attacking); share < 0.5 {
			t.Errorf("tick %d: %.0f%% are fighting, want at least half", world.Tick(), 100*share)
		}
	}
}

func TestATickAllocatesNothing(t *testing.T) {
	device := openDevice(t)
	for _, s := range scenes {
		world := openWorld(t, device, write(t, s.write, 2000))
		run(t, world, 2*warmUp)
		if allocations := testing.AllocsPerRun(1, func() { run(t, world, warmUp) }); allocations != 0 {
			t.Errorf("%s: %v allocations in %d ticks", s.name, allocations, warmUp)
		}
	}
}
