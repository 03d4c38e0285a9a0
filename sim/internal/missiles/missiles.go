// Package missiles shoots missiles and flies them.
package missiles

import (
	"fmt"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Missiles is the system. Until some row of stats has a weapon, it holds only the pool, which drawing reads.
type Missiles struct {
	world                system.World
	flights, shots, pool *gpu.Buffer
	weapons, arsenal     *gpu.Buffer
	targeting            *targeting // nil until then
	volleys              *volleys
}

// New adds it to a world.
func New(w system.World) *Missiles {
	places := max(w.Scenario.MaxMissiles, 1)
	return &Missiles{
		world:   w,
		flights: pass.Zeroed(w.Set, "flights", twin.SizeOfFlight*places),
		shots:   pass.Zeroed(w.Set, "shots", twin.SizeOfShot*places),
		pool:    pass.Zeroed(w.Set, "missilePool", twin.SizeOfMissilePool),
	}
}

// SetRows implements system.System.
func (m *Missiles) SetRows(rows []scenario.UnitType) {
	w := m.world
	if m.targeting == nil {
		if !w.Deadly || !slices.ContainsFunc(rows, func(t scenario.UnitType) bool { return t.Shoots() }) {
			return
		}
		m.weapons, m.arsenal = pass.Zeroed(w.Set, "weapons", twin.SizeOfWeapon*len(rows)), pass.Zeroed(w.Set, "arsenal", twin.SizeOfArsenal)
		w.Set.Buffer("missileList", 4*max(w.Store.Slots, w.Scenario.MaxMissiles))
		list := pass.NewRoll(w.Set, "missileRoll")
		m.targeting, m.volleys = newTargeting(w, list), newVolleys(w, list)
	}
	arsenal := arsenalOf(w.Scenario, rows)
	m.arsenal.Write(0, gpu.BytesOf(&arsenal))
	m.weapons.Write(0, gpu.Bytes(weaponsOf(rows)))
	// Missiles that are in the air still burst after a technology has taken that from their weapon.
	m.volleys.bursting = m.volleys.bursting || slices.ContainsFunc(rows, bursts)
}

// Fly comes while the grid holds, before units move.
func (m *Missiles) Fly() {
	if m.targeting != nil {
		m.targeting.pick()
		m.volleys.advance()
	}
}

// Loose comes after melee, when the scanner is free.
func (m *Missiles) Loose() {
	if m.targeting != nil {
		m.volleys.launch()
	}
}

// Buffers implements system.System.
func (m *Missiles) Buffers() []*gpu.Buffer {
	if m.targeting == nil {
		return nil
	}
	return []*gpu.Buffer{m.flights, m.shots, m.pool, m.weapons, m.arsenal, m.targeting.aims, m.volleys.counts}
}

// AppendState implements system.System.
func (*Missiles) AppendState(state []byte) []byte { return state }

// Warnings implements system.System.
func (m *Missiles) Warnings() ([]string, error) {
	if m.targeting == nil {
		return nil, nil
	}
	var count twin.ShotCount
	if err := m.volleys.counts.Read(0, gpu.BytesOf(&count)); err != nil || count.Dropped == 0 {
		return nil, err
	}
	return []string{fmt.Sprintf("%d of %d shots found no room among the %d missiles in the air, and were dropped; raise max_missiles",
		count.Dropped, uint64(count.Dropped)+uint64(count.Loosed), m.world.Scenario.MaxMissiles)}, nil
}
