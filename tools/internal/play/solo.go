package play

import (
	"context"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// solo is the feed of a battle that only this window sees.
type solo struct {
	scenario *scenario.Scenario
	world    *sim.World
}

func (s *solo) Scenario() *scenario.Scenario { return s.scenario }

func (s *solo) Open(_ context.Context, d *gpu.Device, _ func()) (err error) {
	s.world, err = sim.Open(d, s.scenario)
	return err
}

func (s *solo) World() *sim.World { return s.world }

func (s *solo) Poll() ([]string, error) { return nil, nil }

func (s *solo) Step() (bool, error) { return true, s.world.Step() }

func (s *solo) State() State { return State{Over: battle.Over(s.world)} }

func (s *solo) End(*battle.Outcome) error { return nil }

func (s *solo) Close() {
	if s.world != nil {
		s.world.Close()
	}
}
