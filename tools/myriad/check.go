package main

import "github.com/myriad-sim/myriad/tools/internal/inspect"

type checkCommand struct {
	Files []string `arg:"" name:"file" help:"Scenario files or built-in names."`
}

func (*checkCommand) Help() string {
	return `It reads each scenario with its map and rosters, places its armies, and reports the faults of all together. ` +
		`It needs no device; with --device it also checks that the scenario fits on that one.

Example:

	myriad check battle.toml siege.toml`
}

func (c *checkCommand) Run(g *globals) error {
	checked, err := inspect.Check(c.Files, (*int)(g.Device))
	if err != nil {
		return err
	}
	if err := g.answer(checked); err != nil || len(checked.Faults) == 0 {
		return err
	}
	return checked.Faults
}
