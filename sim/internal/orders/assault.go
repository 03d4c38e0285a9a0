package orders

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const (
	// A group's plan is made anew after so many ticks, or sooner if the ground changes.
	planLife = 100
	// It turns to buildings only once its goal has seemed out of reach for this long, since it knows both ends from samples.
	doubtTicks = 60
	// Once through, it goes on for up to this long with the other pieces of its breach.
	wideningTicks = 120

	// A tick starts no new plan once it has looked at this many buildings. A route counts as some.
	planBudget, routeWork = 20_000, 10_000
)

// assault is what a group does about buildings under one leg of one order.
type assault struct {
	order  *scenario.Order
	leg    int
	record twin.Assault

	at       navmesh.Point // where one of the group stood lately
	prey     navmesh.Point // where the unit that it chases was last seen
	doorstep navmesh.Point // where it heads while it is after buildings, or nowhere
	breach   town.Breach
	stance   uint32 // of its order, which a breach puts aside

	reached     scenario.Tick // until when its goal is taken to be within reach
	opened      scenario.Tick // when its breach did, or 0
	planned     scenario.Tick
	alterations int  // of the ground, by then
	due         bool // it has no plan yet
}

// breaching reports whether a group has put its order aside to break through. It then hunts the buildings in its way.
func (s *Staff) breaching(group int) bool { return s.aimOf(group) == twin.InBreach }

func (s *Staff) aimOf(group int) uint32 {
	if a := s.assaultOf(group); a != nil {
		return a.record.Aim
	}
	return twin.WhenAtRest
}

// assaultOf returns nil unless there is one for the group's present order.
func (s *Staff) assaultOf(group int) *assault {
	if group >= len(s.works.assaults) {
		return nil
	}
	if a, c := &s.works.assaults[group], &s.commands[group]; a.order != nil && a.order == c.order && a.leg == c.leg {
		return a
	}
	return nil
}

// planAssaults looks over the groups that have new orders, and the others in turns.
func (s *Staff) planAssaults() error {
	s.works.budget = planBudget
	for id := range s.works.barred {
		if s.armies[id].entry != s.now {
			continue
		}
		if err := s.gatherBarred(scenario.ArmyID(id)); err != nil {
			return err
		}
	}
	for i := range s.works.assaults {
		group := s.inTurn(i, len(s.works.assaults))
		a, c := &s.works.assaults[group], &s.commands[group]
		if a.order != c.order || a.leg != c.leg {
			s.setAim(group, twin.Assault{})
			*a = assault{order: c.order, leg: c.leg, stance: c.stance, at: c.seen, prey: nowhere, doorstep: nowhere, due: true}
		}
		switch {
		case c.order == nil:
			continue
		case c.slots.Slots == 0: // it has yet to enter
			a.order = nil
			continue
		case s.breaching(group) && s.groups.table[group].Action != twin.Hunt: // new ground has started its order again
			s.suspend(group)
		}
		if (a.due || (int(s.now)+group)%bearingPeriod == 0) && s.hasUnits(group) {
			if err := s.review(group); err != nil {
				return err
			}
		}
	}
	return nil
}

// review decides whether a group is to go on with its order, to attack buildings, or to break through them.
func (s *Staff) review(group int) error {
	a := &s.works.assaults[group]
	goal, wanted := s.objectOf(group)
	if _, speed := s.extremesOf(group); speed == 0 || goal == nowhere && wanted == nil && a.record.Aim == twin.WhenAtRest {
		if a.due = false; speed == 0 && wanted != nil { // towers shoot at what they are told to
			s.setAim(group, s.razing(group))
		}
		return nil
	}
	from := a.at
	if s.breaching(group) {
		from = a.breach.From
	}
	w := s.walkerOf(group, from)
	if goal != nowhere && w.Reaches(goal) {
		a.reached = s.now + doubtTicks
	}
	free := goal != nowhere && s.now < a.reached
	if free && !s.breaching(group) {
		a.due = false
		return s.goOn(group, w)
	}
	hurried := a.due || a.alterations != s.alterations || a.opened != 0 || free
	if !hurried && s.now-a.planned < planLife || s.works.budget <= 0 {
		return nil
	}
	a.planned, a.alterations, a.due = s.now, s.alterations, false
	s.works.budget -= len(s.works.Buildings)
	if s.breaching(group) && s.goesOnBreaching(group, w, free, wanted) {
		return nil
	}
	if free {
		return s.goOn(group, w)
	}
	return s.plan(group, w, goal, wanted)
}

func (s *Staff) walkerOf(group int, at navmesh.Point) town.Walker {
	kind := s.typeOf(group)
	return s.works.Walker(kind.Radius, kind.Mover, town.Nations(s.enemiesOf(group)), at)
}

// goOn lets a group that has a way to its goal take it.
func (s *Staff) goOn(group int, w town.Walker) error {
	if s.isBarred(group) {
		return s.releaseBarred(group, w)
	}
	s.pursueWith(group, twin.Assault{}, nowhere)
	return nil
}

// objectOf returns the place or the unit that a group is bound for, or nowhere; and the buildings
// that it is after, or nil. A plain attack has both, and wants the units first.
func (s *Staff) objectOf(group int) (goal navmesh.Point, wanted func(*town.Building) bool) {
	a, c := &s.works.assaults[group], &s.commands[group]
	switch order := c.order; order.Action {
	case scenario.Move, scenario.AttackPlace:
		return c.waypoint(), nil
	case scenario.AttackUnit:
		if s.isBuilding(order.TargetUnit) {
			quarry := &s.works.Buildings[order.TargetUnit-s.works.firstID]
			return nowhere, func(b *town.Building) bool { return b == quarry }
		}
		return a.prey, nil
	case scenario.Follow, scenario.AttackArmy:
		if s.scenario.Armies[order.TargetArmy].Site != nil {
			return nowhere, func(b *town.Building) bool { return b.Army == order.TargetArmy }
		}
		if s.armies[order.TargetArmy].alive() > 0 {
			return s.commands[order.TargetArmy].seen, nil
		}
	case scenario.AttackAll:
		enemies := town.Nations(s.enemiesOf(group))
		return s.nearestEnemy(group, a.at), func(b *town.Building) bool { return enemies.Has(b.Nation) }
	}
	return nowhere, nil
}

// goesOnBreaching reports whether a group has more to do at its breach, and leads it to the nearest of that.
func (s *Staff) goesOnBreaching(group int, w town.Walker, free bool, wanted func(*town.Building) bool) bool {
	a := &s.works.assaults[group]
	if !free && wanted != nil && a.order.Action != scenario.AttackAll {
		_, free = w.Nearest(wanted)
	}
	if a.opened == 0 && (free || w.StandsWith(a.breach.Beyond)) {
		a.opened = s.now
	}
	doorstep, more := w.Nearest(func(b *town.Building) bool { return w.Hostile(b) && a.breach.Takes(b) })
	if !more || a.opened != 0 && s.now-a.opened >= wideningTicks {
		return false
	}
	s.pursueWith(group, a.record, doorstep)
	return true
}

// plan sets a group on the buildings that lie between it and its goal, or else on those that it wants.
func (s *Staff) plan(group int, w town.Walker, goal navmesh.Point, wanted func(*town.Building) bool) error {
	if goal != nowhere {
		goal, _ = s.chartOf(group).Nearest(goal, -1)
		if begun, err := s.beginBreach(group, w, goal); begun || err != nil {
			return err
		}
	}
	if wanted == nil {
		s.pursueWith(group, twin.Assault{Aim: twin.NoBuilding}, nowhere)
		return nil
	}
	if doorstep, found := w.Nearest(wanted); found {
		s.pursueWith(group, s.razing(group), doorstep)
		return nil
	}
	centre, found, err := w.NearestCutOff(wanted)
	if err != nil {
		return err
	}
	if !found {
		centre = nowhere
	} else if begun, err := s.beginBreach(group, w, centre); begun || err != nil {
		return err
	}
	// It goes as near as it can, which may do for those who shoot.
	s.pursueWith(group, s.razing(group), centre)
	return nil
}

// razing returns the record of a group that goes straight for the buildings that its order names.
func (s *Staff) razing(group int) twin.Assault {
	switch order := s.commands[group].order; order.Action {
	case scenario.AttackAll:
		return twin.Assault{Aim: twin.AnyBuilding}
	case scenario.AttackArmy:
		return twin.Assault{Aim: twin.OfTargetArmy, Which: uint32(order.TargetArmy)}
	}
	return twin.Assault{}
}

// isArmed reports whether a type has blows or missiles.
func isArmed(kind *scenario.UnitType) bool { return kind.Strength > 0 || kind.Shoots() }

func (s *Staff) beginBreach(group int, w town.Walker, to navmesh.Point) (bool, error) {
	a, fighters := &s.works.assaults[group], 0
	for _, id := range s.commands[group].armies {
		if isArmed(s.rules.TypeOf(id)) {
			fighters += s.armies[id].alive()
		}
	}
	if fighters == 0 {
		return false, nil
	}
	s.works.budget -= routeWork
	breach, found, err := w.Breach(to, min(fighters, s.commands[group].slots.Slots))
	if !found {
		return false, err
	}
	doorstep, found := w.Nearest(func(b *town.Building) bool { return w.Hostile(b) && breach.Takes(b) })
	if !found {
		return false, nil
	}
	// The device rounds distances in its own way, and must take in all that Go does.
	const rounding = 20
	a.breach, a.opened, a.doorstep = breach, 0, doorstep
	s.setAim(group, twin.Assault{Centre: twin.Pair(breach.Centre), Aim: twin.InBreach, Which: uint32(breach.Radius + rounding)})
	s.suspend(group)
	return true, nil
}

// suspend takes away a group's places, leader, field and stance, and sets it off for its breach.
func (s *Staff) suspend(group int) {
	s.relieve(group, twin.Hunt)
	s.commands[group].stance = twin.Eager
	s.regroup(s.commands[group].slots, twin.CommandParams{By: twin.ByGroup, Which: uint32(group), Group: uint32(group), Flags: twin.Unseen})
	s.takeBearing(group)
}

// pursueWith gives a group an aim and a doorstep. One that leaves a breach takes up its order again.
func (s *Staff) pursueWith(group int, record twin.Assault, doorstep navmesh.Point) {
	a := &s.works.assaults[group]
	old := a.record.Aim
	s.setAim(group, record)
	switch a.doorstep = doorstep; {
	case old == twin.InBreach && record.Aim != old:
		a.opened, s.commands[group].stance = 0, a.stance
		s.begin(group, false)
	case s.groups.table[group].Action == twin.Hunt || s.groups.table[group].Action == twin.Follow:
		if s.takeBearing(group); (old == twin.AnyBuilding) != (record.Aim == twin.AnyBuilding) {
			s.groups.change(group).Field = none // it leads to the other kind of enemy
		}
	}
}

func (s *Staff) setAim(group int, record twin.Assault) {
	if a := &s.works.assaults[group]; a.record != record {
		a.record = record
		s.works.buffer.Write(group*twin.SizeOfAssault, gpu.BytesOf(&a.record))
	}
}
