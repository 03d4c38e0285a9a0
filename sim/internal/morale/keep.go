package morale

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep implements system.System.
func (m *Morale) Keep(state *keep.State) {
	k := state.Section("morale")
	k.Value("turns", &m.turns)
	keep.Records[[2]uint32](k, "paces")
	if m.nerves != nil {
		keep.Records[twin.Nerve](k, "nerves")
		k.Words("banners", "nextBanners")
		keep.Records[twin.Throng](k, "throngs", "nextThrongs")
	}
}
