package doctor

import (
	_ "embed"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

//go:embed trial.toml
var trial []byte

// trialHash is what 'myriad run trial.toml' gives. A test fails once a change to the engine has moved it.
const trialHash = "5ba1ff6e2cb5be83"

func fightTrial(d *gpu.Device) (sim.Result, error) {
	s, err := scenario.Parse("trial.toml", trial)
	if err != nil {
		return sim.Result{}, err
	}
	world, err := sim.Open(d, s)
	if err != nil {
		return sim.Result{}, err
	}
	defer world.Close()
	for world.Tick() < s.Ticks {
		if err := world.Step(); err != nil {
			return sim.Result{}, err
		}
	}
	return world.Result()
}
