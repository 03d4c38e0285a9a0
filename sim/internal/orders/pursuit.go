package orders

import (
	"math"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Groups learn where their quarry is once in this many ticks, in turns.
const bearingPeriod = 10

// readReport updates what is known of each army and group, and moves their orders on.
func (s *Staff) readReport(r *report.Report) {
	for i := range s.armies {
		// A report from before an army entered says nothing of it.
		if a := &s.armies[i]; r.Tick > a.entry {
			a.tally, a.entered = r.Tallies[i], a.entered || r.Tallies[i].Entered > 0 // a levy has, with its first unit
		}
	}
	for group := range s.commands {
		if c := &s.commands[group]; r.Members[group].Found != 0 {
			c.seen, c.seenAt, c.guessed = twin.Point(r.Members[group].Position), s.now, false
			if a := s.assaultOf(group); a != nil && int(r.Members[group].Group) == group {
				a.at = c.seen
			}
		}
	}
	for group := range s.commands {
		if c := &s.commands[group]; c.order != nil && c.slots.Slots > 0 && r.Tick > c.since {
			s.pursue(group, r.Aims[group])
		}
	}
}

// pursue follows a group's aim, and stops the group once its quarry is dead.
func (s *Staff) pursue(group int, aim twin.Sample) {
	c := &s.commands[group]
	var gone bool
	switch c.order.Action {
	case scenario.Move, scenario.AttackPlace:
		switch {
		case s.breaching(group) || c.journey == 0 || c.stage != underWay:
		case !s.hasUnits(group):
			c.journey = 0
		case aim.Found == twin.FoundHeldUp:
			s.begin(group, false) // its leader is stuck, so it starts the leg again with another
		case aim.Found == 0:
			s.passWaypoint(group)
		}
	case scenario.AttackUnit:
		if s.breaching(group) { // the device does not follow its quarry meanwhile
			gone = s.armies[s.armyOf(c.order.TargetUnit)].alive() == 0
			break
		}
		gone = aim.Found == 0 && s.armies[s.armyOf(c.order.TargetUnit)].entered
		if aim.Found != 0 {
			s.groups.change(group).Toward = aim.Position
			if a := s.assaultOf(group); a != nil {
				a.prey = twin.Point(aim.Position)
			}
		}
	case scenario.Follow, scenario.AttackArmy:
		target := &s.armies[c.order.TargetArmy]
		gone = target.entered && target.alive() == 0
		fallthrough
	case scenario.AttackAll:
		if (int(s.now)+group)%bearingPeriod == 0 {
			s.takeBearing(group)
		}
	}
	if gone {
		c.order = &scenario.Order{Tick: s.now, Army: c.order.Army, Group: c.order.Group, Action: scenario.Stop}
		s.begin(group, false)
	}
}

// takeBearing tells a group which way to walk where it has no field.
func (s *Staff) takeBearing(group int) {
	s.groups.change(group).Toward = twin.Pair(s.destination(group, s.commands[group].seen))
}

// destination returns where a group's walker should head from a point, or nowhere.
func (s *Staff) destination(group int, from navmesh.Point) navmesh.Point {
	if a := s.assaultOf(group); a != nil && a.doorstep != nowhere {
		return a.doorstep
	}
	switch entry := s.groups.table[group]; entry.Action {
	case twin.Stand:
		return nowhere
	case twin.Move, twin.AttackPlace:
		return s.groups.list[group].goal
	case twin.Chase:
		return twin.Point(entry.Toward)
	}
	order := s.commands[group].order
	if order.Action == scenario.AttackAll {
		return s.nearestEnemy(group, from)
	}
	if s.armies[order.TargetArmy].alive() > 0 {
		return s.commands[order.TargetArmy].seen
	}
	return nowhere
}

// nearestEnemy prefers one that can be reached, and leaves buildings out.
func (s *Staff) nearestEnemy(group int, from navmesh.Point) navmesh.Point {
	chart, enemies := s.chartOf(group), s.enemiesOf(group)
	island := chart.Island(from)
	nearest, least := nowhere, math.MaxInt
	for i := range s.armies {
		if enemies>>s.scenario.Armies[i].Nation&1 == 0 || s.armies[i].alive() == 0 || s.scenario.Armies[i].Site != nil {
			continue
		}
		seen := s.commands[i].seen
		distance := int(from.DistanceTo(seen))
		if distance < least && chart.Island(seen) != island {
			distance += 2 * int(navmesh.MaxSide)
		}
		if distance < least {
			nearest, least = seen, distance
		}
	}
	return nearest
}

func (s *Staff) keyOf(group int) routeKey {
	key := routeKey{gauge: s.chartOf(group).Gauge()}
	if s.groups.table[group].Action <= twin.AttackPlace {
		key.goal = s.groups.list[group].goal
		return key
	}
	key.moving = true
	switch order, aim := s.commands[group].order, s.aimOf(group); {
	case aim == twin.InBreach:
		key.by, key.which = twin.OfBreach+uint32(group), s.enemiesOf(group)
	case aim == twin.AnyBuilding:
		key.by, key.which = twin.OfBuildings, s.enemiesOf(group)
	case order.Action == scenario.AttackUnit:
		key.by, key.which = twin.OfUnit, uint32(order.TargetUnit)
	case order.Action == scenario.AttackAll:
		key.by, key.which = twin.OfNations, s.enemiesOf(group)
	default:
		key.by, key.which = twin.OfArmy, uint32(order.TargetArmy)
	}
	return key
}
