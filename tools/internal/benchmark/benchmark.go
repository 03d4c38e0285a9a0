// Package benchmark runs package bench on the devices that the command line names, and writes its files.
package benchmark

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/bench/report"
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Plan is what to run, where, and what to keep of it.
type Plan struct {
	bench.Settings
	Devices []device.Choice
	Each    bool // there is a report for each device, even if that is one
	Window  bool
	// With Interleaved, the one device also runs the shaders of Against, which is nil for the built-in ones.
	Interleaved bool
	Against     *shaders.Library

	Out, Trace     string
	Passes, Spikes bool // are in the text
}

// Job is a plan whose scenarios have been read and whose outputs are open.
type Job struct {
	plan      Plan
	benchmark *bench.Benchmark
	outputs   *outfile.Set
	folders   map[string]*outfile.Folder // by their names within Out
	tracer    tracer
}

// Prepare finds the faults that need no device. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Job, error) {
	b, err := bench.Prepare(plan.Settings)
	if err != nil {
		return nil, explained(err)
	}
	outputs.StopFirst(b.Close)
	j := &Job{plan: plan, benchmark: b, outputs: outputs}
	outputs.Inputs = slices.Concat(b.Files, device.ShaderFiles(plan.Devices[0].Shaders), device.ShaderFiles(plan.Against))
	if plan.Expect != "" {
		outputs.Inputs = append(outputs.Inputs, plan.Expect, filepath.Join(plan.Expect, reportFile))
	}
	if err := j.createFolders(); err != nil {
		return nil, err
	}
	if plan.Trace != "" {
		j.tracer.file, err = outputs.Create("--trace", plan.Trace)
	}
	return j, err
}

// Warnings returns those known before it runs.
func (j *Job) Warnings() []string { return j.benchmark.Warnings }

// explained gives a failure of package bench in the terms of the command line.
func explained(err error) error {
	if wrong, ok := errors.AsType[*bench.SettingError](err); ok {
		if wrong.Setting == "" {
			return misuse.Error{Cause: wrong}
		}
		return misuse.Error{Cause: fmt.Errorf("--%w", wrong)}
	}
	// A word that is neither a file nor a scenario may have been meant for a scene.
	faults, _ := errors.AsType[scenario.Faults](err)
	if len(faults) != 1 || strings.ContainsAny(faults[0].File, "./") {
		return err
	}
	if _, missing := os.Lstat(faults[0].File); missing == nil {
		return err
	}
	var names []string
	for _, scene := range bench.Scenes() {
		names = append(names, scene.Name)
	}
	for _, builtin := range scenario.Builtins() {
		names = append(names, builtin.Name)
	}
	return misuse.Error{Cause: fmt.Errorf("%s is no scene, file or built-in scenario; %s", faults[0].File, misuse.Hint(faults[0].File, names))}
}

// Run runs the benchmark until it ends or ctx does, and commits its files. It returns an error only
// if there is no outcome; Outcome.Failure tells of the rest. With a window, only main's goroutine may call it.
func (j *Job) Run(ctx context.Context) (Outcome, error) {
	o := Outcome{plan: j.plan}
	var failures []error
	for i, choice := range j.plan.Devices {
		if i > 0 && ctx.Err() != nil {
			o.failures = append(o.failures, errors.New("interrupted before the last device had run"))
			break
		}
		reports, err := j.runOn(ctx, choice)
		if err = explained(err); err != nil && j.plan.Each {
			err = fmt.Errorf("%s: %w", labelOf(choice), err)
		}
		if len(reports) == 0 || len(reports[0].Scenes) == 0 && (err != nil || reports[0].Interrupted) {
			failures = append(failures, err)
			continue
		}
		if err != nil {
			o.failures = append(o.failures, err)
		}
		o.add(choice, reports)
	}
	if failure := errors.Join(failures...); len(o.reports) == 0 && failure == nil {
		return Outcome{}, errors.New("interrupted before a scene had been measured; no file was replaced")
	} else if len(o.reports) == 0 {
		return Outcome{}, failure
	}
	o.failures = append(o.failures, failures...)
	if err := errors.Join(j.write(o), j.tracer.close()); err != nil {
		return Outcome{}, err
	}
	return o, j.outputs.Commit()
}

func (j *Job) runOn(ctx context.Context, choice device.Choice) ([]*report.Report, error) {
	if j.plan.Window {
		return j.runInWindow(ctx, choice)
	}
	// A GPU that only Vulkan reaches is better than software that draws, but not if that would skip scenes.
	choice.Draws = choice.Backend != gpu.Vulkan && j.benchmark.Draws()
	choices := []device.Choice{choice}
	if j.plan.Interleaved {
		choices = append(choices, choice)
		choices[1].Shaders = j.plan.Against
	}
	var rigs []bench.Rig
	for _, c := range choices {
		d, err := device.Open(c)
		if err != nil {
			return nil, err
		}
		defer d.Close()
		rigs = append(rigs, rigOf(d, c.Shaders))
	}
	return j.run(ctx, rigs...)
}

func rigOf(d *gpu.Device, library *shaders.Library) bench.Rig {
	return bench.Rig{Device: d, Shaders: report.Shaders{Digest: library.Digest(), Folder: library.Folder()}}
}

func (j *Job) run(ctx context.Context, rigs ...bench.Rig) ([]*report.Report, error) {
	info := rigs[0].Device.Info()
	if j.tracer.file != nil {
		j.tracer.device, rigs[0].Timed = device.Title(info.Name, info.Software), j.tracer.frame
	}
	teller := newTeller(info, j.plan)
	defer teller.close()
	reports, err := j.benchmark.Run(ctx, teller.tell, rigs...)
	for _, r := range reports {
		if err != nil {
			r.Warnings = append(r.Warnings, "the run was cut short: "+err.Error())
		}
	}
	return reports, err
}
