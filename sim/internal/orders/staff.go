// Package orders carries out orders. It brings armies onto the field, puts their units in groups,
// and keeps each group supplied with a flow field. It knows of units only through late reports.
package orders

import (
	"encoding/binary"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Staff runs the armies of one world.
type Staff struct {
	scenario *scenario.Scenario
	nations  []twin.Nation
	store    *units.Store
	armies   []army
	arrivals []scenario.ArmyID // the armies still to enter, soonest first
	queue    []scenario.Order  // by tick
	groups   groups
	routes   routes
	works    works
	places   places
	now      scenario.Tick

	quarries *gpu.Buffer
	command  pass.With[twin.OrderParams]
	locate   pass.With[twin.LocateParams]
}

type army struct {
	chart   navmesh.Chart
	radius  navmesh.Length
	firstID scenario.UnitID
	starts  []navmesh.Point // until it enters
	slots   units.Range     // those that may hold its units
	entered bool
	tally   twin.Tally    // at the last report
	seen    navmesh.Point // where one of its units stood lately
	order   *scenario.Order
	since   scenario.Tick // when the order took effect
}

func (a *army) alive() int { return int(a.tally.Entered - a.tally.Dead) }

// World is what a staff works with.
type World struct {
	Scenario *scenario.Scenario
	Nations  []twin.Nation
	Mesh     *navmesh.Mesh
	Fields   *navmesh.Fields
	Store    *units.Store
	Starts   [][]navmesh.Point // by army
}

// New adds the buffers and passes of orders to a set that holds the units and the fields.
func New(set *gpu.Set, w World) *Staff {
	s := &Staff{
		scenario: w.Scenario, nations: w.Nations, store: w.Store,
		armies: make([]army, len(w.Scenario.Armies)), queue: slices.Clone(w.Scenario.Orders),
	}
	s.groups.buffer = set.Table("groups", nil)
	var ids scenario.UnitID
	for i, a := range w.Scenario.Armies {
		radius := w.Scenario.Types[a.Type].Radius
		s.armies[i] = army{chart: w.Mesh.Chart(radius, w.Scenario.Types[a.Type].Mover), radius: radius, firstID: ids, starts: w.Starts[i]}
		ids += scenario.UnitID(a.Count)
		s.arrivals = append(s.arrivals, scenario.ArmyID(i))
		s.groups.add(group{army: scenario.ArmyID(i)}, twin.Stand)
	}
	slices.SortStableFunc(s.arrivals, func(a, b scenario.ArmyID) int {
		return int(w.Scenario.Armies[a].Tick) - int(w.Scenario.Armies[b].Tick)
	})
	s.quarries = set.Buffer("quarries", twin.SizeOfQuarry*len(s.armies))
	s.quarries.Fill(none)
	s.places = places{buffer: set.Buffer("places", 0), held: make([]holding, len(s.armies)), taken: &muster.Plots{}}
	s.command = pass.Taking[twin.OrderParams](pass.New(set, "command"))
	s.locate = pass.Taking[twin.LocateParams](pass.New(set, "locate"))
	s.routes = newRoutes(set, w.Fields)
	s.works = newWorks(set, w)
	return s
}

// Submit queues an order, after those of its tick that are already queued.
func (s *Staff) Submit(order scenario.Order) {
	at, _ := slices.BinarySearchFunc(s.queue, order.Tick+1, func(o scenario.Order, tick scenario.Tick) int { return int(o.Tick) - int(tick) })
	s.queue = slices.Insert(s.queue, at, order)
}

// Tally returns an army's totals as last reported. Until the report of its entry, it is whole.
func (s *Staff) Tally(id scenario.ArmyID) twin.Tally { return s.armies[id].tally }

// Direct begins a tick: it takes in the report, which may be nil, and gives the orders that are due.
func (s *Staff) Direct(r *report.Report) error {
	if r != nil {
		if err := s.readReport(r); err != nil {
			return err
		}
		s.tendRoutes(r)
	}
	for ; len(s.queue) > 0 && s.queue[0].Tick <= s.now; s.queue = s.queue[1:] {
		if err := s.give(s.queue[0]); err != nil {
			return err
		}
	}
	return s.groups.upload()
}

// AppendState appends the state that Go holds, for a hash. Buffers holds the rest.
func (s *Staff) AppendState(state []byte) []byte {
	put := func(values ...int) { state = appendInts(state, values...) }
	putOrder := func(o scenario.Order) {
		put(int(o.Tick), int(o.Army), int(o.Action), int(o.To.X), int(o.To.Y), int(o.TargetArmy), int(o.TargetUnit))
	}
	put(int(s.now), len(s.queue), len(s.arrivals))
	for _, order := range s.queue {
		putOrder(order)
	}
	for i := range s.armies {
		a, listed := &s.armies[i], &s.scenario.Armies[i]
		put(int(listed.Tick), int(listed.Nation), int(listed.Type), listed.Count)
		if !a.entered {
			state = append(state, gpu.Bytes(listed.Goals)...)
		}
		put(int(a.tally.Entered), int(a.tally.Dead), int(a.tally.Kills), int(a.seen.X), int(a.seen.Y), int(a.since))
		if a.order != nil {
			putOrder(*a.order)
		}
		state = append(append(state, gpu.Bytes(a.starts)...), gpu.Bytes(s.places.held[i].points)...)
	}
	for _, g := range s.groups.list {
		put(int(g.army), int(g.goal.X), int(g.goal.Y))
	}
	return s.routes.appendState(append(s.works.appendState(state), gpu.Bytes(s.groups.table)...))
}

func appendInts(state []byte, values ...int) []byte {
	for _, v := range values {
		state = binary.AppendVarint(state, int64(v))
	}
	return state
}

// Buffers returns the state that the device holds.
func (s *Staff) Buffers() []*gpu.Buffer { return append(s.routes.fields.Buffers(), s.quarries) }

// Refusals counts the times that no flow field could be opened, and that a field could have no more tiles.
func (s *Staff) Refusals() (fields, tiles int) { return s.routes.refused, s.routes.fields.Refused() }
