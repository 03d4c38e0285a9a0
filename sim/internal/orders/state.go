package orders

import (
	"encoding/binary"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// AppendState appends the state that Go holds, for a hash. Buffers holds the rest.
func (s *Staff) AppendState(state []byte) []byte {
	state = appendInts(state, int(s.now), len(s.queue), len(s.arrivals), len(s.forming))
	state = appendInts(state, s.forming...)
	for _, order := range s.queue {
		state = s.AppendOrder(state, order)
	}
	for i := range s.armies {
		a, listed := &s.armies[i], &s.scenario.Armies[i]
		state = appendInts(state, int(listed.Tick), int(listed.Nation), int(listed.Type), listed.Count, int(a.tally.Entered), int(a.tally.Dead), int(a.tally.Kills))
		if !a.entered {
			state = appendList(appendList(state, a.starts), listed.Goals)
		}
	}
	for i := range s.commands {
		c := &s.commands[i]
		state = appendInts(state, c.slots.First, c.slots.Slots, int(c.since), int(c.seenAt), int(c.stage), int(c.stance), int(c.counted), c.leg, c.muster.Count)
		state = appendList(state, []navmesh.Point{c.seen, c.facing, c.muster.Centre, c.muster.Bounds.Min, c.muster.Bounds.Max})
		state = appendFormation(appendList(appendList(state, c.armies), s.places.held[i].points), c.formation)
		state = appendList(state, []bool{c.guessed, s.places.held[i].claimed, c.journey != 0})
		if c.order != nil {
			state = s.AppendOrder(state, *c.order)
		}
	}
	state = appendList(appendList(state, s.groups.list), s.groups.table)
	return s.routes.appendState(s.mesh.AppendObstacles(state))
}

// Buffers returns the state that the device holds.
func (s *Staff) Buffers() []*gpu.Buffer {
	return slices.Concat(s.routes.fields.Buffers(), s.leaders.State(), []*gpu.Buffer{s.quarries})
}

func appendInts(state []byte, values ...int) []byte {
	for _, v := range values {
		state = binary.AppendVarint(state, int64(v))
	}
	return state
}

// appendList takes records with no padding.
func appendList[Record any](state []byte, records []Record) []byte {
	return append(appendInts(state, len(records)), gpu.Bytes(records)...)
}

// AppendOrder appends all that an order says, and no name.
func (s *Staff) AppendOrder(state []byte, o scenario.Order) []byte {
	if o.Action.IsDiplomatic() {
		state = appendInts(state, int(o.Nation), int(o.Other))
	}
	if o.Action == scenario.SwitchOn || o.Action == scenario.SwitchOff {
		technology, _ := s.scenario.TechnologyIndex(o.Technology) // the order has been checked
		state = appendInts(state, int(o.Nation), technology)
	}
	state = appendInts(state, int(o.Tick), int(o.Army), int(o.Group), int(o.Action), int(o.To.X), int(o.To.Y), int(o.TargetArmy), int(o.TargetUnit), int(o.Obstacle))
	state = appendList(appendList(state, o.Via), o.Outline)
	return appendFormation(appendList(appendList(state, o.Units), o.Merged), o.Formation)
}

func appendFormation(state []byte, f scenario.Formation) []byte {
	facing := -1
	if f.Facing != nil {
		facing = int(*f.Facing)
	}
	state = appendInts(state, int(f.Shape), facing, int(f.Frontage), f.Ranks, int(f.Spacing))
	if f.Mask != nil {
		state = appendList(appendInts(state, f.Mask.Width), f.Mask.White)
	}
	return state
}
