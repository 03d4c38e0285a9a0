package main

import (
	"errors"
	"image"

	"github.com/myriad-sim/myriad/tools/internal/atlas"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type provincesCommand struct {
	Image string `arg:"" offers:"scenarios,files" help:"A PNG or BMP file in which each colour is a province, or a scenario that has provinces."`

	Table fileName    `placeholder:"F.csv" help:"Their names, types, owners, yields and roads, by colour."`
	Wrap  bool        `help:"Join the right edge to the left."`
	Obj   fileName    `placeholder:"F.obj" help:"Write their meshes and borders."`
	Shot  fileName    `placeholder:"F.png" help:"Write a picture with borders, roads and labels."`
	Size  pictureSize `placeholder:"WxH" default:"1920x1920" help:"The most that the picture measures; 1920x1920 by default."`
}

func (*provincesCommand) Help() string {
	return `Provinces that share an edge are neighbours, and a label lies as far as it can from any border. It needs no device.

Example:

	myriad provinces provinces.bmp --table definition.csv --wrap --obj world.obj --shot world.png
	myriad provinces campaign --shot campaign.png`
}

func (c *provincesCommand) Run(g *globals) error {
	if c.Image == "" {
		return misuse.Error{Cause: errors.New("the image's name is empty")}
	}
	report, err := atlas.Survey(atlas.Plan{
		Source: c.Image, Table: string(c.Table), Wraps: c.Wrap, Obj: string(c.Obj), Shot: string(c.Shot), Size: image.Point(c.Size),
	}, g.outputs)
	if err != nil {
		return err
	}
	console.Warn(report.Warnings...)
	return g.answer(report)
}
