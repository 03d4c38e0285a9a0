package main

import "github.com/myriad-sim/myriad/tools/internal/device"

type devicesCommand struct{}

func (*devicesCommand) Help() string {
	return `It marks the one that a run would use.

Example:

	myriad devices --json`
}

func (*devicesCommand) Run(g *globals) error {
	listing, err := device.List((*int)(g.Device))
	if err != nil {
		return err
	}
	return g.answer(listing)
}
