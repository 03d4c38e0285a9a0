package play

import (
	"fmt"
	"time"

	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// aftermath is how long a decided world runs on, for the last dead to fall. It is no part of the result.
const aftermath = 3 * scenario.TicksPerSecond

// match is a world on its way to the end of its battle.
type match struct {
	world    *sim.World
	warnings []string        // those known before it began
	edits    *battle.Edits   // nil with the built-in shaders
	played   time.Duration   // not counting pauses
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

func (m *match) step() error {
	if err := m.world.Step(); err != nil {
		return fmt.Errorf("tick %d: %w", m.world.Tick(), err)
	}
	return m.judge()
}

// judge ends the battle at the tick at which a run would.
func (m *match) judge() error {
	if m.outcome != nil || !battle.Over(m.world) {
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

// result returns how the battle ended, or else how it stands.
func (m *match) result() (battle.Outcome, error) {
	if m.outcome != nil {
		return *m.outcome, nil
	}
	outcome, err := battle.Describe(m.world, m.played, m.warnings)
	outcome.Shaders = m.edits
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
