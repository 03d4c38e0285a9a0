package main

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/rulesheet"
)

type rulesCommand struct {
	Scenario string `arg:"" optional:"" offers:"scenarios,files" help:"A scenario file or a built-in name; by default only the built-in types."`

	Unit    string   `placeholder:"NAME" help:"The type to print. Without it, the types, technologies, triggers, resources, research and skills are listed."`
	With    []string `placeholder:"TECH" help:"Switch these technologies on."`
	Nation  string   `placeholder:"NAME" help:"Also switch on that nation's."`
	Level   *float64 `placeholder:"N" help:"Print it as it is once it has risen to this level."`
	Explain bool     `help:"Show each layer that changed a field, and where it is written."`
}

func (*rulesCommand) Help() string {
	return `Example:

	myriad rules --unit knight --level 3
	myriad rules kingdoms
	myriad rules battle.toml --unit hero --with veteran,blessed --explain`
}

func (c *rulesCommand) Run(g *globals, line *kong.Context) error {
	if err := flagsOf(line).onlyWith([]string{"--unit"}, "--with", "--nation", "--level", "--explain"); err != nil {
		return err
	}
	with := slices.DeleteFunc(c.With, func(name string) bool { return strings.TrimSpace(name) == "" })
	answer, err := rulesheet.Answer(rulesheet.Question{Scenario: c.Scenario, Unit: c.Unit, Nation: c.Nation, With: with, Level: c.Level, Explain: c.Explain})
	if err != nil {
		return err
	}
	return g.answer(answer)
}
