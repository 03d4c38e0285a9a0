package orders

import (
	"iter"
	"slices"
	"sort"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// levies is the staff's part in a battle whose armies grow.
type levies struct {
	// Buildings keep to the last slots, so that Go knows which is where. Without an economy, units have them all.
	unitSlots units.Range
	listed    scenario.UnitID // the ids of the scenario's own units and buildings end here
	batches   []batch         // in the order of their ids
	nextID    scenario.UnitID
	recruits  []twin.Recruit // who enter in this tick
	joined    []int          // the groups that they join
}

// batch is trained units of one army, whose ids run up to the next batch's.
type batch struct {
	firstID scenario.UnitID
	army    scenario.ArmyID
}

func (s *Staff) newLevies(listed scenario.UnitID) levies {
	l := levies{unitSlots: units.Range{Slots: s.store.Slots}, listed: listed, nextID: listed}
	if e := s.scenario.Economy; e != nil {
		l.unitSlots.Slots, l.nextID = s.store.Slots-e.MaxBuildings, e.FirstRecruit
	}
	for id, army := range s.scenario.Armies {
		if !army.Levy {
			continue
		}
		slots := l.unitSlots
		if army.Site != nil {
			slots = units.Range{First: slots.Slots, Slots: s.store.Slots - slots.Slots}
		}
		s.armies[id].slots, s.commands[id].slots = slots, slots
	}
	return l
}

// UnitSlots returns how many slots come before those that are kept for buildings.
func (s *Staff) UnitSlots() int { return s.levies.unitSlots.Slots }

// Expected counts the units of the armies that have yet to enter, or have since a tick.
func (s *Staff) Expected(since scenario.Tick) (count int) {
	for i := range s.scenario.Armies {
		if s.armies[i].entry > since {
			count += s.scenario.Armies[i].Count
		}
	}
	return count
}

// isUnit reports whether an id has been given to a unit, or will be to one of the scenario's own.
func (s *Staff) isUnit(id scenario.UnitID) bool {
	l := &s.levies
	return id < l.listed || s.isBuilding(id) || len(l.batches) > 0 && id >= l.batches[0].firstID && id < l.nextID
}

// armyOf takes a unit that exists.
func (s *Staff) armyOf(unit scenario.UnitID) scenario.ArmyID {
	switch {
	case s.isBuilding(unit):
		return s.works.Buildings[unit-s.works.firstID].Army
	case unit >= s.levies.listed:
		return s.levies.batches[s.levies.batchOf(unit)].army
	}
	return scenario.ArmyID(sort.Search(len(s.armies), func(i int) bool { return s.armies[i].firstID > unit }) - 1)
}

func (l *levies) batchOf(unit scenario.UnitID) int {
	return sort.Search(len(l.batches), func(i int) bool { return l.batches[i].firstID > unit }) - 1
}

// Trained gives those of some ids that have been trained, in runs that are each of one army.
func (s *Staff) Trained(ids scenario.UnitRange) iter.Seq2[scenario.ArmyID, scenario.UnitRange] {
	return func(yield func(scenario.ArmyID, scenario.UnitRange) bool) {
		l := &s.levies
		for i := max(l.batchOf(ids.First), 0); i < len(l.batches) && l.batches[i].firstID <= ids.Last; i++ {
			b, end := l.batches[i], l.nextID
			if i+1 < len(l.batches) {
				end = l.batches[i+1].firstID
			}
			if ids.First < end && !yield(b.army, scenario.UnitRange{First: max(ids.First, b.firstID), Last: min(ids.Last, end-1)}) {
				return
			}
		}
	}
}

// admitTrained lets a group have those of an order's units that have been trained and may join it, and appends their ids.
func (s *Staff) admitTrained(group int, order scenario.Order, admitted []scenario.UnitRange) []scenario.UnitRange {
	for _, named := range order.Units {
		for army, ids := range s.Trained(named) {
			if s.mayJoin(group, int(army)) && (!order.Signed || s.scenario.Armies[army].Nation == order.Nation) {
				s.admit(group, army, s.levies.unitSlots, s.commands[army].seen)
				admitted = append(admitted, ids)
			}
		}
	}
	return admitted
}

// Draft is units that have just been trained.
type Draft struct {
	Army    scenario.ArmyID
	Count   int
	At      navmesh.Point
	Heading footprint.Heading
	Group   int  // as the device numbers it. They join their army's own if they may not join that
	Formed  bool // the group is to stand and march in ranks
}

// Recruit brings a draft on in this tick, and returns the id of its first unit. It reports false if the ground has no room.
func (s *Staff) Recruit(d Draft) (scenario.UnitID, bool) {
	l, anywhere := &s.levies, func(navmesh.Point) bool { return true }
	places := muster.Around(s.armies[d.Army].chart, s.rules.TypeOf(d.Army).Radius, d.At, d.Count, anywhere)
	if len(places) < d.Count {
		return 0, false
	}
	if d.Group < len(s.commands) {
		if !s.mayJoin(d.Group, int(d.Army)) {
			d.Group, d.Formed = int(d.Army), false
		}
		s.welcome(d)
	}
	first := l.nextID
	if last := len(l.batches) - 1; last < 0 || l.batches[last].army != d.Army {
		l.batches = append(l.batches, batch{first, d.Army})
	}
	for _, p := range places {
		l.recruits = append(l.recruits, twin.Recruit{
			Position: twin.Pair(p), Place: twin.Pair(p), ID: uint32(l.nextID), Marks: s.rules.Marks(d.Army), Group: uint32(d.Group), Heading: uint32(d.Heading),
		})
		l.nextID++
	}
	return first, true
}

// welcome readies a group that takes orders for a draft.
func (s *Staff) welcome(d Draft) {
	for _, group := range [...]int{int(d.Army), d.Group} {
		if c := &s.commands[group]; !s.hasUnits(group) || c.seen == (navmesh.Point{}) {
			c.seen, c.seenAt = d.At, s.now
		}
	}
	s.admit(d.Group, d.Army, s.levies.unitSlots, d.At)
	c := &s.commands[d.Group]
	if ranks := (scenario.Formation{Shape: scenario.Rectangle}); d.Formed && (c.order == nil || c.formation.Shape <= scenario.Loose) {
		if c.formation = ranks; c.order == nil || c.order.Action == scenario.Stop {
			c.order = &scenario.Order{Tick: s.now, Group: scenario.GroupID(d.Group - len(s.armies) + 1), Action: scenario.Stop, Formation: ranks}
		}
	}
	if c.order != nil && !slices.Contains(s.levies.joined, d.Group) {
		s.levies.joined = append(s.levies.joined, d.Group)
	}
}

// enlistRecruits brings this tick's drafts on together, and starts their groups' orders again, with places for all.
func (s *Staff) enlistRecruits() {
	l := &s.levies
	s.store.Enlist(l.unitSlots, len(l.recruits), func(i int) twin.Recruit { return l.recruits[i] })
	for _, group := range l.joined {
		s.begin(group, false)
	}
	l.recruits, l.joined = l.recruits[:0], l.joined[:0]
}

// VacantGroup returns the highest of some named groups that has no units, with nothing left of its past, or 0.
func (s *Staff) VacantGroup(among scenario.GroupRange) scenario.GroupID {
	for id := among.Last; id >= among.First; id-- {
		if group := s.named(id); len(s.commands[group].armies) == 0 || s.now-s.commands[group].seenAt > 2*twin.SightPeriod+report.Lag {
			s.forget(group)
			return id
		}
	}
	return 0
}
