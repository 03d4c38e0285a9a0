package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/bakery"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type bakeCommand struct {
	Model string `arg:"" offers:"files" help:"A .glb or .gltf file, or the name of a built-in unit type."`

	Clip  clipName  `placeholder:"NAME|INDEX" help:"Bake only this clip."`
	Obj   fileName  `placeholder:"F.obj" help:"Write a baked pose of that clip, in the model's own units and axes."`
	At    *clipTime `placeholder:"SECONDS" help:"The time of that pose; 0 by default."`
	Sheet fileName  `placeholder:"F.png" help:"Write a contact sheet of the levels, clips and sprites."`
}

type (
	clipName string
	clipTime float64
)

func (*bakeCommand) Help() string {
	return `A battle bakes its own models. This shows what it would make of one, and needs no device.

Example:

	myriad bake Fox.glb --sheet fox.png
	myriad bake Fox.glb --clip Run --at 0.5 --obj fox.obj`
}

func (c *bakeCommand) Run(g *globals) error {
	plan := bakery.Plan{Model: c.Model, Clip: string(c.Clip), Obj: string(c.Obj), Sheet: string(c.Sheet)}
	if c.At != nil {
		plan.At = float64(*c.At)
	}
	switch {
	case c.Model == "":
		return misuse.Error{Cause: errors.New("the model's name is empty")}
	case c.At != nil && c.Obj == "":
		return misuse.Flag("--at", fmt.Sprint(plan.At), errors.New("needs --obj, to write the pose to"))
	}
	report, err := bakery.Bake(plan, g.outputs)
	if err != nil {
		return err
	}
	console.Warn(report.Warnings...)
	return g.answer(report)
}

func (n *clipName) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	*n = clipName(text)
	return err
}

func (t *clipTime) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	seconds, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(seconds) || math.IsInf(seconds, 0) || seconds < 0 {
		return fmt.Errorf("%q must be 0 or more seconds, such as 0.5", text)
	}
	*t = clipTime(seconds)
	return nil
}
