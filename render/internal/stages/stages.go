// Package stages makes programs from the names of their shaders.
package stages

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders"
)

// Add adds the program of those shaders to a set.
func Add(set *gpu.Set, names ...string) *gpu.Program { return AddWith(set, nil, names...) }

// AddWith is Add with some buffers in place of the set's own.
func AddWith(set *gpu.Set, aliases gpu.Buffers, names ...string) *gpu.Program {
	sources := make([]gpu.Shader, len(names))
	for i, name := range names {
		sources[i] = gpu.Shader(shaders.Lookup(name))
	}
	return set.Program(aliases, sources...)
}
