package navmesh

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh/internal/twin"
)

// walker is what a field's chart is made from.
type walker struct {
	radius Length
	mover  Mover
}

// Keep stores the fields between two ticks, or restores them to new ones.
func (f *Fields) Keep(k Keeper) {
	walkers := make([]walker, len(f.fields))
	for id, field := range f.fields {
		walkers[id] = walker{field.chart.radius, field.chart.mover}
	}
	k.Value("fields", &f.fields)
	k.Value("walkers", &walkers)
	k.Value("now", &f.now)
	k.Value("hurried", &f.hurried)
	k.Value("refused", &f.refused)
	k.Value("backlog", &f.backlog)
	if f.solver.keep(k); !k.Restored() || !k.Require(len(walkers) == len(f.fields) && len(walkers) <= MaxFields, "the number of fields") {
		return
	}
	for id, w := range walkers {
		f.fields[id].chart = f.mesh.Chart(w.radius, w.mover)
		for i, t := range f.fields[id].tiles {
			f.covered[t.key] = int32(i)
		}
	}
}

func (s *solver) keep(k Keeper) {
	k.Value("round", &s.round)
	s.keepProgress(k)
	k.Words("dirtyPages", "busyRounds", "pageKeys", "pageGauges")

	p := s.pool
	k.Value("pages.keys", &p.keys)
	k.Value("pages.free", &p.free)
	k.Value("pages.changed", &p.changed)
	k.Room("workingFields", max(p.limit, firstPages)*pageBytes)
	k.Room("solvedFields", max(p.limit, firstPages)*pageBytes)
	k.Room("crowding", max(p.limit|1, firstPages)*4*twin.CrowdingWords)
	k.Words("workingFields", "solvedFields", "crowding", "pageTable", "pageTableSize")
}

// keepProgress keeps the reports that are unread, newest first. It restores them by way of the buffer that they are copied from.
func (s *solver) keepProgress(k Keeper) {
	readback := func(age int) *gpu.Readback { return s.readbackOf(s.round - uint32(age)*roundsPerTick) }
	unread := make([][MaxFields]uint32, s.unread)
	for age := range unread {
		k.Fail(readback(age).Await(gpu.BytesOf(&unread[age])))
	}
	if k.Value("progress", &unread); !k.Restored() || !k.Require(len(unread) <= progressLag, "the solver's progress") {
		return
	}
	for age := range unread {
		s.busy.Write(0, gpu.BytesOf(&unread[age]))
		readback(age).Start(s.busy)
	}
	s.unread = len(unread)
}
