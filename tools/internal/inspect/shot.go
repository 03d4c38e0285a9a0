package inspect

import (
	"fmt"
	"image"
	"image/png"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/deployment"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
	"github.com/myriad-sim/myriad/tools/internal/picture"
)

// Shoot writes the deployment of the one scenario that was checked, which must be valid. It adds
// the file to outputs, which the caller discards in the end.
func (c *Checked) Shoot(name string, size image.Point, choice device.Choice, outputs *outfile.Set) error {
	verdict := &c.Files[0]
	if verdict.Stored != nil {
		return misuse.Flag("--shot", name, fmt.Errorf("draws a scenario's deployment, and %s is a %s; 'myriad run --load' and 'myriad replay' take pictures of those", verdict.File, verdict.Kind))
	}
	outputs.Inputs = verdict.origin.Files
	file, err := outputs.Create("--shot", name)
	if err != nil {
		return err
	}
	d, err := device.Open(choice)
	if err != nil {
		return err
	}
	defer d.Close()
	world, err := sim.Open(d, verdict.origin.Scenario)
	if err != nil {
		return err
	}
	defer world.Close()
	drawn, warnings, err := deployment.Draw(world, size)
	if err != nil {
		return err
	}
	verdict.Warnings = append(verdict.Warnings, console.Untold(warnings, verdict.Warnings)...)
	if err := png.Encode(file, drawn); err != nil {
		return err
	}
	c.Shot = picture.Describe(name, size)
	return outputs.Commit()
}
