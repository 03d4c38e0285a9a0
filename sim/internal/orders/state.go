package orders

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/naming"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// AppendState appends the state that Go holds, for a hash. Buffers holds the rest.
func (s *Staff) AppendState(state []byte) []byte {
	state = hashing.Ints(state, int(s.now), len(s.queue), len(s.arrivals), len(s.forming))
	state = hashing.Ints(state, s.forming...)
	for _, order := range s.queue {
		state = s.AppendOrder(state, order)
	}
	for i := range s.armies {
		a, listed := &s.armies[i], &s.scenario.Armies[i]
		state = hashing.Ints(state, int(a.entry), int(listed.Nation), int(listed.Type), listed.Count, int(a.tally.Entered), int(a.tally.Dead), int(a.tally.Kills))
		if !a.entered {
			state = hashing.List(hashing.List(state, a.starts), listed.Goals)
		}
		if a.job != nil {
			state = s.AppendOrder(state, *a.job)
		}
	}
	for i := range s.commands {
		c := &s.commands[i]
		state = hashing.Ints(state, c.slots.First, c.slots.Slots, int(c.since), int(c.seenAt), int(c.stage), int(c.stance), int(c.counted), c.leg, c.muster.Count)
		state = hashing.List(state, []navmesh.Point{c.seen, c.facing, c.muster.Centre, c.muster.Bounds.Min, c.muster.Bounds.Max})
		state = appendFormation(hashing.List(hashing.List(state, c.armies), s.places.held[i].points), c.formation)
		state = hashing.List(state, []bool{c.guessed, s.places.held[i].claimed, c.journey != 0})
		if c.order != nil {
			state = s.AppendOrder(state, *c.order)
		}
	}
	state = hashing.List(hashing.List(state, s.groups.list), s.groups.table)
	if s.scenario.Economy != nil {
		for _, b := range s.levies.batches {
			state = hashing.Ints(state, int(b.firstID), int(b.army))
		}
		state = hashing.Ints(state, int(s.levies.nextID))
	}
	return s.routes.appendState(s.mesh.AppendState(s.appendAgendas(state)))
}

// Buffers returns the state that the device holds.
func (s *Staff) Buffers() []*gpu.Buffer {
	return slices.Concat(s.routes.fields.Buffers(), s.leaders.State(), []*gpu.Buffer{s.quarries})
}

// AppendOrder appends all that an order says.
func (s *Staff) AppendOrder(state []byte, o scenario.Order) []byte {
	if o.Signed || o.Action.IsAppointment() {
		state = hashing.Flags(hashing.Ints(state, int(o.Nation)), o.Signed)
	}
	if o.Queued || o.Repeat || o.Job != 0 {
		state = hashing.Flags(hashing.Ints(state, o.Job), o.Queued, o.Repeat)
	}
	if o.Action.IsDiplomatic() {
		state = hashing.Ints(state, int(o.Nation), int(o.Other))
	}
	if o.Action.IsEconomic() {
		state = hashing.Ints(state, int(o.Nation), o.Count, o.Size, min(len(o.Unit), 1))
		state = hashing.Ints(state, slices.IndexFunc(s.scenario.Types, func(t scenario.UnitType) bool { return naming.Fold(t.Name) == naming.Fold(o.Unit) }))
		for _, name := range [...]string{naming.Fold(o.Resource), naming.Fold(o.From)} {
			state = hashing.Ints(state, slices.IndexFunc(s.scenario.Economy.Resources, func(r scenario.Resource) bool { return r.Name == name }))
		}
		if o.Near != nil {
			state = hashing.Ints(state, int(o.Near.X), int(o.Near.Y))
		}
	}
	if o.Action.IsCast() {
		set, err := s.scenario.Magic.SetNamed(o.Skill)
		if state = hashing.Flags(hashing.Ints(state, set), err == nil); o.Near != nil {
			state = hashing.Ints(state, int(o.Near.X), int(o.Near.Y))
		}
	}
	if o.Action.IsSwitch() || o.Action == scenario.Research {
		technology := naming.Index(s.scenario.TechnologyNames(), o.Technology) // the order has been checked
		state = hashing.Ints(state, int(o.Nation), technology)
	}
	state = hashing.Ints(state, int(o.Tick), int(o.Army), int(o.Group), int(o.Action), int(o.To.X), int(o.To.Y), int(o.TargetArmy), int(o.TargetUnit), int(o.Obstacle))
	state = hashing.List(hashing.List(state, o.Via), o.Outline)
	return appendFormation(hashing.List(hashing.List(state, o.Units), o.Merged), o.Formation)
}

func appendFormation(state []byte, f scenario.Formation) []byte {
	facing := -1
	if f.Facing != nil {
		facing = int(*f.Facing)
	}
	state = hashing.Ints(state, int(f.Shape), facing, int(f.Frontage), f.Ranks, int(f.Spacing))
	if f.Mask != nil {
		state = hashing.List(hashing.Ints(state, f.Mask.Width), f.Mask.White)
	}
	return state
}
