package main

import "github.com/myriad-sim/myriad/tools/internal/inspect"

type scenariosCommand struct {
	Name string `arg:"" optional:"" offers:"scenarios" help:"The built-in scenario to print."`
}

func (*scenariosCommand) Help() string {
	return `Example:

	myriad scenarios clash > battle.toml`
}

func (c *scenariosCommand) Run(g *globals) error {
	if c.Name == "" {
		return g.answer(inspect.Builtins())
	}
	source, err := inspect.Builtin(c.Name)
	if err != nil {
		return err
	}
	return g.answer(source)
}
