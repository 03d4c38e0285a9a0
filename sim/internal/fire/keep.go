package fire

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep implements system.System.
func (f *Fire) Keep(state *keep.State) {
	if !f.MayBurn() {
		return
	}
	k := state.Section("fire")
	k.Value("ticks", &f.ticks)
	k.Value("buildings", &f.shape.Buildings)
	keep.Records[twin.Flame](k, "flames")
	if k.Words("sparks", "hearths"); k.Restored() {
		f.shared.Write(0, gpu.BytesOf(&f.shape))
	}
}
