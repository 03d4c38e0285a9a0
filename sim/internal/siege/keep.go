package siege

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep implements system.System.
func (s *Siege) Keep(state *keep.State) {
	k := state.Section("siege")
	k.Fixed("known", &s.known)
	k.Value("counted", &s.counted)
	k.Value("ruins", &s.ruins)
}
