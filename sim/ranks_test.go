package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/scenario"
)

func TestRanksGiveEachUnitAPlaceWhateverIsAsked(t *testing.T) {
	const count = 5
	for name, asked := range map[string]struct {
		formation scenario.Formation
		radius    navmesh.Length
	}{
		"no radius":         {},
		"a negative radius": {radius: -metre},
		"a vast spacing":    {scenario.Formation{Spacing: math.MaxInt32}, metre},
		"a mask cut short":  {scenario.Formation{Shape: scenario.Masked, Mask: &scenario.Mask{Width: 4, Height: 4, White: []bool{true}}}, metre},
	} {
		ranks, spacing := Ranks(asked.formation, asked.radius, count)
		if places := slices.Concat(ranks...); len(places) != count || spacing <= 0 {
			t.Errorf("with %s, the places are %v, %v apart", name, places, spacing)
		}
	}
}
