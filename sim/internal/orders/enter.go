package orders

import (
	"cmp"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/drill"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Reach sets the time, and brings on the armies that are due by then.
func (s *Staff) Reach(tick scenario.Tick) {
	s.now = tick
	next := 0 // at the start every slot is vacant, so each army gets a run of its own
	for len(s.arrivals) > 0 && s.EntryOf(s.arrivals[0]) <= tick {
		id := s.arrivals[0]
		s.arrivals = s.arrivals[1:]
		slots := s.levies.unitSlots
		if tick == 0 {
			if s.scenario.Economy != nil && s.scenario.Armies[id].Site != nil {
				next = max(next, slots.Slots)
			}
			slots = units.Range{First: next, Slots: s.scenario.Armies[id].Count}
			next += slots.Slots
		}
		s.enter(id, slots)
	}
}

func (s *Staff) enter(id scenario.ArmyID, slots units.Range) {
	a, c, listed := &s.armies[id], &s.commands[id], &s.scenario.Armies[id]
	c.seen, c.seenAt, c.slots = a.starts[len(a.starts)/2], s.now, slots
	middle := navmesh.Point{X: s.scenario.Map.Size.X / 2, Y: s.scenario.Map.Size.Y / 2}
	heading := headingTo(c.seen, middle)
	if listed.Starts == nil && combined(scenario.Formation{}, listed.Formation).Shape > scenario.Loose {
		c.facing = muster.Facing(s.scenario, *listed)
		heading = drill.HeadingOf(c.facing) | twin.HasFacing
		s.leaders.Appoint(int(id), twin.Leader{Flags: twin.Holding})
	}
	marks := s.rules.Marks(id)
	goals := rosterGoals{staff: s, army: id, groupOf: map[int]int{}}
	s.store.Enlist(slots, listed.Count, func(i int) twin.Recruit {
		start := a.starts[i]
		recruit := twin.Recruit{Position: twin.Pair(start), Place: twin.Pair(start), ID: uint32(a.firstID) + uint32(i), Marks: marks, Group: uint32(id), Heading: heading}
		if listed.Site != nil {
			recruit.Heading = uint32(listed.Site.Headings[i])
		}
		if listed.Goals != nil && listed.Goals[i] != listed.Starts[i] {
			place, group := goals.assign(start, listed.Goals[i])
			recruit.Place, recruit.Group, recruit.Heading = twin.Pair(place), uint32(group), drill.HeadingOf(navmesh.Point{X: place.X - start.X, Y: place.Y - start.Y})
		}
		return recruit
	})
	if s.surveyor != nil {
		s.surveyor.Occupy(a.starts)
	}
	a.starts, a.slots, a.entered = nil, slots, true
	if listed.Site != nil {
		s.works.slots = s.works.slots.Join(slots)
	}
	a.tally.Entered = uint32(listed.Count)

	// Orders given before its time take effect now: its own, and those to chase one of its units.
	s.takeUpJob(a)
	for group := range s.commands {
		order := s.commands[group].order
		if order != nil && (group == int(id) || order.Action == scenario.AttackUnit && s.armyOf(order.TargetUnit) == id) {
			s.begin(group, group == int(id))
		}
	}
}

// headingTo returns the nearest of the four points of the compass.
func headingTo(from, to navmesh.Point) uint32 {
	const quarter = 1 << 14
	switch x, y := to.X-from.X, to.Y-from.Y; {
	case x >= max(y, -y):
		return 0
	case -x >= max(y, -y):
		return 2 * quarter
	case y > 0:
		return quarter
	}
	return 3 * quarter
}

// rosterGoals groups an army's units by the regions of their goals, so that they share fields.
type rosterGoals struct {
	staff   *Staff
	army    scenario.ArmyID
	groupOf map[int]int
}

func (r rosterGoals) assign(start, goal navmesh.Point) (place navmesh.Point, index int) {
	chart := r.staff.armies[r.army].chart
	place, _ = chart.Nearest(goal, chart.Island(start))
	region := chart.Region(place)
	index, ok := r.groupOf[region]
	if !ok {
		index = r.staff.groups.add(group{army: r.army, goal: place}, twin.AttackPlace)
		r.groupOf[region] = index
	}
	return place, index
}

// Summon gives an awaited army a tick to enter at, which must be later than this one. From then on
// it is like any that enters late.
func (s *Staff) Summon(id scenario.ArmyID, tick scenario.Tick) {
	s.armies[id].entry = tick
	s.sortArrivals()
}

func (s *Staff) sortArrivals() {
	slices.SortFunc(s.arrivals, func(a, b scenario.ArmyID) int {
		return cmp.Or(cmp.Compare(s.EntryOf(a), s.EntryOf(b)), cmp.Compare(a, b))
	})
}

// EntryOf returns the tick at which an army has entered or will, or scenario.Awaited.
func (s *Staff) EntryOf(id scenario.ArmyID) scenario.Tick { return s.armies[id].entry }
