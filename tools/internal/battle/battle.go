// Package battle runs a scenario with no window, writes its files and describes its outcome.
package battle

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/outfile"
)

// The first ticks compile shaders and fill caches, so a profile leaves them out.
const warmUp scenario.Tick = 10

// Plan is what to run and what to keep of it. Nil and empty fields ask for the default, or for nothing.
type Plan struct {
	Scenario string // a file or a built-in name
	Ticks    *scenario.Tick
	Seed     *uint64
	Device   *int
	Profile  bool

	Tracks, Casualties string
	Every              scenario.Tick // at least 1

	Shot string
	Size image.Point
	View *navmesh.Rect
}

// Battle is a plan whose scenario has been read and whose outputs are open.
type Battle struct {
	plan     Plan
	scenario *scenario.Scenario
	outputs  *outfile.Set
	// Nil when they were not asked for.
	tracks, casualties, shot *outfile.File
}

// Prepare finds the faults that need no device. It adds the plan's files to outputs, which the
// caller discards in the end.
func Prepare(plan Plan, outputs *outfile.Set) (*Battle, error) {
	s, err := scenario.Load(plan.Scenario)
	if err != nil {
		return nil, err
	}
	if plan.Ticks != nil {
		s.Ticks = *plan.Ticks
	}
	if plan.Seed != nil {
		s.Seed = *plan.Seed
	}
	outputs.Inputs = s.Files
	var failures []error
	create := func(flag, name string) *outfile.File {
		if name == "" {
			return nil
		}
		file, err := outputs.Create(flag, name)
		failures = append(failures, err)
		return file
	}
	b := &Battle{
		plan: plan, scenario: s, outputs: outputs,
		tracks:     create("--tracks", plan.Tracks),
		casualties: create("--casualties", plan.Casualties),
		shot:       create("--shot", plan.Shot),
	}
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
	record, err := newRecorder(b, world)
	if err != nil {
		return Outcome{}, err
	}
	defer record.close()

	elapsed, err := b.advance(ctx, world, record)
	if err != nil {
		return Outcome{}, err
	}
	passes := d.StopProfile()
	result, err := world.Result()
	if err != nil {
		return Outcome{}, err
	}
	outcome := describe(world, result, elapsed)
	if b.plan.Profile {
		outcome.addProfile(passes)
	}
	if err := record.last(); err != nil {
		return Outcome{}, err
	}
	return outcome, b.outputs.Commit()
}

// advance returns the time that the ticks took, without that of recording them.
func (b *Battle) advance(ctx context.Context, world *sim.World, record *recorder) (time.Duration, error) {
	progress := console.NewProgress(int(b.scenario.Ticks))
	defer progress.Clear()
	caption := func() string { return captionOf(world) }
	start := time.Now()
	for {
		if err := record.tick(); err != nil {
			return 0, err
		}
		if over(world) || ctx.Err() != nil {
			err := world.Device().Finish()
			return time.Since(start) - record.spent, err
		}
		if b.plan.Profile && world.Tick() == warmUp {
			world.Device().StartProfile()
		}
		if err := world.Step(); err != nil {
			return 0, fmt.Errorf("tick %d: %w", world.Tick(), err)
		}
		progress.Show(int(world.Tick()), caption)
	}
}

func over(world *sim.World) bool { return world.Tick() >= world.Scenario().Ticks || world.Decided() }

func captionOf(world *sim.World) string {
	alive := 0
	for _, tally := range world.Report().Armies {
		alive += tally.Alive
	}
	return fmt.Sprintf("tick %s, %s alive", console.Count(int(world.Tick())), console.Count(alive))
}
