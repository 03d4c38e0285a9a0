package orders

import (
	"math"
	"sort"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Groups learn where their quarry is once in this many ticks, in turns.
const bearingPeriod = 10

var actions = [...]uint32{
	scenario.Stop:        twin.Stand,
	scenario.Move:        twin.Move,
	scenario.Follow:      twin.Follow,
	scenario.AttackPlace: twin.AttackPlace,
	scenario.AttackArmy:  twin.Hunt,
	scenario.AttackUnit:  twin.Chase,
	scenario.AttackAll:   twin.Hunt,
}

func (s *Staff) armyOf(unit scenario.UnitID) scenario.ArmyID {
	return scenario.ArmyID(sort.Search(len(s.armies), func(i int) bool { return s.armies[i].firstID > unit }) - 1)
}

// give puts all of an army's units in its own group, under an order. An army yet to enter keeps it for then.
func (s *Staff) give(order scenario.Order) error {
	if order.Action == scenario.Block || order.Action == scenario.Clear {
		changed, err := s.works.apply(order)
		s.reroute(changed)
		return err
	}
	id := int(order.Army)
	a := &s.armies[id]
	a.order, a.since = &order, s.now
	if !a.entered {
		return nil
	}
	s.groups.begin(id, actions[order.Action])
	s.places.release(order.Army)
	params := twin.OrderParams{First: uint32(a.slots.First), Slots: uint32(a.slots.Slots), Army: uint32(id)}
	switch order.Action {
	case scenario.Move, scenario.AttackPlace:
		count, err := s.allotPlaces(order.Army, order.To)
		if err != nil {
			return err
		}
		params.Count = uint32(count)
		s.store.Rank(a.slots, uint32(id))
	case scenario.AttackUnit:
		theirs := s.armies[s.armyOf(order.TargetUnit)].slots
		vacant := twin.Quarry{Slot: none}
		s.quarries.Write(id*twin.SizeOfQuarry, gpu.BytesOf(&vacant))
		s.locate.Run(theirs.Slots, twin.LocateParams{First: uint32(theirs.First), Slots: uint32(theirs.Slots), Group: uint32(id), ID: uint32(order.TargetUnit)})
	default:
		s.takeBearing(id)
	}
	if actions[order.Action] > twin.AttackPlace {
		params.Flags = twin.Unseen // until each unit has looked
	}
	s.command.Run(a.slots.Slots, params)
	return nil
}

// readReport updates what is known of each army, and stops those whose quarry is dead.
func (s *Staff) readReport(r *report.Report) error {
	for i := range s.armies {
		// A report from before an army entered says nothing of it.
		if a := &s.armies[i]; r.Tick > s.scenario.Armies[i].Tick {
			a.tally = r.Tallies[i]
			if r.Members[i].Found != 0 {
				a.seen = point(r.Members[i].Position)
			}
		}
	}
	for i := range s.armies {
		a := &s.armies[i]
		if a.order == nil || !a.entered || r.Tick <= a.since {
			continue
		}
		var gone bool
		switch a.order.Action {
		case scenario.AttackUnit:
			gone = r.Quarries[i].Found == 0 && s.armies[s.armyOf(a.order.TargetUnit)].entered
			if r.Quarries[i].Found != 0 {
				s.groups.change(i).Toward = r.Quarries[i].Position
			}
		case scenario.Follow, scenario.AttackArmy:
			target := &s.armies[a.order.TargetArmy]
			gone = target.entered && target.alive() == 0
			fallthrough
		case scenario.AttackAll:
			if (int(s.now)+i)%bearingPeriod == 0 {
				s.takeBearing(i)
			}
		}
		if gone {
			if err := s.give(scenario.Order{Tick: s.now, Army: scenario.ArmyID(i), Action: scenario.Stop}); err != nil {
				return err
			}
		}
	}
	return nil
}

// takeBearing tells an army's group which way to walk where it has no field.
func (s *Staff) takeBearing(id int) {
	s.groups.change(id).Toward = pair(s.destination(id, s.armies[id].seen))
}

// destination returns where a group's walker should head from a point, or nowhere.
func (s *Staff) destination(group int, from navmesh.Point) navmesh.Point {
	switch entry := s.groups.table[group]; entry.Action {
	case twin.Stand:
		return nowhere
	case twin.Move, twin.AttackPlace:
		return s.groups.list[group].goal
	case twin.Chase:
		return point(entry.Toward)
	}
	order := s.armies[group].order
	if order.Action == scenario.AttackAll {
		return s.nearestEnemy(order.Army, from)
	}
	if target := &s.armies[order.TargetArmy]; target.alive() > 0 {
		return target.seen
	}
	return nowhere
}

// nearestEnemy prefers one that can be reached.
func (s *Staff) nearestEnemy(of scenario.ArmyID, from navmesh.Point) navmesh.Point {
	chart, enemies := s.armies[of].chart, s.nations[s.scenario.Armies[of].Nation].Enemies
	island := chart.Island(from)
	nearest, least := nowhere, math.MaxInt
	for i := range s.armies {
		other := &s.armies[i]
		if enemies>>s.scenario.Armies[i].Nation&1 == 0 || other.alive() == 0 {
			continue
		}
		distance := int(from.DistanceTo(other.seen))
		if distance < least && chart.Island(other.seen) != island {
			distance += 2 * int(navmesh.MaxSide)
		}
		if distance < least {
			nearest, least = other.seen, distance
		}
	}
	return nearest
}

func (s *Staff) chartOf(group int) navmesh.Chart { return s.armies[s.groups.list[group].army].chart }

func (s *Staff) keyOf(group int) routeKey {
	key := routeKey{gauge: s.chartOf(group).Gauge()}
	if s.groups.table[group].Action <= twin.AttackPlace {
		key.goal = s.groups.list[group].goal
		return key
	}
	key.moving = true
	switch order := s.armies[group].order; order.Action {
	case scenario.AttackUnit:
		key.by, key.which = twin.OfUnit, uint32(order.TargetUnit)
	case scenario.AttackAll:
		key.by, key.which = twin.OfNations, s.nations[s.scenario.Armies[group].Nation].Enemies
	default:
		key.by, key.which = twin.OfArmy, uint32(order.TargetArmy)
	}
	return key
}

// placesOf returns the places that an order gave a group, in rows, or nil.
func (s *Staff) placesOf(group int) []navmesh.Point {
	if group >= len(s.places.held) {
		return nil
	}
	return s.places.held[group].points
}
