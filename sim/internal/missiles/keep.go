package missiles

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

// Keep implements system.System.
func (m *Missiles) Keep(state *keep.State) {
	if m.targeting == nil {
		return
	}
	k := state.Section("missiles")
	keep.Records[twin.Flight](k, "flights")
	keep.Records[twin.Shot](k, "shots")
	keep.Records[twin.MissilePool](k, "missilePool")
	keep.Records[twin.Aim](k, "shooterAims")
	keep.Records[twin.ShotCount](k, "shotCounts")
}
