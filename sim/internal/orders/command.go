package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/drill"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// command is what Go knows of a group that takes orders: an army's own, or a named one.
type command struct {
	armies    []scenario.ArmyID // those whose units it may hold
	slots     units.Range       // likewise
	formation scenario.Formation
	facing    navmesh.Point // of its last formation, or zero

	seen    navmesh.Point // where one of its units stood lately; for an army, any of the army's
	seenAt  scenario.Tick
	guessed bool // seen is of its army, and may not be of the group

	order   *scenario.Order
	stance  uint32
	since   scenario.Tick // when the order, or its stage, took effect
	stage   stage
	counted scenario.Tick
	muster  drill.Muster
	leg     int // waypoints passed
	journey int // its place in Staff.journeys, plus one
}

// stage is how far an order has got towards giving out its places.
type stage uint8

const (
	underWay stage = iota
	toCount
	counting
	toForm
)

// GroupOf returns the group that an order is given to, as the device numbers it.
func (s *Staff) GroupOf(order scenario.Order) int {
	if order.Group != 0 {
		return s.named(order.Group)
	}
	return int(order.Army)
}

func (s *Staff) named(id scenario.GroupID) int { return len(s.armies) + int(id) - 1 }

// hasUnits reports whether a group, or the army whose own it is, has been sampled lately.
func (s *Staff) hasUnits(group int) bool { return s.now-s.commands[group].seenAt <= 2*twin.SightPeriod }

// ungrouped is the group of the units that a named one has let go. They stand.
func (s *Staff) ungrouped() int { return len(s.commands) }

// typeOf returns the type of the army that stands for a group.
func (s *Staff) typeOf(group int) *scenario.UnitType {
	return &s.scenario.Types[s.scenario.Armies[s.groups.list[group].army].Type]
}

func (s *Staff) chartOf(group int) navmesh.Chart { return s.armies[s.groups.list[group].army].chart }

// extremesOf returns the widest radius in a group, and the speed of its slowest unit that moves.
func (s *Staff) extremesOf(group int) (radius, speed navmesh.Length) {
	return s.extremesAmong(s.commands[group].armies)
}

func (s *Staff) extremesAmong(armies []scenario.ArmyID) (radius, speed navmesh.Length) {
	for _, id := range armies {
		kind := s.rules.TypeOf(id)
		if radius = max(radius, kind.Radius); kind.Speed > 0 && (speed == 0 || kind.Speed < speed) {
			speed = kind.Speed
		}
	}
	return radius, speed
}

// regroup runs the pass that moves chosen units into a group.
func (s *Staff) regroup(within units.Range, params twin.CommandParams) {
	params.First, params.Slots = uint32(within.First), uint32(within.Slots)
	s.command.Run(within.Slots, params)
}

// dissolve lets a named group's units go.
func (s *Staff) dissolve(group int) {
	s.regroup(s.commands[group].slots, twin.CommandParams{By: twin.ByGroup, Which: uint32(group), Group: uint32(s.ungrouped())})
	s.forget(group)
}

func (s *Staff) forget(group int) {
	s.relieve(group, twin.Stand)
	s.dropAgenda(group)
	s.commands[group] = command{}
}

// enrol makes a named group of the units that an order names and that are on the field.
func (s *Staff) enrol(group int, order scenario.Order) error {
	s.dissolve(group)
	c := &s.commands[group]
	var whole []scenario.ArmyID
	var admitted []scenario.UnitRange
	for _, r := range order.Units {
		if r.First >= s.levies.listed {
			break
		}
		admitted = append(admitted, scenario.UnitRange{First: r.First, Last: min(r.Last, s.levies.listed-1)})
		for id := s.armyOf(r.First); int(id) < len(s.armies) && s.armies[id].firstID <= r.Last; id++ {
			if s.scenario.Armies[id].Levy {
				continue
			}
			if s.armies[id].entered {
				s.admit(group, id, s.slotsOf(id, r), s.commands[id].seen)
			}
			if first := s.armies[id].firstID; r.First <= first && int(r.Last-first) >= s.scenario.Armies[id].Count-1 {
				whole = append(whole, id)
			}
		}
	}
	ids := s.admitTrained(group, order, admitted)
	if len(ids) == 0 {
		return nil
	}
	s.unclaim(whole)
	if err := s.idRanges.Grow(len(gpu.Bytes(ids))); err != nil {
		return err
	}
	s.idRanges.Write(0, gpu.Bytes(ids))
	s.regroup(c.slots, twin.CommandParams{By: twin.ByIds, Which: uint32(len(ids)), Group: uint32(group)})
	return nil
}

// slotsOf narrows an army's slots to those of some of its ids, where it can: an army that
// entered at the start lies in the order of its ids.
func (s *Staff) slotsOf(id scenario.ArmyID, ids scenario.UnitRange) units.Range {
	a := &s.armies[id]
	if a.entry > 0 || s.scenario.Armies[id].Levy {
		return a.slots
	}
	first, last := max(int(ids.First)-int(a.firstID), 0), min(int(ids.Last)-int(a.firstID), a.slots.Slots-1)
	return units.Range{First: a.slots.First + first, Slots: last - first + 1}
}

// mayJoin reports whether two groups are of one nation, and not of land and water movers.
func (s *Staff) mayJoin(a, b int) bool {
	if len(s.commands[a].armies) == 0 || len(s.commands[b].armies) == 0 {
		return true
	}
	p, q := s.typeOf(a).Mover, s.typeOf(b).Mover
	return s.NationOf(a) == s.NationOf(b) && (p == q || p == navmesh.Air || q == navmesh.Air)
}

// merge moves the units of other named groups into one, but for groups that may not join it.
func (s *Staff) merge(group int, others []scenario.GroupID) {
	for _, id := range others {
		other := s.named(id)
		if from := s.commands[other]; other != group && s.mayJoin(group, other) {
			for _, army := range from.armies {
				s.admit(group, army, from.slots, from.seen)
			}
			s.regroup(from.slots, twin.CommandParams{By: twin.ByGroup, Which: uint32(other), Group: uint32(group)})
			s.forget(other)
		}
	}
}

// admit notes that a named group may hold units of an army.
func (s *Staff) admit(group int, id scenario.ArmyID, slots units.Range, seen navmesh.Point) {
	c := &s.commands[group]
	c.slots = c.slots.Join(slots)
	if slices.Contains(c.armies, id) {
		return
	}
	if len(c.armies) == 0 || s.outranks(id, s.groups.list[group].army) {
		s.groups.list[group].army, c.seen, c.seenAt, c.guessed = id, seen, s.now, true
	}
	c.armies = append(c.armies, id)
}

// outranks tells whose routes a group takes: those of its widest unit, and of one that flies only if all do.
func (s *Staff) outranks(id, other scenario.ArmyID) bool {
	ours, theirs := &s.scenario.Types[s.scenario.Armies[id].Type], &s.scenario.Types[s.scenario.Armies[other].Type]
	if flies := ours.Mover == navmesh.Air; flies != (theirs.Mover == navmesh.Air) {
		return !flies
	}
	return ours.Radius > theirs.Radius
}
