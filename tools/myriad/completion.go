package main

import (
	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/completion"
)

type completionCommand struct {
	Shell string `arg:"" offers:"shells" help:"bash, zsh or fish."`
}

func (*completionCommand) Help() string {
	return `Tab then completes commands, flags, their values, built-in scenarios, scenes and files. For zsh, load it after compinit.

Example:

	source <(myriad completion bash)
	source <(myriad completion zsh)
	myriad completion fish > ~/.config/fish/completions/myriad.fish`
}

func (c *completionCommand) Run(g *globals) error {
	script, err := completion.ScriptFor(c.Shell)
	if err != nil {
		return err
	}
	return g.answer(script)
}

// completeCommand is what those scripts run.
type completeCommand struct {
	Words []string `arg:"" optional:"" help:"The command line so far, after a --. The last word is the one to finish."`
}

func (*completeCommand) Help() string {
	return `Example:

	myriad complete -- run cl`
}

func (c *completeCommand) Run(g *globals, line *kong.Context) error {
	return g.answer(completion.Complete(line.Model.Node, c.Words, offerOf))
}
