package main

import (
	"errors"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type replayCommand struct {
	File string `arg:"" offers:"files" help:"A replay, as --record writes."`

	startFlag
	Ticks *lastTick `placeholder:"N" help:"Stop at tick N, in place of the replay's last."`
	Save  fileName  `placeholder:"F" help:"Write a save of the tick at which it stops."`

	outputFlags
}

type startFlag struct {
	Start *lastTick `placeholder:"TICK" help:"Start a replay at this tick, by way of the save before it."`
}

func (*replayCommand) Help() string {
	return `It fights the battle again, checks each hash, and prints the result as 'myriad run' did. It exits with 1 if a hash differs. ` +
		`Pictures are taken through the recorded camera, if there is one.

Example:

	myriad replay battle.replay
	myriad replay battle.replay --video battle.mp4 --size 1280x720
	myriad replay battle.replay --start 900 --ticks 900 --save charge.save --shot charge.png`
}

func (c *replayCommand) Run(g *globals, line *kong.Context) error {
	setup := battle.Setup{Replay: c.File, Start: (*scenario.Tick)(c.Start), Ticks: (*scenario.Tick)(c.Ticks)}
	if c.File == "" {
		return misuse.Error{Cause: errors.New("the replay's name is empty")}
	}
	return c.fight(g, flagsOf(line), battle.Plan{Setup: setup, SaveTo: string(c.Save)})
}
