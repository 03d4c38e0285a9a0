package diplomacy

import (
	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep implements system.System. Between ticks the device knows of every change.
func (d *Diplomacy) Keep(state *keep.State) {
	if d.scouts != nil {
		state.Section("diplomacy").Words("camps", "envoys", "meetings")
	}
	if state.Restored() {
		d.publish()
	}
}
