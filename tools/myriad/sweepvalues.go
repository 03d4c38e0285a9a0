package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/slurm"
	"github.com/myriad-sim/myriad/tools/internal/sweep"
)

// The values of the flags of sweep. The lists grow each time that their flag is given.
type (
	seedList      struct{ seeds []uint64 }
	factorList    struct{ factors []sweep.Factor }
	sbatchOptions struct{ options []string }
	sbatchValue   string
	taskCount     int
	taskNumber    int
	retryCount    int
)

const mostTasks = 1_000_000

func (l *seedList) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	seeds, err := sweep.ParseSeeds(text)
	l.seeds = slices.Compact(slices.Sorted(slices.Values(append(l.seeds, seeds...))))
	return err
}

func (l *factorList) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	factor, err := sweep.ParseFactor(text)
	l.factors = append(l.factors, factor)
	return err
}

// Decode takes a value that looks like a flag.
func (o *sbatchOptions) Decode(ctx *kong.DecodeContext) error {
	token := ctx.Scan.Pop()
	if token.IsEOL() {
		return errors.New("needs a value")
	}
	if err := slurm.CheckOption(token.String()); err != nil {
		return fmt.Errorf("%q %w", token.String(), err)
	}
	o.options = append(o.options, token.String())
	return nil
}

func (v *sbatchValue) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	*v = sbatchValue(text)
	return err
}

func (c *taskCount) Decode(ctx *kong.DecodeContext) error { return decodeWhole(ctx, c, 1, mostTasks) }

func (n *taskNumber) Decode(ctx *kong.DecodeContext) error { return decodeWhole(ctx, n, 0, mostTasks) }

func (c *retryCount) Decode(ctx *kong.DecodeContext) error { return decodeWhole(ctx, c, 0, 100) }
