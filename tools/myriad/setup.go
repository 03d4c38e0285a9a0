package main

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// setupFlags choose the battle, in any command that fights one.
type setupFlags struct {
	Scenario string `arg:"" optional:"" default:"clash" offers:"scenarios,files" help:"A scenario file or a built-in name; clash by default."`
	changeFlags
}

// changeFlags change what the scenario says.
type changeFlags struct {
	Ticks *lastTick  `placeholder:"N" help:"Stop at tick N, in place of the scenario's ticks. A second has 20."`
	Seed  *seed      `placeholder:"S" help:"Use this seed, in place of the scenario's."`
	Set   changeList `placeholder:"KEY=VALUE" help:"Change a key of the scenario, such as sky.time=18:30 or army.west.count=500. It may be repeated."`
}

// changeList grows each time that its flag is given.
type changeList struct{ changes []scenario.Change }

func (l *changeList) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	key, value, found := strings.Cut(text, "=")
	if key = strings.TrimSpace(key); !found || key == "" {
		return fmt.Errorf("%q must be a key and its value, such as sky.weather=rainy", text)
	}
	l.changes = append(l.changes, scenario.Change{Key: key, Value: value})
	return nil
}

func (f setupFlags) setup() battle.Setup { return f.setupOf(f.Scenario) }

func (f changeFlags) setupOf(name string) battle.Setup {
	return battle.Setup{Scenario: name, Ticks: (*scenario.Tick)(f.Ticks), Seed: (*uint64)(f.Seed), Changes: f.Set.changes}
}
