package units

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep stores or restores the units.
func (*Store) Keep(state *keep.State) {
	k := state.Section("units")
	keep.Records[twin.Badge](k, "badges")
	keep.Records[twin.Motion](k, "motions")
	keep.Records[twin.Fighter](k, "fighters")
	keep.Records[twin.Duty](k, "duties")
	keep.Records[twin.Course](k, "courses")
	k.Words("lives", "attackers")
	keep.Records[twin.Tally](k, "tallies")
}
