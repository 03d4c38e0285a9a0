// Package orders carries out orders. It brings armies onto the field, puts their units in groups,
// lays out their places and keeps each group supplied with a flow field. It knows of units only
// through late reports.
package orders

import (
	"errors"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/drill"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/relations"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/rules"
	"github.com/myriad-sim/myriad/sim/internal/scan"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/internal/units"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Staff runs the armies of one world.
type Staff struct {
	scenario *scenario.Scenario
	court    *relations.Court
	enemies  []uint32 // by nation, as the groups know them
	rules    *rules.Table
	mesh     *navmesh.Mesh
	store    *units.Store
	armies   []army
	arrivals []scenario.ArmyID // the armies still to enter, soonest first
	queue    []scenario.Order  // by tick
	commands []command         // by group: each army's, then the named ones
	groups   groups
	routes   routes
	places   places
	works    works
	levies   levies
	steward  func(scenario.Order) error
	bidder   Bidder   // nil unless there are skills
	surveyor Surveyor // nil unless the map is streamed
	journeys []Journey
	agendas  []agenda
	now      scenario.Tick

	census   *drill.Census
	assigner *drill.Assigner
	leaders  *drill.Leaders
	forming  []int // groups that await their places, in the order of their orders

	quarries, idRanges *gpu.Buffer
	command            pass.With[twin.CommandParams]
	locate             pass.With[twin.LocateParams]

	alterations int // of the ground
}

type army struct {
	chart   navmesh.Chart   `keep:"-"`
	firstID scenario.UnitID `keep:"-"`
	entry   scenario.Tick   `keep:"-"` // or scenario.Awaited; kept as "entries"
	starts  []navmesh.Point `keep:"-"` // until it enters
	slots   units.Range     // those that may hold its units
	entered bool
	job     *scenario.Order // to gather, once it has
	tally   twin.Tally      // at the last report
}

func (a *army) alive() int { return int(a.tally.Entered - a.tally.Dead) }

// World is what a staff works with.
type World struct {
	Scenario *scenario.Scenario
	Court    *relations.Court
	Rules    *rules.Table
	Mesh     *navmesh.Mesh
	Fields   *navmesh.Fields
	Store    *units.Store
	Scanner  *scan.Scanner
	Starts   [][]navmesh.Point // by army
}

// New adds the buffers and passes of orders to a set that holds the units, the grid and the fields.
func New(set *gpu.Set, w World) *Staff {
	listed := w.Scenario.Armies
	s := &Staff{
		scenario: w.Scenario, court: w.Court, rules: w.Rules, mesh: w.Mesh, store: w.Store, queue: slices.Clone(w.Scenario.Orders),
		armies: make([]army, len(listed)), commands: make([]command, len(listed)+scenario.MaxGroups),
	}
	s.enemies = make([]uint32, len(w.Scenario.Nations))
	s.noteEnemies()
	var ids scenario.UnitID
	for i, a := range listed {
		kind := &w.Scenario.Types[a.Type]
		s.armies[i] = army{chart: w.Mesh.Chart(kind.Radius, kind.Mover), firstID: ids, entry: a.Tick, starts: w.Starts[i]}
		s.commands[i] = command{armies: []scenario.ArmyID{scenario.ArmyID(i)}, formation: combined(scenario.Formation{}, a.Formation)}
		ids += scenario.UnitID(a.Count)
		if !a.Levy {
			s.arrivals = append(s.arrivals, scenario.ArmyID(i))
		}
	}
	s.levies = s.newLevies(ids)
	s.sortArrivals()
	for i := range len(s.commands) + 1 { // the last is for units in no group
		s.groups.add(group{army: scenario.ArmyID(min(i, max(len(listed)-1, 0)))}, twin.Stand)
	}
	s.groups.buffer = set.Table("groups", nil)
	s.quarries = set.Buffer("quarries", twin.SizeOfQuarry*len(s.commands))
	s.quarries.Fill(none)
	s.idRanges = set.Buffer("idRanges", 0)
	s.places.held = make([]holding, len(s.commands))
	s.command = pass.Taking[twin.CommandParams](pass.New(set, "command"))
	s.locate = pass.Taking[twin.LocateParams](pass.New(set, "locate"))
	s.census, s.assigner, s.leaders = drill.NewCensus(set, len(s.commands)), drill.NewAssigner(set, w.Scanner), drill.NewLeaders(set, len(s.commands))
	s.routes, s.works = newRoutes(set, w.Fields), s.newWorks(set)
	return s
}

// Submit queues an order, after those of its tick that are already queued.
func (s *Staff) Submit(order scenario.Order) {
	order.Via, order.Units = slices.Clone(order.Via), slices.Clone(order.Units)
	order.Merged, order.Outline = slices.Clone(order.Merged), slices.Clone(order.Outline)
	if !leadsToPoint(order.Action) && order.Action != scenario.Withdraw {
		order.Via = nil
	}
	if order.Near != nil {
		order.Near = new(*order.Near)
	}
	if facing := order.Formation.Facing; facing != nil {
		order.Formation.Facing = new(*facing)
	}
	if mask := order.Formation.Mask; mask != nil {
		order.Formation.Mask = &scenario.Mask{Width: mask.Width, Height: mask.Height, White: slices.Clone(mask.White)}
	}
	at, _ := slices.BinarySearchFunc(s.queue, order.Tick+1, func(o scenario.Order, tick scenario.Tick) int { return int(o.Tick) - int(tick) })
	s.queue = slices.Insert(s.queue, at, order)
}

// TakeAppointments removes from the queue, and returns, those that are due. They are not for the staff.
func (s *Staff) TakeAppointments() (due []scenario.Order) {
	for i := 0; i < len(s.queue) && s.queue[i].Tick <= s.now; i++ {
		if s.queue[i].Action.IsAppointment() {
			due = append(due, s.queue[i])
		}
	}
	if due != nil {
		s.queue = slices.DeleteFunc(s.queue, func(o scenario.Order) bool { return o.Tick <= s.now && o.Action.IsAppointment() })
	}
	return due
}

// Direct begins a tick: it takes in the report, which may be nil, gives the orders that are due,
// forms groups up and marches their leaders.
func (s *Staff) Direct(r *report.Report) error {
	if err := errors.Join(s.receiveCensus(), s.receivePolls()); err != nil {
		return err
	}
	if r != nil {
		s.readReport(r)
		s.tendRoutes(r)
	}
	if err := s.advanceAgendas(); err != nil {
		return err
	}
	s.enlistRecruits()
	for ; len(s.queue) > 0 && s.queue[0].Tick <= s.now; s.queue = s.queue[1:] {
		if err := s.give(s.queue[0]); err != nil {
			return err
		}
	}
	s.realign()
	if err := s.planAssaults(); err != nil {
		return err
	}
	if err := s.formUp(); err != nil {
		return err
	}
	err := s.groups.upload()
	s.leaders.March()
	return err
}

// AllClear reports whether there is nothing to go round: the ground is plain, and no group has a field or a leader.
func (s *Staff) AllClear() bool { return s.mesh.Plain() && len(s.routes.open) == 0 && !s.leaders.Any() }

// Refusals counts the times that no flow field could be opened, and that a field could have no more tiles.
func (s *Staff) Refusals() (fields, tiles int) { return s.routes.refused, s.routes.fields.Refused() }
