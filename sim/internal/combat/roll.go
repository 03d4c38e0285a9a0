package combat

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Roll counts the units that one pass lists for another, as combat/shortlist.glsl does.
type Roll struct {
	buffer *gpu.Buffer
	empty  twin.Roll
}

// NewRoll adds one to a set.
func NewRoll(set *gpu.Set, name string) *Roll {
	return &Roll{buffer: set.Buffer(name, twin.SizeOfRoll), empty: twin.Roll{Layers: 1}}
}

// Pass adds a pass that writes or reads the roll.
func (r *Roll) Pass(set *gpu.Set, name string) *gpu.Program {
	return pass.Aliased(set, name, gpu.Buffers{"roll": r.buffer})
}

// Clear empties the roll.
func (r *Roll) Clear() { r.buffer.Write(0, gpu.BytesOf(&r.empty)) }

// Dispatch runs a pass for those who are listed.
func (r *Roll) Dispatch(program *gpu.Program) { program.DispatchIndirect(r.buffer, nil) }
