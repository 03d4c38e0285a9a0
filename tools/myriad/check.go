package main

import (
	"fmt"
	"image"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/inspect"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type checkCommand struct {
	Files []string `arg:"" name:"file" offers:"scenarios,files" help:"Scenario files, built-in names, saves or replays."`

	Shot fileName    `placeholder:"F.png" help:"Draw one scenario's deployment from above, with its armies labelled and its orders as arrows."`
	Size pictureSize `placeholder:"WxH" default:"1920x1080" help:"The picture's size; 1920x1080 by default."`
}

func (*checkCommand) Help() string {
	return `It reads each scenario with its map, rosters and models, places its armies, and reports the faults of all together. ` +
		`It needs no device, but to draw; with --backend or --device it also checks that the scenario fits on that one. ` +
		`Of a save or a replay it reads every section.

Example:

	myriad check battle.toml siege.toml battle.save
	myriad check battle.toml --shot deployment.png`
}

func (c *checkCommand) Run(g *globals, line *kong.Context) error {
	console.Warn(flagsOf(line).idleSize("--shot")...)
	if c.Shot != "" && len(c.Files) > 1 {
		return misuse.Flag("--shot", string(c.Shot), fmt.Errorf("draws one scenario, not %d", len(c.Files)))
	}
	choice, err := g.choice()
	if err != nil {
		return err
	}
	choice.Draws = c.Shot != ""
	if err := choice.Refusal(); err != nil {
		return err
	}
	checked, err := inspect.Check(c.Files, choice)
	if err != nil {
		return err
	}
	if c.Shot != "" && len(checked.Faults) == 0 {
		if err := checked.Shoot(string(c.Shot), image.Point(c.Size), choice, g.outputs); err != nil {
			return err
		}
	}
	for _, verdict := range checked.Files {
		console.Warn(verdict.Warnings...)
	}
	if err := g.answer(checked); err != nil || len(checked.Faults) == 0 {
		return err
	}
	return checked.Faults
}
