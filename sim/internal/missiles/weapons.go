package missiles

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// weaponsOf returns each row's weapon, in the units of the tick.
func weaponsOf(rows []scenario.UnitType) []twin.Weapon {
	weapons := make([]twin.Weapon, len(rows))
	for i := range rows {
		w := &rows[i].Weapon
		weapons[i] = twin.Weapon{
			Range:          int32(w.Range),
			LeastRange:     int32(w.LeastRange),
			Spread:         int32(w.Spread),
			Prefers:        twin.ChartedUnits,
			Look:           uint32(w.Look),
			Speed:          int32(w.Speed / scenario.TicksPerSecond),
			Arc:            share(w.Arc),
			Inaccuracy:     share(w.Error) * uint32(w.ErrorOffset+1) / uint32(max(w.ErrorOffset+rows[i].Level, 1)),
			Damage:         uint32(w.Damage),
			BuildingScale:  share(w.BuildingScale),
			FriendScale:    share(w.FriendlyFire),
			Ignition:       share(w.Ignite),
			Girth:          int32(w.Radius),
			Blast:          int32(w.Blast),
			Fragments:      uint32(w.Fragments),
			FragmentDamage: uint32(w.FragmentDamage),
			FragmentReach:  int32(w.FragmentRadius),
		}
		if w.PrefersBuildings {
			weapons[i].Prefers = twin.ChartedBuildings
		}
	}
	return weapons
}

// share returns a fraction in 65,536ths.
func share(f scenario.Fraction) uint32 {
	return uint32((int(f)<<16 + int(scenario.Unity)/2) / int(scenario.Unity))
}

func bursts(t scenario.UnitType) bool { return t.Weapon.Blast > 0 || t.Weapon.Fragments > 0 }

func arsenalOf(s *scenario.Scenario, rows []scenario.UnitType) twin.Arsenal {
	a := twin.Arsenal{BlockMask: uint32(blocksFor(s.MaxUnits) - 1), Places: uint32(s.MaxMissiles)}
	if s.Map.HasRelief() {
		a.Hilly = 1
	}
	var girth navmesh.Length
	for i := range rows {
		girth = max(girth, rows[i].Weapon.Radius)
	}
	for i := range rows {
		t := &rows[i]
		// On a slope, a body's top is farther above the ground at its lower side.
		top := int32(t.Height+girth) + int32(a.Hilly)*int32(t.Radius)
		if t.IsBuilding() {
			a.TallestBuilding = max(a.TallestBuilding, top)
		} else {
			a.TallestUnit = max(a.TallestUnit, top)
		}
		// Roads and jostling take a unit past its own speed.
		a.LongestStep = max(a.LongestStep, int32(2*t.Speed/scenario.TicksPerSecond))
	}
	if s.Magic != nil { // a skill may double a speed
		a.LongestStep *= 2
	}
	return a
}
