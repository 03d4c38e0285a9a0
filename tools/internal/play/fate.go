package play

import (
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
	"github.com/myriad-sim/myriad/tools/internal/menu"
)

// stage is how far a battle has come, for this player.
type stage int

const (
	fighting stage = iota
	fallen         // the player's nation is gone, and the others go on
	ended
)

// fate is a stage, and what it was worked out for.
type fate struct {
	stage stage
	of    moment
}

type moment struct {
	world *sim.World
	tick  scenario.Tick
	side  menu.Side
	over  bool
}

// noteFate clears the way for the banner of a new stage, which an open window would hide.
func (s *session) noteFate() {
	g, world := s.hud, s.match.world
	now := fate{of: moment{world, world.Tick(), s.state.side, s.match.outcome != nil}}
	switch {
	case now.of == s.fate.of:
		return
	case now.of.over:
		now.stage = ended
	case now.of.side.Playing && hasFallen(world, now.of.side.Nation):
		now.stage = fallen
	}
	if now.stage != s.fate.stage && now.stage != fighting {
		g.Window, g.Tool, s.dismissed = "", nil, false
	}
	s.fate, g.Over = now, now.of.over
}

// hasFallen reports whether a nation has lost all its units and buildings, and has none to come.
func hasFallen(world *sim.World, nation scenario.NationID) bool {
	armies, dead := world.Scenario().Armies, 0
	for i, tally := range world.Report().Armies {
		if armies[i].Nation != nation {
			continue
		}
		if dead += tally.Dead; tally.Alive > 0 || tally.Spawned == 0 && armies[i].Count > 0 {
			return false
		}
	}
	return dead > 0
}
