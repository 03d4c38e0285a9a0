package main

import (
	"github.com/myriad-sim/myriad/tools/internal/sources"
)

type shadersCommand struct {
	Folder string `arg:"" name:"dir" offers:"folders" help:"The folder to write them to. It is made if need be."`
}

func (*shadersCommand) Help() string {
	return `It adds the files that the folder lacks, and never changes one that is there.

Example:

	myriad shaders mine
	myriad play --shaders mine`
}

func (c *shadersCommand) Run(g *globals) error {
	g.signals.Watch() // a first Ctrl-C lets it finish, which leaves no empty folders
	written, err := sources.Write(c.Folder, g.outputs)
	if err != nil {
		return err
	}
	return g.answer(written)
}
