package pass

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Roll counts the work that one pass lists for those after it, as base/roll.glsl does.
type Roll struct {
	set    *gpu.Set
	buffer *gpu.Buffer
	empty  twin.Roll
}

// NewRoll adds one to a set.
func NewRoll(set *gpu.Set, name string) *Roll {
	return &Roll{set: set, buffer: set.Buffer(name, twin.SizeOfRoll), empty: twin.Roll{Layers: 1}}
}

// Pass adds a pass that writes or reads the roll.
func (r *Roll) Pass(name string) *gpu.Program {
	return Aliased(r.set, name, gpu.Buffers{"roll": r.buffer})
}

// Clear empties the roll.
func (r *Roll) Clear() { r.buffer.Write(0, gpu.BytesOf(&r.empty)) }

// Fill starts a new list, and runs the pass that writes it.
func (r *Roll) Fill(lister *gpu.Program, invocations int) {
	r.Clear()
	lister.Dispatch(invocations, nil)
}

// Call runs a pass once for each entry.
func (r *Roll) Call(reader *gpu.Program) { reader.DispatchIndirect(r.buffer, nil) }
