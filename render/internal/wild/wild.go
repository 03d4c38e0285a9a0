// Package wild lets shaders that were written for units read animals.
package wild

import (
	"strings"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/scenario"
)

const prefix = "wild."

// Buffers returns those of the wildlife among a world's, by their own names, some of which are the units' too.
func Buffers(all gpu.Buffers) gpu.Buffers {
	own := gpu.Buffers{}
	for name, buffer := range all {
		if name, ok := strings.CutPrefix(name, prefix); ok {
			own[name] = buffer
		}
	}
	return own
}

// Slots returns how many animals there is room for. The wildlife may be nil.
func Slots(w *scenario.Wildlife) (slots int) {
	if w == nil {
		return 0
	}
	for _, species := range w.Species {
		slots += species.Slots
	}
	return slots
}
