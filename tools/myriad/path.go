package main

import (
	"image"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/paths"
)

type pathCommand struct {
	Scenario string `arg:"" optional:"" offers:"scenarios,files" help:"A scenario file or a built-in name, for its map."`

	Map    fileName    `placeholder:"F.map" help:"A Moving AI map, in place of a scenario."`
	Scen   fileName    `placeholder:"F.scen" help:"A Moving AI list of starts and goals, in cells."`
	From   *mapPoint   `placeholder:"X,Y" help:"The start of one route, in metres, in place of --scen."`
	To     *mapPoint   `placeholder:"X,Y" help:"Its goal."`
	Radius *radius     `placeholder:"R" help:"The walker's radius, in metres; 0 by default."`
	Unit   string      `placeholder:"NAME" help:"Walk as a type that one of the scenario's armies uses."`
	Shot   fileName    `placeholder:"F.png" help:"Write a picture of the map."`
	Size   pictureSize `placeholder:"WxH" default:"1024x1024" help:"The most that the picture measures; 1024x1024 by default."`
	Layers []string    `placeholder:"A,B" default:"costs,field,routes" offers:"layers" help:"What it shows, of costs, regions, field and routes; all but regions by default."`
}

func (*pathCommand) Help() string {
	return `Each route is a point that walks down a flow field, solved on the device as in a battle.

Example:

	myriad path --map Berlin.map --scen Berlin.map.scen --shot routes.png`
}

func (c *pathCommand) Run(g *globals) error {
	choice, err := g.choice()
	if err != nil {
		return err
	}
	traced, err := paths.Trace(paths.Plan{
		Scenario: c.Scenario, Map: string(c.Map), Scen: string(c.Scen), From: (*navmesh.Point)(c.From), To: (*navmesh.Point)(c.To),
		Radius: (*navmesh.Length)(c.Radius), Unit: c.Unit, Device: choice,
		Shot: string(c.Shot), Size: image.Point(c.Size), Layers: c.Layers,
	}, g.outputs)
	if err != nil {
		return err
	}
	console.Warn(traced.Warnings...)
	return g.answer(traced)
}
