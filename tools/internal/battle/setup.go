package battle

import "github.com/myriad-sim/myriad/sim/scenario"

// Setup is the battle to fight, with a window or without. Nil fields keep the scenario's own.
type Setup struct {
	Scenario string // a file or a built-in name
	// Save or Replay is a file to open in its place.
	Save, Replay string
	Start        *scenario.Tick // of a replay, if not its first
	Ticks        *scenario.Tick
	Seed         *uint64
	Changes      []scenario.Change // made before those
}

// Load reads the scenario, and makes the changes.
func (u Setup) Load() (*scenario.Scenario, error) {
	u.Save, u.Replay = "", ""
	o, err := u.Read()
	if err != nil {
		return nil, err
	}
	return o.Scenario, nil
}

// Recognised returns the setup with its Scenario taken for a save or a replay, if it is one.
func (u Setup) Recognised() Setup {
	switch kindOf(u.Scenario) {
	case saveKind:
		u.Scenario, u.Save = "", u.Scenario
	case replayKind:
		u.Scenario, u.Replay = "", u.Scenario
	}
	return u
}

// Kind names what it opens: a scenario, a save or a replay.
func (u Setup) Kind() string {
	switch {
	case u.Save != "":
		return saveKind.name
	case u.Replay != "":
		return replayKind.name
	}
	return scenarioKind.name
}
