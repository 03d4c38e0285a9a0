package main

import (
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// setupFlags choose the battle, in any command that fights one.
type setupFlags struct {
	Scenario string `arg:"" optional:"" default:"clash" help:"A scenario file or a built-in name; clash by default."`
	changeFlags
}

// changeFlags change what the scenario says.
type changeFlags struct {
	Ticks *lastTick `placeholder:"N" help:"Stop at tick N, in place of the scenario's ticks. A second has 20."`
	Seed  *seed     `placeholder:"S" help:"Use this seed, in place of the scenario's."`
}

func (f setupFlags) setup() battle.Setup { return f.setupOf(f.Scenario) }

func (f changeFlags) setupOf(name string) battle.Setup {
	return battle.Setup{Scenario: name, Ticks: (*scenario.Tick)(f.Ticks), Seed: (*uint64)(f.Seed)}
}
