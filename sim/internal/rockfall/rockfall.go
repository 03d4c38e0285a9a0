// Package rockfall drops rocks on those who walk under cliffs.
package rockfall

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/hashing"
	"github.com/myriad-sim/myriad/sim/internal/keep"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Rockfall is the system of a map whose cliffs shed rocks.
type Rockfall struct {
	slots    int
	params   twin.RockfallParams
	rocks    *gpu.Buffer
	dislodge pass.With[twin.RockfallParams]
	topple   *gpu.Program
	// Where nothing else can hurt, it settles its own wounds, so that a march does not pay for melee.
	wounds *gpu.Buffer
	wound  *gpu.Program
}

// New adds it to a world, after any combat.
func New(w system.World) *Rockfall {
	r := &Rockfall{slots: w.Store.Slots, params: twin.RockfallParams{Strength: uint32(w.Scenario.Rockfall)}}
	r.rocks = pass.Zeroed(w.Set, "rocks", twin.SizeOfRock*twin.RockPlaces)
	pass.Zeroed(w.Set, "rockClaims", 4*twin.RockPlaces)
	if !w.Deadly {
		r.wounds = w.Set.Buffer("wounds", twin.SizeOfWounds*r.slots)
		r.wound = pass.New(w.Set, "wound")
	}
	r.dislodge, r.topple = pass.Taking[twin.RockfallParams](pass.New(w.Set, "dislodge")), pass.New(w.Set, "topple")
	return r
}

// Fall comes after the units have moved, and before their wounds are settled.
func (r *Rockfall) Fall() {
	if r.wound != nil {
		r.wounds.Fill(0)
	}
	r.dislodge.Run(r.slots, r.params)
	r.topple.Dispatch(twin.RockPlaces, nil)
	if r.wound != nil {
		r.wound.Dispatch(r.slots, nil)
	}
}

// SetRows implements system.System.
func (r *Rockfall) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (r *Rockfall) Buffers() []*gpu.Buffer { return []*gpu.Buffer{r.rocks} }

// AppendState implements system.System.
func (r *Rockfall) AppendState(state []byte) []byte {
	return hashing.Ints(state, int(r.params.Strength))
}

// Keep implements system.System.
func (r *Rockfall) Keep(state *keep.State) {
	keep.Records[twin.Rock](state.Section("rockfall"), "rocks")
}

// Warnings implements system.System. A rock whose place is taken does not fall, which nobody misses.
func (r *Rockfall) Warnings() ([]string, error) { return nil, nil }
