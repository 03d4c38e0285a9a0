package leader

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	strollTime  = 45 * second
	strollReach = 80 * navmesh.Metre
)

// wander sends a wizard off to somewhere nearby, now and then.
func (c *counsel) wander(army scenario.ArmyID) {
	if (c.now+scenario.Tick(army))%strollTime != second {
		return
	}
	if at, alive := c.Staff.Seen(int(army)); alive {
		c.give(scenario.Order{Army: army, Action: scenario.AttackPlace, To: c.somewhere(int(army), at, navmesh.Point{X: strollReach, Y: strollReach})})
	}
}

// somewhere returns a point of the map that is within some distances of another.
func (c *counsel) somewhere(key int, from, reach navmesh.Point) navmesh.Point {
	between := func(key int, from, reach, size navmesh.Length) navmesh.Length {
		low, high := max(from-reach, 0), min(from+reach, size-1)
		return low + navmesh.Length(c.chance(key, int(high-low)+1))
	}
	size := c.Scenario.Map.Size
	return navmesh.Point{X: between(^(2 * key), from.X, reach.X, size.X), Y: between(^(2*key + 1), from.Y, reach.Y, size.Y)}
}

// onMap returns the nearest point of the map.
func (c *counsel) onMap(p navmesh.Point) navmesh.Point {
	size := c.Scenario.Map.Size
	return navmesh.Point{X: min(max(p.X, 0), size.X-1), Y: min(max(p.Y, 0), size.Y-1)}
}
