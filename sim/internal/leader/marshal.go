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

// charge sends each army once, and again whenever it has stopped. So the scenario's later orders still hold.
func (c *counsel) charge(m *marshal) {
	if c.Court.Related(m.nation, scenario.War) == 0 {
		return
	}
	for i := range c.Scenario.Armies {
		id := scenario.ArmyID(i)
		if tally := c.Staff.Tally(id); c.Scenario.Armies[id].Nation != m.nation || tally.Entered == tally.Dead || !isSoldier(c.rules.TypeOf(id)) {
			continue
		}
		if at := slices.Index(m.unclaimed, id); at >= 0 {
			m.unclaimed = slices.Delete(m.unclaimed, at, at+1)
		} else if !c.Staff.Stands(i) {
			continue
		}
		c.give(scenario.Order{Army: id, Action: scenario.AttackAll})
	}
}
