package play

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/battle"
	"github.com/myriad-sim/myriad/tools/internal/menu"
	"github.com/myriad-sim/myriad/tools/internal/standing"
)

// local is the feed of a battle that only this window sees: a scenario, a save or a replay.
type local struct {
	origin *battle.Origin
	tape   *battle.Tape
	course *battle.Course
	limit  scenario.Tick // the scenario's ticks, before the player played on
	// handedOn says that the tape goes on with the next feed.
	handedOn bool

	side   menu.Side  // the player's; before it is opened, the one that a saved game was played as
	wanted *menu.Side // at the start; nil for the first nation that has no leader
	slot   bool       // it goes on from one, whose other players are gone
	// By nation: it has a leader, once the orders so far have run; and it is to have one when it has no player.
	led, deserves []bool

	goal   scenario.Tick // of the last seek, which is over once the world has come to it
	sought bool          // since the last poll
}

func (l *local) Scenario() *scenario.Scenario { return l.origin.Scenario }

func (l *local) Open(d *gpu.Device) (err error) {
	l.goal, l.limit = l.origin.First, l.Scenario().Ticks
	if l.course, err = l.origin.Open(d, l.tape); err != nil || l.origin.Replay != nil {
		return err
	}
	for id, nation := range standing.Nations(l.Scenario()) {
		led := l.World().HasLeader(scenario.NationID(id))
		l.led, l.deserves = append(l.led, led), append(l.deserves, led || nation.Led)
	}
	var side menu.Side
	if first := slices.Index(l.led, false); l.wanted != nil {
		side = *l.wanted
	} else if first >= 0 {
		side = menu.Side{Nation: scenario.NationID(first), Playing: true}
	}
	if l.side.Playing && l.side != side {
		l.led[l.side.Nation] = false // its dismissal may have been saved before it ran
	}
	for id, deserves := range l.deserves {
		if nation := scenario.NationID(id); l.slot && deserves && side != (menu.Side{Nation: nation, Playing: true}) {
			err = cmp.Or(err, l.lead(nation, true))
		}
	}
	return cmp.Or(err, l.take(side))
}

// take gives the player's nation back to its leader, if it had one, and dismisses that of another.
func (l *local) take(side menu.Side) (err error) {
	if old := l.side; old.Playing && old != side && l.deserves[old.Nation] {
		err = l.lead(old.Nation, true)
	}
	if l.side = side; side.Playing {
		err = cmp.Or(err, l.lead(side.Nation, false))
	}
	return err
}

func (l *local) lead(nation scenario.NationID, led bool) error {
	if l.led[nation] == led {
		return nil
	}
	order := scenario.Order{Tick: l.World().Tick(), Action: scenario.Dismiss, Nation: nation}
	if l.led[nation] = led; led {
		order.Action = scenario.Appoint
	}
	return l.course.Submit(order)
}

func (l *local) Give(order scenario.Order) error {
	order.Tick, order.Signed, order.Nation = l.World().Tick(), true, l.side.Nation
	return l.course.Submit(order)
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

func (l *local) State() state {
	return state{side: l.side, over: l.course.Over(), owed: max(int(l.goal)-int(l.World().Tick()), 0)}
}

func (l *local) End(outcome *battle.Outcome) error {
	if !l.handedOn {
		l.course.End(outcome)
	}
	return nil
}

// Close leaves the scenario as it came, since a restart or the sandbox may use it again.
func (l *local) Close() {
	if l.course != nil {
		l.course.Close()
		l.Scenario().Ticks = l.limit
	}
	l.origin.Close()
}
