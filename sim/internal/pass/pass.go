// Package pass makes compute passes from the names of their shaders.
package pass

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// New adds the pass of that name to a set.
func New(set *gpu.Set, name string) *gpu.Program { return Aliased(set, name, nil) }

// Aliased is New for a pass that knows some buffers by other names.
func Aliased(set *gpu.Set, name string, aliases gpu.Buffers) *gpu.Program {
	return set.Program(aliases, gpu.Shader(shaders.Lookup(name+".comp")))
}

// With is a pass that takes parameters. It keeps them, so that a dispatch allocates nothing.
type With[Params any] struct {
	*gpu.Program
	params *Params
}

// Taking gives a pass its type of parameters.
func Taking[Params any](program *gpu.Program) With[Params] { return With[Params]{program, new(Params)} }

// Run dispatches the pass.
func (p With[Params]) Run(invocations int, params Params) {
	*p.params = params
	p.Dispatch(invocations, gpu.BytesOf(p.params))
}
