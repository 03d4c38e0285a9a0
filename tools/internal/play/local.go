package play

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
)

// local is the feed of a battle that only this window sees: a scenario, a save or a replay.
type local struct {
	origin *battle.Origin
	tape   *battle.Tape
	course *battle.Course
	goal   scenario.Tick // of the last seek, which is over once the world has come to it
	sought bool          // since the last poll
}

func (l *local) Scenario() *scenario.Scenario { return l.origin.Scenario }

func (l *local) Open(d *gpu.Device) (err error) {
	l.goal = l.origin.First
	l.course, err = l.origin.Open(d, l.tape)
	return err
}

func (l *local) World() *sim.World { return l.course.World() }

// seek leaves the work to Poll, so that a run of keys opens one save.
func (l *local) seek(tick int) {
	l.goal, l.sought = scenario.Tick(min(max(tick, int(l.origin.Replay.First)), int(l.origin.Last))), true
}

// bound returns the tick that a replay is at, or is on its way to.
func (l *local) bound() scenario.Tick {
	if l.sought {
		return l.goal
	}
	return min(max(l.goal, l.World().Tick()), l.origin.Last)
}

func (l *local) Poll() ([]string, error) {
	if !l.sought {
		return nil, nil
	}
	l.sought = false
	return nil, l.course.Approach(l.goal)
}

func (l *local) Step() (bool, error) { return true, l.course.Step() }

func (l *local) State() State {
	return State{Over: l.course.Over(), Owed: max(int(l.goal)-int(l.World().Tick()), 0)}
}

func (l *local) End(outcome *battle.Outcome) error {
	l.course.End(outcome)
	return nil
}

func (l *local) Close() {
	if l.course != nil {
		l.course.Close()
	}
}
