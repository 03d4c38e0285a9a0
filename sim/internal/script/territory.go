package script

import (
	"slices"

	"github.com/myriad-sim/myriad/navmesh/province"
	"github.com/myriad-sim/myriad/sim/internal/conquest"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Heed lets provinces decide victory.
func (s *Script) Heed(c *conquest.Conquest) { s.conquest = c }

// pressTerritory is press for a claim that provinces decide. Allies do not pool theirs.
func (s *Script) pressTerritory(c *claim, entitled uint32, ticks scenario.Tick) (winner scenario.NationID, won bool) {
	if s.conquest == nil { // in foresight, which does not know who will own them
		return nobody, false
	}
	if c.Terms == scenario.ByTime {
		if ticks != c.Time {
			return nobody, false
		}
		if winner = s.greatestOwner(); winner != nobody && entitled>>winner&1 == 0 {
			winner = nobody
		}
		return winner, winner != nobody || c.Nation == scenario.AnyNation
	}
	winner = nobody
	for i := range c.held {
		nation := scenario.NationID(i)
		lacks := func(id province.ID) bool { return s.conquest.Holding(id).Owner != nation }
		if c.held[i]++; s.conquest.Owned(nation) < c.Territory.Count || slices.ContainsFunc(c.Territory.Named, lacks) {
			c.held[i] = 0
		}
		if c.held[i] > c.Time && entitled>>i&1 != 0 && (winner == nobody || s.conquest.Owned(nation) > s.conquest.Owned(winner)) {
			winner = nation
		}
	}
	return winner, winner != nobody
}

// greatestOwner returns the nation with the most provinces or, of several, the strongest. It may be nobody.
func (s *Script) greatestOwner() scenario.NationID {
	var level uint32
	leader, most := nobody, 1
	for i := range s.scenario.Nations {
		switch owned := s.conquest.Owned(scenario.NationID(i)); {
		case owned > most || owned == most && leader == nobody:
			leader, most, level = scenario.NationID(i), owned, 1<<i
		case owned == most:
			level |= 1 << i
		}
	}
	if leader == nobody || level == 1<<leader {
		return leader
	}
	return s.unrivalled(level)
}
