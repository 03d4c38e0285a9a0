package morale

import (
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func shareOf(f scenario.Fraction) int32 {
	return int32((f<<twin.ShareBits + scenario.Unity/2) / scenario.Unity)
}

func prowessOf(t *scenario.UnitType, tactics scenario.Tactics) twin.Prowess {
	unless := func(off bool, bonus scenario.Fraction) int32 {
		if off {
			return 0
		}
		return shareOf(bonus)
	}
	return twin.Prowess{
		Flank:  unless(tactics.NoFlank, t.Spirit.Flank),
		Rear:   unless(tactics.NoRear, t.Spirit.Rear),
		Charge: unless(tactics.NoCharge, t.Spirit.Charge),
		Height: unless(tactics.NoHeight, t.Spirit.Height),
		Torch:  uint32(t.Fuel.Torch << 16 / scenario.Unity),
	}
}

func spiritOf(t *scenario.UnitType) twin.Spirit {
	if t.IsBuilding() || t.Strength == 0 {
		return twin.Spirit{}
	}
	s := t.Spirit
	return twin.Spirit{
		Morale:       int32(s.Morale),
		Losses:       int32(s.Losses),
		ArmyLosses:   int32(s.ArmyLosses),
		Encirclement: int32(s.Encirclement),
		Panic:        int32(s.Panic),
		Burning:      int32(s.Burning),
		Recovery:     int32(s.Recovery * twin.SwayPeriod / scenario.TicksPerSecond),
		Rally:        shareOf(s.Rally),
	}
}
