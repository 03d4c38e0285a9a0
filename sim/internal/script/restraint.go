package script

import (
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/orders"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// restraint keeps those who hold or withdraw from chasing. On the device both orders are a move,
// and this pass does the rest, so that other battles pay nothing for them.
type restraint struct {
	set           *gpu.Set
	stances, sent []uint32 // by group
	// Nil until a group first needs them.
	buffer   *gpu.Buffer
	restrain pass.With[twin.RestrainParams]
}

func (r *restraint) apply(staff *orders.Staff) {
	within := staff.Restrained()
	if within.Slots == 0 {
		return
	}
	r.stances = staff.AppendStances(r.stances[:0])
	if r.buffer == nil {
		r.buffer = r.set.Buffer("stances", len(gpu.Bytes(r.stances)))
		r.restrain = pass.Taking[twin.RestrainParams](pass.New(r.set, "restrain"))
	}
	if r.set.Err() != nil { // the next tick reports it
		return
	}
	if !slices.Equal(r.stances, r.sent) {
		r.sent = append(r.sent[:0], r.stances...)
		r.buffer.Write(0, gpu.Bytes(r.sent))
	}
	r.restrain.Run(within.Slots, twin.RestrainParams{First: uint32(within.First), Slots: uint32(within.Slots), Groups: uint32(len(r.sent))})
}
