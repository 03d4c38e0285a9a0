package leader

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/scenario"
)

// marshal leads a nation that has only armies. While it is at war, it sends them at the nearest enemy.
type marshal struct {
	nation    scenario.NationID
	unclaimed []scenario.ArmyID // those that it has yet to give an order
}

func (c *counsel) newMarshal(nation scenario.NationID) marshal {
	m := marshal{nation: nation}
	for id, army := range c.Scenario.Armies {
		if army.Nation == nation {
			m.unclaimed = append(m.unclaimed, scenario.ArmyID(id))
		}
	}
	return m
}

// charge sends each army once, and again whenever it has stopped. So the scenario's later orders still hold,
// but that any provinces come first.
func (c *counsel) charge(m *marshal) {
	atWar := c.Court.Related(m.nation, scenario.War) != 0
	if !atWar && c.conquest == nil {
		return
	}
	for i := range c.Scenario.Armies {
		id := scenario.ArmyID(i)
		if tally := c.Staff.Tally(id); c.Scenario.Armies[id].Nation != m.nation || tally.Entered == tally.Dead || !isSoldier(c.rules.TypeOf(id)) {
			continue
		}
		_, bound := c.Staff.Bound(i)
		if c.seize(m.nation, id) || !atWar {
			continue
		}
		if at := slices.Index(m.unclaimed, id); at >= 0 {
			m.unclaimed = slices.Delete(m.unclaimed, at, at+1)
		} else if !c.Staff.Stands(i) && (c.conquest == nil || !bound) {
			continue
		}
		c.give(scenario.Order{Army: id, Action: scenario.AttackAll})
	}
}
