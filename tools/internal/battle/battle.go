// Package battle runs a scenario with no window, writes its files and describes its outcome.
package battle

import (
	"context"
	"errors"
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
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

	Tracks, Casualties, Nations string
	Every                       scenario.Tick // at least 1
	Report                      string

	Pictures
}

// Battle is a plan whose scenario has been read and whose outputs are open.
type Battle struct {
	// Warnings are those known before the run. The outcome's begin with them.
	Warnings []string

	plan     Plan
	scenario *scenario.Scenario
	outputs  *outfile.Set
	// Nil when they were not asked for.
	tracks, casualties, nations, report, shot, trace *outfile.File
	film                                             *film.Film
}

// Prepare finds the faults that need no device. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Battle, error) {
	plan.Device.Draws = plan.wanted()
	if err := plan.Device.Refusal(); err != nil {
		return nil, err
	}
	s, err := plan.Load()
	if err != nil {
		return nil, err
	}
	b := &Battle{plan: plan, scenario: s, outputs: outputs}
	if b.Warnings, err = plan.check(s); err != nil {
		return nil, err
	}
	outputs.Inputs = append(device.ShaderFiles(plan.Device.Shaders), s.Files...)
	var failures []error
	if plan.Video != "" { // first, since the other outputs may lie in its folder
		if b.film, err = film.Create(plan.Video, plan.Options.Size, plan.Schedule.FPS, outputs); err == nil {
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
	b.report = create("--report", plan.Report)
	b.shot = create("--shot", plan.Shot)
	b.trace = create("--trace", plan.Trace)
	return b, errors.Join(failures...)
}

// Fight runs the battle until its last tick, its decision or the end of ctx, and commits its files.
func (b *Battle) Fight(ctx context.Context) (Outcome, error) {
	d, err := device.Open(b.plan.Device)
	if err != nil {
		return Outcome{}, err
	}
	defer d.Close()
	world, err := sim.Open(d, b.scenario)
	if err != nil {
		return Outcome{}, err
	}
	defer world.Close()
	profiler, err := newProfiler(b, d)
	if err != nil {
		return Outcome{}, err
	}
	studio, err := newStudio(b, world, profiler)
	if err != nil {
		return Outcome{}, err
	}
	defer studio.close()

	record := newRecorder(b, world)
	watch, err := b.advance(ctx, world, record, studio, profiler)
	if err != nil {
		return Outcome{}, err
	}
	result, err := world.Result()
	if err != nil {
		return Outcome{}, err
	}
	outcome := describe(world, result, watch.elapsed, b.Warnings)
	outcome.Shaders = EditsOf(b.plan.Device.Shaders)
	if err := studio.wrap(&outcome); err != nil {
		return Outcome{}, err
	}
	if err := profiler.wrap(&outcome); err != nil {
		return Outcome{}, err
	}
	if err := record.wrap(result, outcome); err != nil {
		return Outcome{}, err
	}
	return outcome, b.outputs.Commit()
}

// advance runs the ticks, and records and films them.
func (b *Battle) advance(ctx context.Context, world *sim.World, record *recorder, studio *studio, profiler *profiler) (*stopwatch, error) {
	progress := console.NewProgress(int(b.scenario.Ticks))
	defer progress.Clear()
	caption := func() string { return captionOf(world, studio.frames) }
	watch := &stopwatch{device: world.Device()}
	watch.start()
	for {
		over := Over(world) || ctx.Err() != nil
		if _, filming := studio.due(); filming || record.due() {
			if err := watch.stop(); err != nil {
				return nil, err
			}
			if err := errors.Join(record.tick(over), studio.roll(ctx)); err != nil {
				return nil, err
			}
			watch.start()
		}
		if over {
			return watch, watch.stop()
		}
		record.glance()
		if err := profiler.step(world); err != nil {
			return nil, fmt.Errorf("tick %d: %w", world.Tick(), err)
		}
		progress.Show(int(world.Tick()), caption)
	}
}

// Over reports whether a run stops at the world's present tick.
func Over(world *sim.World) bool { return world.Tick() >= world.Scenario().Ticks || world.Decided() }

func captionOf(world *sim.World, frames int) string {
	alive := 0
	for _, tally := range world.Report().Armies {
		alive += tally.Alive
	}
	caption := fmt.Sprintf("tick %s, %s alive", console.Count(int(world.Tick())), console.Count(alive))
	if frames > 0 {
		caption += ", " + console.Counted(frames, "frame", "frames")
	}
	return caption
}
