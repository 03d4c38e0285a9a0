package play

import (
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// aftermath is how long a decided world runs on, for the last dead to fall. It is no part of the result.
const aftermath = 3 * scenario.TicksPerSecond

// match is a world on its way to the end of its battle.
type match struct {
	feed     Feed
	world    *sim.World      // the feed's
	warnings []string        // those known before it began
	edits    *battle.Edits   // nil with the built-in shaders
	played   time.Duration   // not counting pauses
	ran      int             // ticks, in that time
	outcome  *battle.Outcome // nil until the battle has ended
	last     scenario.Tick   // that will run, once it has
	armies   []sim.Tally     // exact, at counted
	counted  scenario.Tick
}

// finished reports whether no more ticks will run.
func (m *match) finished() bool { return m.outcome != nil && m.world.Tick() >= m.last }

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
	return m.feed.State().Owed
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
		m.world, m.outcome, m.armies, m.counted = world, nil, nil, 0
	}
	if m.outcome != nil || !m.feed.State().Over {
		return nil
	}
	if _, err := m.tallies(true); err != nil {
		return err
	}
	outcome, err := m.result()
	if m.outcome, m.last = &outcome, outcome.Ticks; outcome.Ending == battle.Decided && outcome.Ticks > 0 {
		m.last = min(m.last+aftermath, scenario.MaxTicks)
	}
	return err
}

// result returns how the battle ended, or else ends it as it stands.
func (m *match) result() (battle.Outcome, error) {
	if m.outcome != nil {
		return *m.outcome, nil
	}
	outcome, err := battle.Describe(m.world, m.played, m.warnings)
	if err != nil {
		return outcome, err
	}
	outcome.Shaders = m.edits
	outcome.Time(m.ran, m.played)
	err = m.feed.End(&outcome)
	return outcome, err
}

// tallies returns the armies' strengths. Exact ones wait for the device; the others are a few ticks old.
func (m *match) tallies(exact bool) (armies []sim.Tally, err error) {
	if report := m.world.Report(); !exact && m.outcome == nil && report.Tick > m.counted {
		return report.Armies, nil
	}
	if m.armies == nil || exact && m.counted != m.tick() {
		m.counted = m.tick()
		m.armies, err = m.world.Tallies()
	}
	return m.armies, err
}
