package scenario

import (
	"math"
	"slices"
	"strings"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/twin"
)

const (
	mostMissiles = 4_000_000 // which fill the largest buffer that every device has
	// Ticks for which a missile holds its place beyond its flight: once it has struck, and while its fragments fly.
	lingering, fragmentFlight = twin.MissileLinger + 1, 32
	// Places for each unit where a technology may change a weapon at any time, or grant one.
	placesToRearm = 4
)

// readMaxMissiles comes after the armies and the buildings.
func (m *muster) readMaxMissiles(value setting) {
	s := m.scenario
	if value.given() {
		s.MaxMissiles, _ = value.whole(0, mostMissiles)
		return
	}
	rearms := slices.ContainsFunc(s.rules.technologies.list, func(t technology) bool {
		return slices.ContainsFunc(t.effects, func(e *effect) bool { return strings.HasPrefix(e.Field, missileTable) })
	})
	places, levied := 0, 0
	for id, army := range s.Armies {
		if m.unsound[ArmyID(id)] {
			continue
		}
		each := s.Types[army.Type].missilesAloft(s.Map.HasRelief())
		if rearms {
			each = max(2*each, placesToRearm)
		}
		if places += army.Count * each; army.Levy {
			levied = max(levied, min(each, placesToRearm))
		}
	}
	s.MaxMissiles = min(places+m.room*levied, mostMissiles)
}

// missilesAloft is the most places that a unit is likely to hold at once. Places come round in turn,
// so the longest flight that it could make counts for all.
func (t *UnitType) missilesAloft(hilly bool) int {
	w := t.Weapon
	if !t.Shoots() {
		return 0
	}
	const farthest = Unity / 4 // the arc that carries farthest
	span := w.Range
	if hilly {
		span += span
	}
	held := flightTicks(span*navmesh.Length(max(w.Arc, farthest))/navmesh.Length(Unity)) + lingering
	if w.Fragments > 0 {
		held += fragmentFlight
	}
	return (1 + w.Fragments) * (held/int(max(t.BlowWait, 1)) + 1)
}

// flightTicks is the length of a flight that rises so far. A square root rounds alike on every machine.
func flightTicks(rise navmesh.Length) int {
	const gravity = 9800 // millimetres a second, each second
	return int(math.Sqrt(float64(8*int(rise)*TicksPerSecond*TicksPerSecond/gravity))) + 1
}
