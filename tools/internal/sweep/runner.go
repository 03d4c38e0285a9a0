package sweep

import (
	"context"
	"fmt"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// runner fights a design's runs on one device, which it opens when it first needs it.
type runner struct {
	choice device.Choice
	folder folder
	design *design
	glance func(*sim.World) // if not nil, it is called after each tick

	device   *gpu.Device
	scenario *scenario.Scenario // of the last run
	loaded   int                // its combination
}

func (r *runner) open(s *scenario.Scenario) (_ *sim.World, err error) {
	if r.device == nil {
		if r.device, err = device.Open(r.choice); err != nil {
			return nil, err
		}
	}
	return sim.Open(r.device, s)
}

func (r *runner) close() {
	if r.device != nil {
		r.device.Close()
	}
}

// fill adds the runs that a ledger lacks.
func (r *runner) fill(ctx context.Context, l *ledger) error {
	runs, done := l.missing(), 0
	if len(l.rounds) > 0 && len(runs) > 0 {
		l.warnings.add("a job of this sweep may still be on the cluster, making the same runs; with --slurm, the command follows it")
	}
	progress := console.NewProgress(len(runs))
	defer progress.Clear()
	r.glance = func(world *sim.World) {
		progress.Show(done, func() string {
			return fmt.Sprintf("run %s of %s, tick %s", console.Count(done+1), console.Count(len(runs)), console.Count(int(world.Tick())))
		})
	}
	return r.fightEach(ctx, runs, func(id run, fought record) error {
		if err := l.add(id, fought); err != nil {
			return err
		}
		done++
		return l.flush()
	})
}

// fightEach stops with no error when ctx ends, and drops the run that it was in.
func (r *runner) fightEach(ctx context.Context, runs []run, keep func(run, record) error) error {
	for i := 0; i < len(runs) && ctx.Err() == nil; i++ {
		fought, err := r.fight(ctx, runs[i])
		if err != nil {
			return fmt.Errorf("%s: %w", r.design.name(runs[i]), err)
		}
		if fought.Ending != battle.Interrupted {
			if err := keep(runs[i], fought); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *runner) fight(ctx context.Context, id run) (_ record, err error) {
	c := r.design.Combinations[id.Combination]
	if r.scenario == nil || r.loaded != id.Combination {
		if r.scenario, err = r.folder.scenario(r.design, c); err != nil {
			return record{}, err
		}
		r.loaded = id.Combination
	}
	r.scenario.Seed = id.Seed
	world, err := r.open(r.scenario)
	if err != nil {
		return record{}, err
	}
	defer world.Close()
	losses := newCurve(len(c.Nations))
	for !battle.Over(world) && ctx.Err() == nil {
		if err := world.Step(); err != nil {
			return record{}, battle.AtTick(world, err)
		}
		sample(world, &losses)
		if r.glance != nil {
			r.glance(world)
		}
	}
	o, err := battle.Describe(world, 0, nil)
	fought := record{
		Seed: id.Seed, Values: c.Values, Hash: o.Hash, Ticks: o.Ticks, Ending: o.Ending, Winner: o.Winner, Curve: losses,
		Nations: []battle.Tally{}, Wildlife: o.Wildlife, Device: device.Title(o.Device, o.Software), Warnings: o.Warnings,
	}
	for _, n := range o.Nations {
		fought.Nations = append(fought.Nations, n.Tally)
	}
	return fought, err
}

// sample adds to a curve from the reports that ticks read anyway, so that none waits for the device.
func sample(world *sim.World, losses *curve) {
	if world.Tick() < losses.next() {
		return
	}
	if late := world.Report(); late.Tick >= losses.next() {
		nations := standing.Now(world, late.Armies)
		dead := make([]int, len(nations))
		for i, n := range nations {
			dead[i] = n.Dead
		}
		losses.add(dead)
	}
}
