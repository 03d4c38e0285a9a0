package battle

import (
	"context"
	"errors"
	"fmt"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/replay"
	"github.com/myriad-sim/myriad/tools/internal/console"
)

// run is a battle on a device, and all that takes note of it.
type run struct {
	*Battle
	course   *Course
	profiler *profiler
	studio   *studio
	record   *recorder
	watch    stopwatch
	ticks    int // that it has run
}

// skip runs a replay on from the save at which it opened, to the tick at which it is to start.
func (r *run) skip(ctx context.Context) error {
	for r.course.World().Tick() < r.origin.First && ctx.Err() == nil {
		if err := r.course.Step(); err != nil {
			return AtTick(r.course.World(), err)
		}
	}
	return nil
}

// advance runs the ticks, and records, films and checkpoints them.
func (r *run) advance(ctx context.Context) error {
	first := r.origin.First
	progress := console.NewProgress(int(r.origin.Last - first))
	defer progress.Clear()
	caption := func() string { return captionOf(r.course.World(), r.studio.frames) }
	r.watch.start()
	for {
		over := r.course.Over() || ctx.Err() != nil
		if err := r.note(ctx, over); err != nil {
			return err
		}
		if over {
			return r.watch.stop()
		}
		r.record.glance()
		if err := r.profiler.step(r.course, r.ticks); err != nil {
			return AtTick(r.course.World(), err)
		}
		world := r.course.World()
		r.ticks, r.record.world = r.ticks+1, world
		if err := r.studio.adopt(world); err != nil {
			return err
		}
		progress.Show(int(world.Tick()-first), caption)
	}
}

// note writes what is due at the present tick, with the stopwatch stopped.
func (r *run) note(ctx context.Context, last bool) error {
	world := r.course.World()
	_, filming := r.studio.due()
	saving := r.ticks > 0 && !last && r.keeper.Due(world.Tick())
	if !filming && !saving && !r.record.due() {
		return nil
	}
	if err := r.watch.stop(); err != nil {
		return err
	}
	defer r.watch.start()
	if saving {
		r.keeper.Checkpoint(world)
	}
	return errors.Join(r.record.tick(last), r.studio.roll(ctx))
}

// wrap writes the save first, since a job that has been told to end may not have long.
func (r *run) wrap() (Outcome, error) {
	world := r.course.World()
	result, err := world.Result()
	if err != nil {
		return Outcome{}, err
	}
	outcome := describe(world, result, r.watch.elapsed, r.Warnings)
	outcome.Time(r.ticks, r.watch.elapsed)
	outcome.Shaders = EditsOf(r.plan.Device.Shaders)
	r.keeper.End(world, &outcome)
	r.course.End(&outcome)
	if err := r.studio.wrap(&outcome); err != nil {
		return Outcome{}, err
	}
	if err := r.profiler.wrap(&outcome); err != nil {
		return Outcome{}, err
	}
	return outcome, r.record.wrap(result, outcome)
}

// AtTick says when a step failed, unless the error does.
func AtTick(world *sim.World, err error) error {
	if errors.As(err, new(*replay.Mismatch)) {
		return err
	}
	return fmt.Errorf("tick %d: %w", world.Tick(), err)
}

func captionOf(world *sim.World, frames int) string {
	alive := 0
	for _, tally := range world.Report().Armies {
		alive += tally.Alive
	}
	for _, species := range world.ReportedCensus().Species {
		alive += species.Alive
	}
	caption := fmt.Sprintf("tick %s, %s alive", console.Count(int(world.Tick())), console.Count(alive))
	if frames > 0 {
		caption += ", " + console.Counted(frames, "frame", "frames")
	}
	return caption
}
