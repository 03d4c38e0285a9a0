package netplay

import (
	"context"
	"time"

	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/console"
	"github.com/myriad-sim/myriad/tools/internal/device"
)

const (
	pollTime = 20 * time.Millisecond
	// A host that has been held up makes up at most this much time.
	mostArrears = 100 * time.Millisecond
)

// Run plays with no window, until the battle is over or ctx ends.
func (g *Game) Run(ctx context.Context, choice device.Choice) (battle.Outcome, error) {
	d, err := device.Open(choice)
	if err != nil {
		return battle.Outcome{}, err
	}
	defer d.Close()
	defer g.Close()
	if err := g.Open(d); err != nil {
		return battle.Outcome{}, err
	}
	ticks, elapsed, err := g.follow(ctx)
	if err != nil {
		return battle.Outcome{}, battle.AtTick(g.World(), err)
	}
	outcome, err := battle.Describe(g.World(), elapsed, g.Warnings)
	if err != nil {
		return battle.Outcome{}, err
	}
	outcome.Time(ticks, elapsed)
	outcome.Shaders = battle.EditsOf(choice.Shaders)
	err = g.End(&outcome)
	return outcome, err
}

// follow runs a host's ticks by the clock, and a guest's as they come. It returns how many ran, and in what time.
func (g *Game) follow(ctx context.Context) (ticks int, elapsed time.Duration, err error) {
	var began, due time.Time
	for awaited := 0; ctx.Err() == nil; {
		notices, err := g.Poll()
		s := g.session.Standing()
		if s.Awaited != awaited && s.Awaited > 0 {
			notices = append(notices, "Waiting for "+console.Counted(s.Awaited, "more player", "more players"))
		}
		for _, notice := range notices {
			console.Tell(notice)
		}
		if awaited = s.Awaited; err != nil || s.Over {
			return ticks, elapsed, err
		}
		now, rest := time.Now(), pollTime
		if now.Before(due) {
			rest = min(rest, due.Sub(now))
		} else if ran, err := g.Step(); err != nil {
			return ticks, elapsed, err
		} else if ran {
			if ticks++; ticks == 1 {
				began = now
			}
			elapsed, due = time.Since(began), g.nextDue(due, now)
			continue
		}
		select {
		case <-ctx.Done():
		case <-g.session.Stirred():
		case <-time.After(rest):
		}
	}
	return ticks, elapsed, nil
}

// nextDue returns when the next tick may run, after one that was due and ran at those times.
func (g *Game) nextDue(due, ran time.Time) time.Time {
	if g.host == nil {
		return time.Time{}
	}
	if ran.Sub(due) > mostArrears {
		due = ran
	}
	return due.Add(time.Duration(float64(time.Second) / scenario.TicksPerSecond / g.speed))
}
