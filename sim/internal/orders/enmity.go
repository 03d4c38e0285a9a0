package orders

import (
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// NationOf returns whose a group is.
func (s *Staff) NationOf(group int) scenario.NationID {
	return s.scenario.Armies[s.groups.list[group].army].Nation
}

func (s *Staff) enemiesOf(group int) uint32 { return s.enemies[s.NationOf(group)] }

// noteEnemies takes up the court's wars, and returns a bit for each nation whose enemies have changed.
func (s *Staff) noteEnemies() (changed uint32) {
	for nation := range s.enemies {
		if now := s.court.Related(scenario.NationID(nation), scenario.War); now != s.enemies[nation] {
			s.enemies[nation], changed = now, changed|1<<nation
		}
	}
	return changed
}

// realign makes the groups of such nations think again about whom to hunt and what to break through.
func (s *Staff) realign() {
	changed := s.noteEnemies()
	for group := 0; changed != 0 && group < len(s.commands); group++ {
		c := &s.commands[group]
		if c.order == nil || c.slots.Slots == 0 || changed>>s.NationOf(group)&1 == 0 {
			continue
		}
		if a := s.assaultOf(group); a != nil {
			s.pursueWith(group, twin.Assault{}, nowhere)
			a.due = true
		}
		if c.order.Action == scenario.AttackAll {
			s.begin(group, false)
		}
	}
}
