// Package sweep runs a scenario for many seeds and values, here or on a Slurm cluster, and gathers the results in a folder.
//
// The folder's journal is the one record of what has run. The table and the report are made from it.
package sweep

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/slurm"
)

// Plan is what to run, and where.
type Plan struct {
	Scenario string
	Ticks    *scenario.Tick // nil for the scenario's
	Seeds    []uint64       // likewise; in order
	Factors  []Factor
	Out      string
	Device   device.Choice
	Cluster  *Cluster // nil to run here
}

// Sweep is a plan whose every combination has been checked.
type Sweep struct {
	// Warnings are those known before the first run. The outcome's begin with them.
	Warnings []string

	plan   Plan
	folder folder
	base   *scenario.Scenario
	design *design
	held   *design // the folder's, or nil
}

// Prepare finds the faults that need no device. It writes nothing.
func Prepare(plan Plan) (*Sweep, error) {
	if err := plan.check(); err != nil {
		return nil, err
	}
	s := &Sweep{plan: plan, folder: folder(plan.Out)}
	var err error
	if s.base, err = (battle.Setup{Scenario: plan.Scenario}).Load(); err != nil {
		return nil, err
	}
	if plan.Seeds == nil {
		s.plan.Seeds = []uint64{s.base.Seed}
	}
	if s.held, err = s.folder.design(); err != nil {
		return nil, err
	}
	if err := s.makeDesign(); err != nil {
		return nil, err
	}
	return s, s.folder.admit(s.design, s.held)
}

func (p Plan) check() error {
	combinations := 1
	for i, f := range p.Factors {
		var cause string
		switch combinations *= len(f.Values); {
		case f.Key == seedKey:
			cause = "give seeds by --seeds"
		case f.Key == ticksKey && p.Ticks != nil:
			cause = "cannot be used with --ticks"
		case slices.ContainsFunc(p.Factors[:i], func(earlier Factor) bool { return strings.EqualFold(earlier.Key, f.Key) }):
			cause = "is given twice; list all its values in one --set"
		case combinations > mostCombinations:
			cause = "makes more than " + console.Count(mostCombinations) + " combinations"
		default:
			continue
		}
		return misuse.Flag("--set", f.Key, errors.New(cause))
	}
	if runs := combinations * len(p.Seeds); runs > mostRuns {
		return misuse.Error{Cause: fmt.Errorf("--seeds and --set make %s runs, and the most is %s", console.Count(runs), console.Count(mostRuns))}
	}
	if p.Cluster != nil {
		return slurm.Installed()
	}
	return nil
}

// Run adds the rows that the folder lacks, until ctx ends. Even a failure leaves the table and the report of those so far.
func (s *Sweep) Run(ctx context.Context) (Outcome, error) {
	work := s.delegate
	if s.plan.Cluster == nil {
		here := &runner{choice: s.plan.Device, folder: s.folder, design: s.design}
		defer here.close()
		if err := s.fit(ctx, here); err != nil {
			return Outcome{}, err
		}
		work = here.fill
	}
	l, err := s.open()
	if err != nil {
		return Outcome{}, err
	}
	defer l.close()
	failure := work(ctx, l)
	outcome, err := l.publish()
	if failure != nil && outcome.Runs > 0 {
		failure = errors.Join(failure, fmt.Errorf("%s keeps %s, and the same command goes on from there", s.folder, console.Counted(outcome.Runs, "run", "runs")))
	}
	if ctx.Err() != nil && outcome.Ending != complete {
		outcome.Ending = interrupted
	}
	return outcome, cmp.Or(failure, err)
}

// open takes the folder, and makes it this sweep's.
func (s *Sweep) open() (*ledger, error) {
	l := newLedger(s.folder, s.design, s.plan.Seeds, s.Warnings)
	if err := s.settle(l); err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (s *Sweep) settle(l *ledger) (err error) {
	if l.lock, err = s.folder.lock(&l.warnings); err != nil {
		return err
	}
	held, err := s.folder.design() // another sweep may have come and gone
	if err == nil {
		err = s.folder.admit(s.design, held)
	}
	if err == nil {
		err = writeJSON(s.folder.path(designFile), s.design)
	}
	if err == nil {
		err = s.storePacks()
	}
	if err != nil {
		return err
	}
	return l.open()
}
