package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/muster"
	"github.com/myriad-sim/myriad/sim/internal/report"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Keep stores or restores the armies, their orders, the ground and the flow fields.
func (s *Staff) Keep(state *keep.State) {
	k := state.Section("orders")
	k.Value("now", &s.now)
	k.Fixed("enemies", &s.enemies)
	k.Value("queue", &s.queue)
	k.Fixed("commands", &s.commands)
	k.Value("journeys", &s.journeys)
	k.Value("forming", &s.forming)
	k.Value("agendas", &s.agendas)
	keep.Records[twin.Quarry](k, "quarries")
	s.keepArmies(k)
	s.groups.keep(k)
	s.leaders.Keep(k)
	s.census.Keep(k, s.counting())

	s.places.keep(state.Section("places"))
	s.keepWorks(state.Section("town"))
	s.keepGround(state)
	if !state.Discards("fields") {
		s.routes.keep(state.Section("fields"))
		return
	}
	for group := range s.groups.table { // whose walkers are then lost, and so are given new ones
		s.groups.change(group).Field = none
	}
}

func (s *Staff) keepGround(state *keep.State) {
	ground := state.Section("ground")
	switch ground.Value("alterations", &s.alterations); {
	case s.alterations == 0 && !s.mesh.Streamed():
	case state.Discards("tiles"):
		s.mesh.Keep(ground, nil)
	default:
		s.mesh.Keep(ground, state.Section("tiles"))
	}
}

func (s *Staff) keepArmies(k *keep.Keeper) {
	entries := make([]scenario.Tick, len(s.armies))
	for id := range entries {
		entries[id] = s.EntryOf(scenario.ArmyID(id))
	}
	k.Fixed("entries", &entries)
	for id, tick := range entries {
		s.armies[id].entry = tick
	}
	k.Fixed("armies", &s.armies)
	k.Value("arrivals", &s.arrivals)
	k.Value("batches", &s.levies.batches)
	k.Value("nextID", &s.levies.nextID)
	k.Value("recruits", &s.levies.recruits)
	k.Value("joined", &s.levies.joined)
	for id := range s.armies {
		if a := &s.armies[id]; a.entered {
			a.starts = nil
		}
	}
}

// counting returns the ticks whose census is on its way.
func (s *Staff) counting() (ticks []scenario.Tick) {
	for tick := max(s.now, report.Lag) - report.Lag; tick < s.now; tick++ {
		polled := tick > 0 && slices.ContainsFunc(s.agendas, func(a agenda) bool { return a.polled == tick })
		if polled || slices.ContainsFunc(s.commands, func(c command) bool { return c.stage == counting && c.counted == tick }) {
			ticks = append(ticks, tick)
		}
	}
	return ticks
}

// keep takes the device's table too, which may be behind.
func (g *groups) keep(k *keep.Keeper) {
	k.Value("groups", &g.list)
	k.Value("groupTable", &g.table)
	k.Value("groupsChanged.from", &g.from)
	k.Value("groupsChanged.to", &g.to)
	k.Room("groups", len(g.table)*twin.SizeOfGroup)
	keep.Records[twin.Group](k, "groups")
}

// keep leaves out the plots that have been released, which only their number makes a difference by.
func (p *places) keep(k *keep.Keeper) {
	k.Fixed("held", &p.held)
	k.Value("owners", &p.owners)
	k.Value("live", &p.live)
	if k.Value("plots", &p.plots); !k.Restored() {
		return
	}
	p.taken = muster.Plots{}
	for _, h := range p.held {
		for i := 0; h.claimed && i < len(h.points); i++ {
			p.taken.Take(h.points[i], h.radius, h.owner)
		}
	}
}

func (s *Staff) keepWorks(k *keep.Keeper) {
	w := &s.works
	w.Keep(k)
	k.Value("slots", &w.slots)
	k.Value("erected", &w.erected)
	k.Fixed("assaults", &w.assaults)
	k.Fixed("barred", &w.barred)
	keep.Records[twin.Assault](k, "assaults")
	s.keepLinks(k, "assaults", len(w.assaults), func(i int) (int, **scenario.Order) { return i, &w.assaults[i].order })
	s.keepLinks(k, "barred", len(w.barred), func(i int) (int, **scenario.Order) { return i, &w.barred[i].order })
}

// KeepErrands follows the keeping of their fields.
func (s *Staff) KeepErrands(k *keep.Keeper, errands []*Errand) {
	s.keepLinks(k, "errands", len(errands), func(i int) (int, **scenario.Order) { return errands[i].group, &errands[i].order })
}

// keepLinks keeps which of some orders are the very ones that their groups are under, and no mere copies.
func (s *Staff) keepLinks(k *keep.Keeper, name string, count int, link func(i int) (group int, order **scenario.Order)) {
	current := make([]bool, count)
	for i := 0; i < count && !k.Restores(); i++ {
		group, order := link(i)
		current[i] = *order == s.commands[group].order
	}
	k.Fixed(name+".current", &current)
	for i := 0; i < count && k.Restored(); i++ {
		if group, order := link(i); current[i] {
			*order = s.commands[group].order
		}
	}
}

func (r *routes) keep(k *keep.Keeper) {
	k.Fixed("routes", &r.byField)
	k.Value("open", &r.open)
	k.Value("routesRefused", &r.refused)
	if r.fields.Keep(k); k.Restored() {
		for _, id := range r.open {
			r.byKey[r.byField[id].key] = id
		}
	}
}
