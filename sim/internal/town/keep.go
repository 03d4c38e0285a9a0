package town

import (
	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/keep"
)

// Keep stores or restores the buildings.
func (t *Town) Keep(k *keep.Keeper) {
	if k.Value("buildings", &t.Buildings); !k.Restored() {
		return
	}
	for _, b := range t.Buildings {
		onMap := min(b.Centre.X, b.Centre.Y) >= 0 && b.Centre.X <= t.size.X && b.Centre.Y <= t.size.Y
		if !k.Require(onMap && min(b.HalfWidth, b.HalfDepth) >= 0 && max(b.HalfWidth, b.HalfDepth) <= navmesh.MaxRadiusCells*navmesh.MaxCell, "a building") {
			return
		}
	}
	t.survey()
}
