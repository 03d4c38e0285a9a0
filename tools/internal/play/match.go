package play

import (
	"errors"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// aftermath is how long a decided world runs on, for the last dead to fall. It is no part of the result.
const aftermath = 3 * scenario.TicksPerSecond

// match is a world on its way to the end of its battle.
type match struct {
	feed     feed
	world    *sim.World      // the feed's
	warnings []string        // those known before it began
	played   time.Duration   // not counting pauses
	ran      int             // ticks, in that time
	outcome  *battle.Outcome // nil until the battle has ended
	last     scenario.Tick   // that will run, once it has
	// final says that the feed has been ended. One that has only run out of time is not, so that the player can play on.
	final bool
}

// finished reports whether no more ticks will run.
func (m *match) finished() bool { return m.outcome != nil && m.world.Tick() >= m.last }

// canPlayOn reports whether nothing but the scenario's limit has stopped it.
func (m *match) canPlayOn() bool { return m.outcome != nil && !m.final }

// playOn lifts that limit.
func (m *match) playOn() { m.world.Scenario().Ticks, m.outcome = scenario.MaxTicks, nil }

// tick returns the battle's time, which stops when it ends.
func (m *match) tick() scenario.Tick {
	if m.outcome != nil {
		return m.outcome.Ticks
	}
	return m.world.Tick()
}

// owed returns the ticks that are not to wait for the pace.
func (m *match) owed() int {
	if m.outcome != nil {
		return 0
	}
	return m.feed.State().owed
}

// give refuses an order once the result is known, since that would not have it.
func (m *match) give(order scenario.Order) error {
	switch {
	case m.canPlayOn():
		return errors.New("time is up; choose “Play on” first")
	case m.outcome != nil:
		return errors.New("the battle is over")
	}
	return m.feed.Give(order)
}

// step reports false if the next tick cannot run yet.
func (m *match) step() (ran bool, err error) {
	if m.outcome != nil {
		ran, err = true, m.world.Step()
	} else if ran, err = m.feed.Step(); ran {
		m.ran++
	}
	if err != nil {
		return false, battle.AtTick(m.world, err)
	}
	return ran, m.judge()
}

// judge takes up the feed's world if that is new, and ends the battle when the feed does.
func (m *match) judge() error {
	if world := m.feed.World(); world != m.world {
		m.world, m.outcome, m.final = world, nil, false
	}
	if m.outcome != nil || !m.feed.State().over {
		return nil
	}
	if err := m.describe(); err != nil {
		return err
	}
	l, isLocal := m.feed.(*local)
	switch m.last = m.outcome.Ticks; {
	case m.outcome.Ending == battle.Decided && m.last > 0:
		m.last = min(m.last+aftermath, scenario.MaxTicks)
	case m.outcome.Ending == battle.OutOfTicks && isLocal && l.origin.Replay == nil && m.last < scenario.MaxTicks:
		return nil
	}
	_, err := m.result()
	return err
}

func (m *match) describe() error {
	outcome, err := battle.Describe(m.world, m.played, m.warnings)
	if err == nil {
		outcome.Time(m.ran, m.played)
		m.outcome = &outcome
	}
	return err
}

// result returns how the battle ended, or else ends it as it stands.
func (m *match) result() (_ battle.Outcome, err error) {
	if m.outcome == nil {
		if err := m.describe(); err != nil {
			return battle.Outcome{}, err
		}
	}
	if !m.final {
		m.final, err = true, m.feed.End(m.outcome)
	}
	return *m.outcome, err
}
