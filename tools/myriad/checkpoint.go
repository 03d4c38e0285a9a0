package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// checkpointInterval is the value of --checkpoint.
type checkpointInterval battle.Interval

func (c *checkpointInterval) Decode(ctx *kong.DecodeContext) error {
	text, err := nextValue(ctx)
	if err != nil {
		return err
	}
	if ticks, ok := whole(text, 1, scenario.MaxTicks); ok {
		*c = checkpointInterval{Ticks: scenario.Tick(ticks)}
		return nil
	}
	length, err := time.ParseDuration(strings.TrimSpace(text))
	if err != nil || length <= 0 {
		return fmt.Errorf("%q must be a number of ticks, such as 6000, or a time by the clock, such as 90s or 10m", text)
	}
	*c = checkpointInterval{Time: length}
	return nil
}
