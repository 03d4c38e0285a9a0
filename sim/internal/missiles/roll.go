package missiles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// roll counts the work that one pass lists for those after it.
type roll struct {
	buffer *gpu.Buffer
	empty  *twin.Roll
}

func newRoll(set *gpu.Set) roll {
	return roll{buffer: set.Buffer("missileRoll", twin.SizeOfRoll), empty: &twin.Roll{Layers: 1}}
}

// fill starts a new list, and runs the pass that writes it.
func (r roll) fill(lister *gpu.Program, invocations int) {
	r.buffer.Write(0, gpu.BytesOf(r.empty))
	lister.Dispatch(invocations, nil)
}

// call runs a pass once for each entry.
func (r roll) call(reader *gpu.Program) { reader.DispatchIndirect(r.buffer, nil) }
