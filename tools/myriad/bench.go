package main

import (
	"cmp"
	"errors"
	"image"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/benchmark"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

type benchCommand struct {
	Scenes []string `arg:"" optional:"" name:"scene" offers:"scenes,scenarios,files" help:"Scenes of the suite, scenario files, built-in scenarios, saves or replays; by default the whole suite."`

	List bool     `help:"List the suite's scenes, and run nothing."`
	Out  fileName `placeholder:"DIR" help:"Write report.html, report.json, frames.csv and bench.txt there."`

	workFlags    `group:"The work:"`
	verdictFlags `group:"Passing and failing:"`
	huntFlags    `group:"Finding slow frames:"`
}

type workFlags struct {
	Quick    bool        `help:"The same as --preset quick, which suits a software driver."`
	Preset   presetName  `placeholder:"NAME" help:"quick, standard or million; standard by default."`
	Units    unitCount   `placeholder:"N" help:"Give each scene of the suite that many units."`
	Size     pictureSize `placeholder:"WxH" help:"Draw at that size."`
	Samples  sampleCount `placeholder:"N" help:"Samples in each pixel: 1, 2, 4 or 8."`
	Ticks    period      `placeholder:"N" help:"Stop each scene at tick N."`
	Seed     *seed       `placeholder:"S" help:"Use this seed."`
	Camera   plainText   `placeholder:"NAME" help:"Watch a scenario through this camera, or a replay in place of its own."`
	NoDraw   bool        `help:"Time only ticks, and skip the suite's drawn scenes."`
	Repeat   repeatCount `placeholder:"K" help:"Time each scene K times."`
	Duration soakLength  `placeholder:"T" help:"Repeat each scene for that long, such as 90s or 10m, to show throttling."`
	Window   bool        `help:"Present each frame in a window, and count that in its time."`
}

type verdictFlags struct {
	Expect    fileName   `placeholder:"REPORT" help:"Check the hashes and pictures against another run's report.json."`
	TargetFPS targetRate `name:"target-fps" placeholder:"N" help:"Fail unless each scene's p99 holds N frames a second."`
	Capacity  bool       `help:"Find the most units with which each scene holds --target-fps, or else 60."`
}

type huntFlags struct {
	Profile bool       `help:"Print each scene's passes."`
	Spikes  bool       `help:"Print the worst frames, and the pass that grew in each."`
	Frames  frameRange `placeholder:"A-B" help:"Measure only those frames."`
	At      period     `placeholder:"TICK" help:"Measure only the second before that tick and the second after. A replay starts from its nearest save."`
	Trace   fileName   `placeholder:"F.json" help:"Write the measured frames as CPU and GPU tracks, for Perfetto."`
	Against fileName   `placeholder:"DIR" help:"Take turns with the shaders in DIR, or built-in, and report the change from them."`
	cpuProfileFlag
}

const usualTarget = 60

func (*benchCommand) Help() string {
	return `It exits with 1 if a scene's result is wrong, or misses the target. Ctrl-C keeps the scenes so far.

Example:

	myriad bench --quick --out results
	myriad bench battle.toml --spikes --profile
	myriad bench battle.replay --at 5400 --spikes --profile
	myriad bench melee --quick --shaders edited --against built-in`
}

func (c *benchCommand) Run(g *globals, line *kong.Context) error {
	if c.List {
		return g.answer(benchmark.List())
	}
	if err := c.check(flagsOf(line), g.Device.all()); err != nil {
		return err
	}
	plan, err := c.plan(g)
	if err != nil {
		return err
	}
	job, err := benchmark.Prepare(plan, g.outputs)
	if err != nil {
		return err
	}
	if _, err := c.start(g.outputs); err != nil {
		return err
	}
	console.Warn(job.Warnings()...)
	outcome, err := job.Run(g.signals.Watch())
	if err != nil {
		return err
	}
	console.Warn(console.Untold(outcome.Warnings(), job.Warnings())...)
	return cmp.Or(g.answer(outcome), outcome.Failure())
}

func (c *benchCommand) check(given givenFlags, eachDevice bool) error {
	if eachDevice {
		given = append(given, "--device all")
	}
	var failures []error
	for _, pair := range [][2]string{
		{"--quick", "--preset"}, {"--capacity", "--duration"}, {"--capacity", "--against"}, {"--window", "--against"},
		{"--device all", "--against"}, {"--device all", "--trace"}, {"--device all", "--window"},
		{"--no-draw", "--window"}, {"--no-draw", "--camera"}, {"--at", "--frames"},
	} {
		failures = append(failures, given.notBoth(pair[0], pair[1]))
	}
	return errors.Join(failures...)
}

func (c *benchCommand) plan(g *globals) (plan benchmark.Plan, err error) {
	plan = benchmark.Plan{
		Settings: bench.Settings{
			Scenes: c.Scenes, Preset: string(c.Preset), Units: int(c.Units), Ticks: scenario.Tick(c.Ticks), Seed: (*uint64)(c.Seed),
			Size: image.Point(c.Size), Samples: int(c.Samples), Camera: string(c.Camera), NoDraw: c.NoDraw,
			FirstFrame: c.Frames.first, LastFrame: c.Frames.last, At: scenario.Tick(c.At), Repeats: int(c.Repeat), Duration: time.Duration(c.Duration),
			TargetFPS: float64(c.TargetFPS), Capacity: c.Capacity, Expect: string(c.Expect),
		},
		Each: g.Device.all(), Window: c.Window, Interleaved: c.Against != "",
		Out: string(c.Out), Trace: string(c.Trace), Passes: c.Profile, Spikes: c.Spikes,
	}
	if c.Quick {
		plan.Preset = bench.Presets()[0]
	}
	if c.Capacity {
		plan.TargetFPS = cmp.Or(plan.TargetFPS, usualTarget)
	}
	if plan.Out == "/dev/stdout" {
		return plan, misuse.Flag("--out", "-", errors.New("names a folder; --json prints the report"))
	}
	if plan.Devices, err = g.choices(); err == nil && c.Window {
		err = device.WindowRefusal(plan.Devices[0])
	}
	if _, missing := os.Stat(string(c.Against)); err == nil && (c.Against != benchmark.BuiltIn || missing == nil) {
		plan.Against, err = device.Shaders("--against", string(c.Against))
		console.Warn(device.ShaderWarnings(plan.Against)...)
	}
	return plan, err
}
