package magic

import (
	"errors"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Character is a copy of what skills have made of one unit.
type Character struct {
	ID       scenario.UnitID
	Mana     scenario.Points
	FullMana scenario.Points
	Rests    [scenario.MaxSkillsEach]scenario.Tick
	Effects  []scenario.SkillID
}

// Characters waits for the device, and copies out the living in the order of their slots.
func (m *Magic) Characters(rows []scenario.UnitType) (living []Character, err error) {
	slots, buffers, each := m.world.Store.Slots, m.world.Set.Buffers, int(m.arcana.Effects)
	lives, badges := make([]int32, slots), make([]twin.Badge, slots)
	adepts, auras, effects := make([]twin.Adept, slots), make([]twin.Aura, slots), make([]twin.Effect, slots*each)
	if err := errors.Join(buffers["lives"].Read(0, gpu.Bytes(lives)), buffers["badges"].Read(0, gpu.Bytes(badges)), buffers["adepts"].Read(0, gpu.Bytes(adepts)),
		buffers["auras"].Read(0, gpu.Bytes(auras)), buffers["effects"].Read(0, gpu.Bytes(effects))); err != nil {
		return nil, err
	}
	for slot, life := range lives {
		if life <= 0 {
			continue
		}
		c := Character{ID: scenario.UnitID(badges[slot].ID), FullMana: max(rows[badges[slot].Row].Talent.Mana+scenario.Points(auras[slot].Mana), 0)}
		if c.Mana = c.FullMana; adepts[slot].Owner == badges[slot].ID+1 {
			c.Mana = scenario.Points(adepts[slot].Mana)
			for place := range c.Rests {
				c.Rests[place] = scenario.Tick(uint16(adepts[slot].Rests[place/2] >> (place % 2 * 16)))
			}
		}
		for _, effect := range effects[slot*each:][:min(int(uint16(auras[slot].Count)), each)] {
			c.Effects = append(c.Effects, scenario.SkillID(effect.Caster>>twin.SkillShift))
		}
		living = append(living, c)
	}
	return living, nil
}
