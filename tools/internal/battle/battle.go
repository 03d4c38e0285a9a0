// Package battle runs a scenario, a save or a replay with no window, writes its files and describes its outcome.
package battle

import (
	"context"
	"errors"
	"slices"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/film"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// Plan is what to run and what to keep of it. Nil and empty fields ask for the default, or for nothing.
type Plan struct {
	Setup
	Device  device.Choice
	Profile bool
	Trace   string

	Tracks, Casualties, Nations, Populations string
	Every                                    scenario.Tick // at least 1
	Report                                   string

	SaveTo, Record string
	Checkpoint     Interval

	Pictures
}

// Battle is a plan whose scenario has been read and whose outputs are open.
type Battle struct {
	// Warnings are those known before the run. The outcome's begin with them.
	Warnings []string

	plan    Plan
	origin  *Origin
	outputs *outfile.Set
	// Nil when they were not asked for.
	tracks, casualties, nations, populations, report, shot, trace *outfile.File
	film                                                          *film.Film
	keeper                                                        *Keeper
	tape                                                          *Tape
}

// Prepare finds the faults that need no device. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Battle, error) {
	plan.Device.Draws = plan.wanted()
	if err := plan.Device.Refusal(); err != nil {
		return nil, err
	}
	origin, err := plan.Read()
	if err != nil {
		return nil, err
	}
	b := &Battle{plan: plan, origin: origin, outputs: outputs}
	warnings, err := b.plan.settle(origin)
	if b.Warnings = slices.Concat(origin.Warnings, warnings); err == nil {
		err = b.createOutputs()
	}
	if err != nil {
		origin.Close()
		return nil, err
	}
	return b, nil
}

func (b *Battle) createOutputs() (err error) {
	plan, outputs := b.plan, b.outputs
	outputs.Inputs = slices.Concat(device.ShaderFiles(plan.Device.Shaders), b.origin.Files)
	var failures []error
	if plan.Video != "" { // first, since the other outputs may lie in its folder
		if b.film, err = film.Create(plan.Video, plan.Options.Size, plan.Schedule.FPS, outputs); err == nil && plan.Sound {
			err = b.film.AddSound(outputs)
		}
		if err == nil {
			b.Warnings = append(b.Warnings, b.film.Warnings...)
		}
		failures = append(failures, err)
	}
	create := func(flag, name string) *outfile.File {
		if name == "" {
			return nil
		}
		file, err := outputs.Create(flag, name)
		failures = append(failures, err)
		return file
	}
	b.tracks = create("--tracks", plan.Tracks)
	b.casualties = create("--casualties", plan.Casualties)
	b.nations = create("--nations", plan.Nations)
	b.populations = create("--populations", plan.Populations)
	if b.populations != nil && b.origin.Scenario.Wildlife == nil {
		b.Warnings = append(b.Warnings, "--populations gets no rows, since the scenario has no wildlife")
	}
	b.report = create("--report", plan.Report)
	b.shot = create("--shot", plan.Shot)
	b.trace = create("--trace", plan.Trace)
	b.tape, err = NewTape(outputs, plan.Record)
	failures = append(failures, err)
	b.keeper, err = NewKeeper(outputs, plan.SaveTo, plan.Checkpoint, b.origin)
	return errors.Join(append(failures, err)...)
}

// Fight runs the battle until its last tick, its decision or the end of ctx, and commits its files.
func (b *Battle) Fight(ctx context.Context) (Outcome, error) {
	defer b.origin.Close()
	d, err := device.Open(b.plan.Device)
	if err != nil {
		return Outcome{}, err
	}
	defer d.Close()
	r := &run{Battle: b, watch: stopwatch{device: d}}
	if r.course, err = b.origin.Open(d, b.tape); err != nil {
		return Outcome{}, err
	}
	defer r.course.Close()
	if err := r.skip(ctx); err != nil {
		return Outcome{}, err
	}
	if r.profiler, err = newProfiler(b, d); err != nil {
		return Outcome{}, err
	}
	if r.studio, err = newStudio(b, r.course.World(), r.profiler); err != nil {
		return Outcome{}, err
	}
	defer r.studio.close()
	r.record = newRecorder(b, r.course.World())
	if err := r.advance(ctx); err != nil {
		return Outcome{}, err
	}
	outcome, err := r.wrap()
	if err != nil {
		return Outcome{}, err
	}
	return outcome, b.outputs.Commit()
}

// Over reports whether a run stops at the world's present tick.
func Over(world *sim.World) bool { return world.Tick() >= world.Scenario().Ticks || world.Decided() }
