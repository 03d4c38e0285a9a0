package main

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type runCommand struct {
	setupFlags

	Load fileName `placeholder:"F" help:"Go on from this save, in place of a scenario. --ticks still counts from the scenario's start."`
	saveFlags
	recordFlag

	outputFlags
}

type saveFlags struct {
	Save       fileName           `placeholder:"F" help:"Write a save at the end, also after Ctrl-C or SIGTERM. It may replace the one that was loaded."`
	Checkpoint checkpointInterval `placeholder:"EVERY" help:"Also write that save every so many ticks, or every so often by the clock, such as 10m."`
}

// recordFlag is for any command that fights a battle afresh.
type recordFlag struct {
	Record fileName `placeholder:"F" help:"Write a replay as the battle goes."`
}

// outputFlags say what to keep of a battle that has no window.
type outputFlags struct {
	Tracks      fileName `placeholder:"F.csv" help:"Write the living units at ticks 0, K, 2K and so on."`
	Casualties  fileName `placeholder:"F.csv" help:"Write each army's losses at those ticks and at the last."`
	Nations     fileName `placeholder:"F.csv" help:"Write each nation's army, score and stocks at those ticks and at the last."`
	Populations fileName `placeholder:"F.csv" help:"Write the numbers of each species, and the food on each plant, at those ticks and at the last."`
	Every       period   `placeholder:"K" default:"20" help:"Ticks between the rows of those files; 20 by default."`
	Report      fileName `placeholder:"F.html" help:"Write one page that plots the nations' armies, casualties, stocks, scores and relations, and the wildlife."`

	profileFlags `group:"Profiling:"`
	pictureFlags `group:"Pictures and film:"`
}

type profileFlags struct {
	Profile bool     `help:"Time each pass, leaving out the first 10 ticks."`
	Trace   fileName `placeholder:"F.json" help:"Write every pass on CPU and GPU tracks, for Perfetto."`
	cpuProfileFlag
}

type pictureFlags struct {
	Shot    fileName    `placeholder:"F.png" help:"Write a picture of the last tick."`
	Video   fileName    `placeholder:"F" help:"Write a film, such as F.mp4, F.webm or F.gif, through ffmpeg; or PNGs, to a name that ends in a slash."`
	Size    pictureSize `placeholder:"WxH" default:"1920x1080" help:"Their size; 1920x1080 by default."`
	Camera  plainText   `placeholder:"NAME" help:"One of the scenario's cameras, auto or above; by default a replay's own, the scenario's choice, or else auto."`
	View    *mapView    `placeholder:"X0,Y0,X1,Y1" help:"Look straight down on this ground, in metres, in place of a camera."`
	Caption bool        `help:"Show the time and each side's strength."`
	Sound   bool        `help:"Give the film a sound track."`
	qualityFlags
	FPS   frameRate `placeholder:"N" default:"30" help:"Frames in a second of film; 30 by default."`
	From  lastTick  `placeholder:"TICK" help:"Start the film at this tick."`
	To    *lastTick `placeholder:"TICK" help:"End the film at this tick. The run goes on."`
	Speed speedUp   `placeholder:"X" default:"1" help:"Seconds of battle in a second of film, such as 8 or 0.25; 1 by default."`
}

func (p pictureFlags) pictures() battle.Pictures {
	schedule := film.Schedule{From: scenario.Tick(p.From), To: scenario.MaxTicks, FPS: float64(p.FPS), Speed: float64(p.Speed)}
	if p.To != nil {
		schedule.To = scenario.Tick(*p.To)
	}
	return battle.Pictures{
		Shot: string(p.Shot), Video: string(p.Video), Options: p.options(image.Point(p.Size)),
		Camera: string(p.Camera), View: (*navmesh.Rect)(p.View), Caption: p.Caption, Sound: p.Sound, Schedule: schedule,
	}
}

func (*runCommand) Help() string {
	return `The run ends at its last tick, or once it is decided. Ctrl-C ends it early, with its result and files so far.

Example:

	myriad run battle.toml --seed 7 --tracks tracks.csv --every 100 --shot battle.png
	myriad run siege --ticks 1500 --set sky.time=night --set sky.weather=rainy --shot night.png
	myriad run kingdoms --report kingdoms.html --nations nations.csv --every 200
	myriad run meadow --report meadow.html --populations meadow.csv --every 300
	myriad run clash --video clash.mp4 --size 1280x720 --speed 4 --caption
	myriad run kingdoms --save kingdoms.save --checkpoint 5m --record kingdoms.replay
	myriad run --load kingdoms.save --save kingdoms.save`
}

func (c *runCommand) Run(g *globals, line *kong.Context) error {
	given := flagsOf(line)
	if c.Load != "" && hasArgument(line) {
		return misuse.Flag("--load", string(c.Load), fmt.Errorf("a save holds its own scenario, so leave out %s", c.Scenario))
	}
	if err := given.onlyWith([]string{"--save"}, "--checkpoint"); err != nil {
		return err
	}
	plan := battle.Plan{Setup: c.setup(), SaveTo: string(c.Save), Checkpoint: battle.Interval(c.Checkpoint), Record: string(c.Record)}
	plan.Save = string(c.Load)
	return c.fight(g, given, plan)
}

// fight completes a plan with the flags, runs it and prints its result.
func (c *outputFlags) fight(g *globals, given givenFlags, plan battle.Plan) error {
	if err := errors.Join(
		given.onlyWith([]string{"--shot", "--video"}, "--camera", "--view", "--caption", "--samples", "--vertex-budget"),
		given.onlyWith([]string{"--video"}, "--fps", "--from", "--to", "--speed"),
		given.notBoth("--camera", "--view"),
	); err != nil {
		return err
	}
	choice, err := g.choice()
	if err != nil {
		return err
	}
	plan.Device, plan.Profile, plan.Trace, plan.Pictures = choice, c.Profile, string(c.Trace), c.pictures()
	plan.Tracks, plan.Casualties, plan.Nations, plan.Every = string(c.Tracks), string(c.Casualties), string(c.Nations), scenario.Tick(c.Every)
	plan.Populations, plan.Report = string(c.Populations), string(c.Report)
	prepared, err := battle.Prepare(plan, g.outputs)
	if err != nil {
		return err
	}
	prepared.Warnings = append(prepared.Warnings, given.idleSize("--shot", "--video")...)
	console.Warn(prepared.Warnings...)
	stop, err := c.start(g.outputs)
	if err != nil {
		return err
	}
	defer stop()
	outcome, err := prepared.Fight(g.signals.Watch())
	if err != nil {
		return err
	}
	shaderWarnings := device.ShaderWarnings(choice.Shaders) // which choice has told
	outcome.Warnings = append(outcome.Warnings, shaderWarnings...)
	return g.conclude(outcome, slices.Concat(prepared.Warnings, shaderWarnings))
}
