package main

import (
	"errors"
	"image"
	"os"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/interrupt"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

type runCommand struct {
	Scenario string `arg:"" optional:"" default:"clash" help:"A scenario file or a built-in name; clash by default."`

	Ticks      *lastTick   `placeholder:"N" help:"Stop at tick N, in place of the scenario's ticks. A second has 20."`
	Seed       *seed       `placeholder:"S" help:"Use this seed, in place of the scenario's."`
	Tracks     fileName    `placeholder:"F.csv" help:"Write the living units at ticks 0, K, 2K and so on."`
	Casualties fileName    `placeholder:"F.csv" help:"Write each army's losses at those ticks and at the last."`
	Every      period      `placeholder:"K" default:"20" help:"Ticks between the rows of --tracks and --casualties; 20 by default."`
	Shot       fileName    `placeholder:"F.png" help:"Write a picture of the last tick."`
	Size       pictureSize `placeholder:"WxH" default:"1920x1080" help:"The picture's size; 1920x1080 by default."`
	View       *mapView    `placeholder:"X0,Y0,X1,Y1" help:"The ground that the picture shows, in metres; the whole battle by default."`
	Profile    bool        `help:"Time each pass, leaving out the first 10 ticks. It slows the run."`
}

func (*runCommand) Help() string {
	return `The run ends at its last tick, or once it is decided. Ctrl-C ends it early, with its result and files so far.

Example:

	myriad run battle.toml --seed 7 --tracks tracks.csv --every 100 --shot battle.png`
}

func (c *runCommand) Run(g *globals) error {
	outputs := &outfile.Set{StdoutIsTaken: g.JSON}
	defer outputs.Discard()
	prepared, err := battle.Prepare(battle.Plan{
		Scenario: c.Scenario, Ticks: (*scenario.Tick)(c.Ticks), Seed: (*uint64)(c.Seed), Device: (*int)(g.Device), Profile: c.Profile,
		Tracks: string(c.Tracks), Casualties: string(c.Casualties), Every: scenario.Tick(c.Every),
		Shot: string(c.Shot), Size: image.Point(c.Size), View: (*navmesh.Rect)(c.View),
	}, outputs)
	if err != nil {
		return err
	}
	outcome, err := prepared.Fight(interrupt.Watch(func() {
		outputs.Discard()
		os.Exit(g.fail(errors.New("interrupted again; no file was replaced")))
	}))
	if err != nil {
		return err
	}
	for _, warning := range outcome.Warnings {
		console.Tell("warning: " + warning)
	}
	if outputs.UsesStdout() {
		return console.Print(os.Stderr, outcome, false)
	}
	return g.answer(outcome)
}
