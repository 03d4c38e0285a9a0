package missiles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// roll is the work that one pass lists for those after it.
type roll struct {
	set            *gpu.Set
	buffer, listed *gpu.Buffer
	empty          *twin.Roll
}

func newRoll(set *gpu.Set, entries int) roll {
	return roll{set, set.Buffer("missileRoll", twin.SizeOfRoll), set.Buffer("missileList", 4*entries), &twin.Roll{Layers: 1}}
}

// pass adds a pass that writes the list, or reads it.
func (r roll) pass(name string) *gpu.Program {
	return pass.Aliased(r.set, name, gpu.Buffers{"roll": r.buffer, "listed": r.listed})
}

// fill starts a new list, and runs the pass that writes it.
func (r roll) fill(lister *gpu.Program, invocations int) {
	r.buffer.Write(0, gpu.BytesOf(r.empty))
	lister.Dispatch(invocations, nil)
}

// call runs a pass once for each entry.
func (r roll) call(reader *gpu.Program) { reader.DispatchIndirect(r.buffer, nil) }
