package main

import "github.com/myriad-sim/myriad/tools/internal/device"

type devicesCommand struct{}

func (*devicesCommand) Help() string {
	return `It lists those of both back ends, each numbered from 0, and marks the one that a run with no picture would use.

Example:

	myriad devices --json`
}

func (*devicesCommand) Run(g *globals) error {
	choice, err := g.choice()
	if err != nil {
		return err
	}
	listing, err := device.List(choice)
	if err != nil {
		return err
	}
	return g.answer(listing)
}
