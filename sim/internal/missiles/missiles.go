// Package missiles shoots missiles and flies them.
package missiles

import (
	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Missiles is the system.
type Missiles struct{}

// New adds it to a world.
func New(w system.World) *Missiles {
	places := w.Scenario.MaxMissiles
	w.Set.Buffer("flights", twin.SizeOfFlight*max(places, 1)).Fill(0)
	w.Set.Buffer("shots", twin.SizeOfShot*max(places, 1)).Fill(0)
	w.Set.Table("missilePool", gpu.BytesOf(&twin.MissilePool{Places: uint32(places)}))
	return &Missiles{}
}

// Fly comes while the grid holds, before units move.
func (*Missiles) Fly() {}

// Loose comes after melee, when the scanner is free.
func (*Missiles) Loose() {}

// SetRows implements system.System.
func (*Missiles) SetRows([]scenario.UnitType) {}

// Buffers implements system.System.
func (*Missiles) Buffers() []*gpu.Buffer { return nil }

// AppendState implements system.System.
func (*Missiles) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (*Missiles) Warnings() ([]string, error) { return nil, nil }
