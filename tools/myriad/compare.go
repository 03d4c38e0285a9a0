package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/tools/internal/misuse"
	"github.com/myriad-sim/myriad/tools/internal/scoresheet"
)

type compareCommand struct {
	Reports []string `arg:"" name:"report" offers:"files" help:"Two or more: each a report.json, its folder, or what 'bench --json' printed. The first is the baseline."`

	Threshold *slowdown  `placeholder:"PERCENT" help:"Exit 1 if a scene is slower by more than this and it is not noise, or if one cannot be judged."`
	Metric    metricName `placeholder:"NAME" help:"The figure that is judged: mean, p50, p95 or p99; mean by default."`
}

type (
	slowdown   float64
	metricName scoresheet.Metric
)

func (*compareCommand) Help() string {
	return `It tells change from noise by the repeats of each scene, and lists what else differs. It needs no device.

Example:

	myriad compare before after
	myriad compare main/report.json branch/report.json --threshold 5 --metric p99`
}

func (c *compareCommand) Run(g *globals) error {
	judgement, err := scoresheet.Judge(c.Reports, cmp.Or(scoresheet.Metric(c.Metric), scoresheet.Mean), (*float64)(c.Threshold))
	if err != nil {
		return err
	}
	if err := g.answer(judgement); err != nil {
		return err
	}
	return judgement.Err()
}

func (s *slowdown) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	percent, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(text, "%")), 64)
	if err != nil || math.IsNaN(percent) || math.IsInf(percent, 0) || percent < 0 {
		return fmt.Errorf("%q must be a percentage of 0 or more, such as 5 or 2.5", text)
	}
	*s = slowdown(percent)
	return nil
}

var metricNames = []string{string(scoresheet.Mean), string(scoresheet.P50), string(scoresheet.P95), string(scoresheet.P99)}

func (m *metricName) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	if !slices.Contains(metricNames, strings.ToLower(text)) {
		return fmt.Errorf("%q is not a metric; %s", text, misuse.Hint(text, metricNames))
	}
	*m = metricName(strings.ToLower(text))
	return nil
}
