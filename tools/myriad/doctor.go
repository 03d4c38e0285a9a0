package main

import (
	"cmp"
	"os"

	"github.com/myriad-sim/myriad/tools/internal/doctor"
)

type doctorCommand struct{}

func (*doctorCommand) Help() string {
	return `It fights a small battle on each device of both back ends, or on those that --backend and --device name. ` +
		`It exits with 1 if none can run it, or if one fails or gives the wrong hash.

Example:

	myriad doctor
	myriad doctor --backend vulkan --json`
}

func (*doctorCommand) Run(g *globals) error {
	if g.Device.all() {
		g.Device = nil
	}
	choice, err := g.choice()
	if err != nil {
		return err
	}
	program, err := os.Executable()
	if err != nil {
		return err
	}
	plan := doctor.Plan{Backend: choice.Backend, Index: choice.Index, Command: []string{program, "doctor-probe"}}
	if g.Shaders != "" {
		plan.Command = append(plan.Command, "--shaders", string(g.Shaders))
	}
	report, err := doctor.Examine(g.signals.Watch(), plan)
	if err != nil {
		return err
	}
	return cmp.Or(g.answer(report), report.Failure())
}

// probeCommand is what doctor runs, so that it outlives a driver that crashes.
type probeCommand struct {
	Probe doctor.Probe `arg:"" help:"list, trial or window."`
}

func (*probeCommand) Help() string {
	return `Example:

	myriad doctor-probe trial --backend gl --device 0 --json`
}

func (c *probeCommand) Run(g *globals) error {
	choice, err := g.choice()
	if err != nil {
		return err
	}
	answer, err := c.Probe.Answer(choice)
	if err != nil {
		return err
	}
	return g.answer(answer)
}
