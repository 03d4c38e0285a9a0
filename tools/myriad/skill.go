package main

import (
	"errors"
	"image"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/skillrank"
	"github.com/myriad-sim/myriad/tools/internal/skillroll"
	"github.com/myriad-sim/myriad/tools/internal/skillstage"
)

type skillCommand struct {
	Scenario string `arg:"" optional:"" offers:"scenarios,files" help:"A scenario file or a built-in name, for its ranges and skills; by default only the built-in ranges."`

	Seed   *seed      `placeholder:"S" help:"The first skill's seed; by default 1, or that of the skill that --ranges names."`
	Count  skillCount `placeholder:"N" help:"Roll the seeds S, S+1 and so on, up to 10,000 of them."`
	Seeds  seedList   `placeholder:"LIST" help:"Seeds and ranges of them, such as 1-100,250, in place of those two."`
	Ranges plainText  `placeholder:"NAME" help:"Draw from random (the default), projectile, area, or one of the scenario's skill_range or skill tables."`
	Set    changeList `placeholder:"KEY=VALUE" help:"Pin a parameter, or give it a range, such as trail=circular or range=[10,20]. It may be repeated."`
	TOML   fileName   `name:"toml" placeholder:"F" help:"Write each skill as a table for a scenario, with everything pinned; - for standard output."`

	Rank  bool      `help:"Fight a standard battle with each, rank them by effect per mana, and flag the useless and the overpowering."`
	Bouts boutCount `placeholder:"N" default:"24" help:"Fight it so many times for each, from 8 to 400; 24 by default. Four times as many halve the noise."`

	showFlags `group:"Pictures and film:"`
}

type showFlags struct {
	Sheet   fileName    `placeholder:"F.png" help:"Write a contact sheet: a long exposure of each skill, or the moments of a single one."`
	Video   fileName    `placeholder:"F" help:"Write a film of each in turn, such as F.mp4, F.webm or F.gif, through ffmpeg; or PNGs, to a name that ends in a slash."`
	Size    pictureSize `placeholder:"WxH" default:"1920x1080" help:"Their size; 1920x1080 by default."`
	Casters casterCount `placeholder:"N" default:"1" help:"How many cast together, up to 200; 1 by default."`
	qualityFlags
	FPS   frameRate `placeholder:"N" default:"30" help:"Frames in a second of film; 30 by default."`
	Speed speedUp   `placeholder:"X" default:"1" help:"Seconds of battle in a second of film, such as 0.25; 1 by default."`
}

type (
	skillCount  int
	casterCount int
	boutCount   int
)

func (c *skillCount) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, c, 1, skillroll.MaxSkills)
}

func (c *casterCount) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, c, 1, skillstage.MaxCasters)
}

func (c *boutCount) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, c, skillrank.FewestBouts, skillrank.MostBouts)
}

func (*skillCommand) Help() string {
	return `One seed makes one skill, the same on every machine. Printing and --toml need no device.

Example:

	myriad skill --seed 7
	myriad skill --seed 1 --count 24 --sheet skills.png
	myriad skill --seed 7 --ranges area --set trail=circular --toml storm.toml --video storm.mp4
	myriad skill wizards --ranges storms
	myriad skill --rank --seeds 1-100`
}

func (c *skillCommand) Run(g *globals, line *kong.Context) error {
	given := flagsOf(line)
	if err := errors.Join(
		given.onlyWith([]string{"--sheet", "--video"}, "--casters", "--samples", "--vertex-budget"),
		given.onlyWith([]string{"--video"}, "--fps", "--speed"),
		given.onlyWith([]string{"--rank"}, "--bouts"),
		given.notBoth("--seeds", "--seed"), given.notBoth("--seeds", "--count"),
	); err != nil {
		return err
	}
	plan, err := c.plan(g)
	if err != nil {
		return err
	}
	job, err := skillroll.Prepare(plan, g.outputs)
	if err != nil {
		return err
	}
	job.Warnings = append(job.Warnings, given.idleSize("--sheet", "--video")...)
	console.Warn(job.Warnings...)
	answer, err := job.Do(g.signals.Watch())
	if err != nil {
		return err
	}
	console.Warn(answer.Warnings[len(job.Warnings):]...)
	answer.Warnings = append(answer.Warnings, device.ShaderWarnings(plan.Device.Shaders)...) // which choice has told
	return g.answer(answer)
}

func (c *skillCommand) plan(g *globals) (plan skillroll.Plan, err error) {
	plan = skillroll.Plan{
		Scenario: c.Scenario, Ranges: string(c.Ranges), Pins: c.Set.changes, Seeds: c.Seeds.seeds, Count: int(c.Count),
		TOML: string(c.TOML), Sheet: string(c.Sheet), Video: string(c.Video),
		Casters: int(c.Casters), Options: c.options(image.Point(c.Size)), Pace: film.Schedule{FPS: float64(c.FPS), Speed: float64(c.Speed)},
	}
	if c.Seed != nil {
		plan.Seeds = []uint64{uint64(*c.Seed)}
	}
	if c.Rank {
		plan.Bouts = int(c.Bouts)
	}
	plan.Device, err = g.choice()
	return plan, err
}
