// Package morale makes units rout and rally, and keeps what the bonuses to their blows are judged by.
package morale

import (
	"encoding/binary"
	"slices"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/pass"
	"github.com/myriad-sim/myriad/sim/internal/system"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Morale is all that tactics add to a melee.
type Morale struct {
	world system.World
	atWar bool
	// turns counts ticks from a start that the seed sets, so that no army always breaks first.
	turns uint64

	prowesses, paces *gpu.Buffer
	pace             pass.With[twin.PaceParams] // with no program when there are no charges
	nerves           *nerves                    // nil while nobody can rout
}

// New adds the buffers that blows read to a world.
func New(w system.World) *Morale {
	s := w.Scenario
	m := &Morale{world: w, turns: uint64(saltOf(s.Seed)), prowesses: w.Set.Table("prowesses", nil)}
	if m.atWar = s.Warlike(); s.Economy == nil { // whose armies forget their losses
		pass.Lend(w.Set, "tallies", "setbacks")
	}
	if !m.atWar || s.Tactics.NoCharge {
		m.paces = w.Set.Table("paces", nil)
		return m
	}
	m.paces = pass.Zeroed(w.Set, "paces", 8*w.Store.Slots)
	m.pace = pass.Taking[twin.PaceParams](pass.New(w.Set, "pace"))
	return m
}

func saltOf(seed uint64) uint32 { return uint32((seed ^ seed>>32) * 0x9E3779B97F4A7C15 >> 32) }

// Wipe readies it for a tick.
func (m *Morale) Wipe() {
	if m.nerves != nil {
		m.nerves.roll.Clear()
	}
}

// Sway lets the units whose turn it is rout or rally. It comes before they move and fight.
func (m *Morale) Sway() {
	m.turns++
	if m.pace.Program != nil {
		params := twin.PaceParams{Turn: uint32(m.turns % twin.PacePeriod), Note: uint32(m.turns / twin.PacePeriod % 2)}
		m.pace.Run(m.world.Store.InTurn(twin.PacePeriod), params)
	}
	if m.nerves != nil {
		m.nerves.takeTurn(m.turns)
	}
}

// SetRows implements system.System.
func (m *Morale) SetRows(rows []scenario.UnitType) {
	if !m.world.Deadly {
		return
	}
	tactics := m.world.Scenario.Tactics
	prowesses, spirits := make([]twin.Prowess, len(rows)), make([]twin.Spirit, len(rows))
	for i := range rows {
		prowesses[i], spirits[i] = prowessOf(&rows[i], tactics), spiritOf(&rows[i])
	}
	pass.Renew(m.world.Set, "prowesses", gpu.Bytes(prowesses))
	if m.nerves == nil && m.atWar && !tactics.NoMorale && slices.ContainsFunc(spirits, func(s twin.Spirit) bool { return s.Morale > 0 }) {
		m.nerves = newNerves(m.world)
	}
	if m.nerves != nil {
		pass.Renew(m.world.Set, "spirits", gpu.Bytes(spirits))
	}
}

// Buffers implements system.System.
func (m *Morale) Buffers() []*gpu.Buffer {
	buffers := []*gpu.Buffer{m.prowesses, m.paces}
	if m.nerves != nil {
		buffers = append(buffers, m.nerves.state()...)
	}
	return buffers
}

// AppendState implements system.System.
func (m *Morale) AppendState(state []byte) []byte {
	return binary.LittleEndian.AppendUint64(state, m.turns)
}

// Warnings implements system.System. Its lists have room for every unit.
func (m *Morale) Warnings() ([]string, error) { return nil, nil }
