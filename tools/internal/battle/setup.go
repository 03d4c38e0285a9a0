package battle

import "github.com/myriad-sim/myriad/sim/scenario"

// Setup is the battle to fight, with a window or without. Nil fields keep the scenario's own.
type Setup struct {
	Scenario string // a file or a built-in name
	Ticks    *scenario.Tick
	Seed     *uint64
}

// Load reads the scenario, and makes the changes.
func (u Setup) Load() (*scenario.Scenario, error) {
	s, err := scenario.Load(u.Scenario)
	if err != nil {
		return nil, err
	}
	if u.Ticks != nil {
		s.Ticks = *u.Ticks
	}
	if u.Seed != nil {
		s.Seed = *u.Seed
	}
	return s, nil
}
