package render

import (
	"slices"

	"github.com/myriad-sim/myriad/render/internal/lens"
	"github.com/myriad-sim/myriad/render/internal/pages"
	"github.com/myriad-sim/myriad/sim"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// heightsOf returns nil for flat ground.
func heightsOf(world *sim.World) lens.Heights {
	if !world.Scenario().Map.HasRelief() {
		return nil
	}
	return world.SceneryHeightAt
}

func hasBuildings(s *scenario.Scenario) bool {
	return slices.ContainsFunc(s.Armies, func(a scenario.Army) bool { return a.Site != nil })
}

func isAllGrass(s *scenario.Scenario) bool {
	m := s.Map
	return len(m.Walls)+len(m.SlantedWalls)+len(m.Paints)+m.Blocked.Count()+m.Flooded.Count() == 0 && !hasBuildings(s)
}

// shortcuts returns the macros that compile what a scenario lacks out of the shaders. A branch
// would not do, as the software driver runs both its sides.
func shortcuts(s *scenario.Scenario) (macros []string) {
	if !s.Map.HasRelief() {
		macros = append(macros, "FLAT_GROUND 1")
	}
	if s.Map.Landscape == nil {
		macros = append(macros, "NO_WOODS 1")
	}
	if !pages.IsPainted(s.Map) {
		macros = append(macros, "NO_PAINTS 1")
	}
	if !hasBuildings(s) {
		macros = append(macros, "NO_BUILDINGS 1")
	}
	if s.Sky == nil {
		macros = append(macros, "NO_SKY 1")
	}
	if s.Economy == nil {
		macros = append(macros, "NO_ECONOMY 1")
	}
	if s.Magic == nil {
		macros = append(macros, "NO_MAGIC 1")
	}
	return macros
}
