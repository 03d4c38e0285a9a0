package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/bench"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/misuse"
)

// The values of the flags of bench.
type (
	presetName  string
	unitCount   int
	repeatCount int
	soakLength  time.Duration
	targetRate  float64
	frameRange  struct{ first, last int }
)

const longestSoak = 7 * 24 * time.Hour

func (p *presetName) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if *p = presetName(strings.ToLower(text)); err == nil && !slices.Contains(bench.Presets(), string(*p)) {
		return fmt.Errorf("%q is no preset; %s", text, misuse.Hint(text, bench.Presets()))
	}
	return err
}

func (u *unitCount) Decode(ctx *kong.DecodeContext) error {
	return decodeWhole(ctx, u, bench.FewestUnits, scenario.MaxUnits)
}

func (r *repeatCount) Decode(ctx *kong.DecodeContext) error { return decodeWhole(ctx, r, 1, 100_000) }

func (r *targetRate) Decode(ctx *kong.DecodeContext) error {
	return decodeDecimal(ctx, r, 0.01, 100_000)
}

// Decode takes a bare number as seconds.
func (s *soakLength) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	spelt := strings.TrimSpace(text)
	if strings.Trim(spelt, "0123456789.") == "" {
		spelt += "s"
	}
	length, err := time.ParseDuration(spelt)
	if err != nil || length <= 0 || length > longestSoak {
		return fmt.Errorf("%q must be a time above 0 and up to a week, such as 90s, 10m or 1h30m", text)
	}
	*s = soakLength(length)
	return nil
}

func (f *frameRange) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	from, to, ranged := strings.Cut(text, "-")
	if !ranged {
		to = from
	}
	first, begins := whole(from, 1, math.MaxInt32)
	last, ends := whole(to, first, math.MaxInt32)
	if !begins || !ends {
		return fmt.Errorf("%q must be a frame, or a first and a last, such as 120-140", text)
	}
	*f = frameRange{int(first), int(last)}
	return nil
}
