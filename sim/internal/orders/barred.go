package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/town"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// barred is the units of an army that hostile buildings keep from their roster's goals. A roster's
// groups take no orders, so these gather in the army's own, under an order that nobody gave, until they are through.
type barred struct {
	order *scenario.Order // to the goal of the first
	units []int           // their rows in the roster
}

// gatherBarred looks over an army that has just entered. Of those who are barred, it takes all that stand with the first.
func (s *Staff) gatherBarred(id scenario.ArmyID) error {
	listed, group, kind := &s.scenario.Armies[id], int(id), s.rules.TypeOf(id)
	if listed.Goals == nil || s.commands[group].order != nil || kind.Speed == 0 || !isArmed(kind) {
		return nil
	}
	var units []int
	var first town.Walker
	for i, start := range listed.Starts {
		w := s.walkerOf(group, start)
		if listed.Goals[i] == start || w.Reaches(listed.Goals[i]) || units != nil && !first.Reaches(start) {
			continue
		}
		could, err := w.Could(listed.Goals[i])
		if err != nil {
			return err
		}
		if could {
			if units == nil {
				first = w
			}
			units = append(units, i)
		}
	}
	if units == nil {
		return nil
	}
	duties := s.noDuties(id)
	for i, start := range listed.Starts {
		if listed.Goals[i] == start { // it has no goal, and would be taken along
			duties[i].Group = uint32(s.ungrouped())
		}
	}
	for _, i := range units {
		duties[i].Group = uint32(group)
	}
	// The breach is made on the way of the one in the middle of the list.
	middle := len(units) / 2
	units[0], units[middle] = units[middle], units[0]
	if err := s.redirect(id, duties); err != nil {
		return err
	}
	s.leadBarred(group, units, listed.Starts[units[0]])
	return nil
}

// leadBarred sets a group off from a point for the goal of the first of its units.
func (s *Staff) leadBarred(group int, units []int, from navmesh.Point) {
	c, id := &s.commands[group], scenario.ArmyID(group)
	c.order = &scenario.Order{Tick: s.now, Army: id, Action: scenario.AttackPlace, To: s.scenario.Armies[id].Goals[units[0]]}
	c.seen, s.works.barred[group] = from, barred{c.order, units}
	s.begin(group, false)
}

// releaseBarred sends on to their own goals those of a group who now have a way there, and leads the rest to their next breach.
func (s *Staff) releaseBarred(group int, w town.Walker) error {
	id, held := scenario.ArmyID(group), s.works.barred[group]
	from, goals := s.works.assaults[group].at, s.scenario.Armies[id].Goals
	duties, assigner := s.noDuties(id), rosterGoals{staff: s, army: id, groupOf: map[int]int{}}
	rest := slices.DeleteFunc(held.units, func(i int) bool {
		if !w.Reaches(goals[i]) {
			return false
		}
		place, group := assigner.assign(w.At(), goals[i])
		duties[i] = twin.Duty{Place: twin.Pair(place), Group: uint32(group)}
		return true
	})
	err := s.redirect(id, duties)
	if len(rest) > 0 {
		s.leadBarred(group, rest, from)
	} else {
		s.commands[group].order, s.works.barred[group] = nil, barred{}
		s.relieve(group, twin.Stand)
	}
	return err
}

// isBarred reports whether a group is still under such an order, and no other has taken its place.
func (s *Staff) isBarred(group int) bool {
	return group < len(s.armies) && s.commands[group].order != nil && s.works.barred[group].order == s.commands[group].order
}

func (s *Staff) noDuties(id scenario.ArmyID) []twin.Duty {
	return slices.Repeat([]twin.Duty{{Group: none}}, s.scenario.Armies[id].Count)
}

func (s *Staff) redirect(id scenario.ArmyID, duties []twin.Duty) error {
	if err := s.works.duties.Grow(twin.SizeOfDuty * len(duties)); err != nil {
		return err
	}
	s.works.duties.Write(0, gpu.Bytes(duties))
	a := &s.armies[id]
	s.works.redirect.Run(a.slots.Slots, twin.RedirectParams{
		First: uint32(a.slots.First), Slots: uint32(a.slots.Slots), Army: uint32(id), FirstID: uint32(a.firstID), Ungrouped: uint32(s.ungrouped()),
	})
	return nil
}
