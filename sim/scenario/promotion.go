package scenario

import (
	"fmt"

	"github.com/myriad-sim/myriad/sim/internal/formula"
	"github.com/myriad-sim/myriad/sim/internal/layers"
)

const (
	levelKey      = "level"
	promotionsKey = "promotions"
	maxPromotions = 100
	mostThreshold = 1_000_000_000 * one
)

// careerFields are read by the rules themselves, and by the built-in triggers.
var careerFields = []unitField{
	{levelKey, "levels", 0, 1000 * one, false, func(t *UnitType, v milli) { t.Level = int(v.in(one)) }},
	{promotionsKey, "levels", 0, maxPromotions * one, true, nil},
	{"worth", "points", 0, mostPoints, false, nil},
	{"next_level", "points", 1, mostThreshold, false, nil},
}

// promotion is the layer of the levels that a unit has gained.
func promotion(gained int) *effect {
	raise := formula.Constant(formula.Milli(milli(gained)*one)).Changing(levelKey, '+')
	return &effect{Effect: layers.Effect{Field: levelKey, Formula: raise}, text: fmt.Sprintf("%s += %d", levelKey, gained), layer: "promotion"}
}

// tryLevels finds the faults of the scenario's own types at the levels that they can reach, whether or not an army has them.
func (b *rulebook) tryLevels(j judge) {
	spent := 0
	for i, t := range b.types.types {
		if len(b.layered(i, nil, 0).effects) == len(t.effects) && len(t.own) == 0 {
			continue
		}
		for gained, last := 0, 0; gained <= last && j.log.total == 0 && spent < maxTriedEffects; gained++ {
			r := b.resolveAt(i, nil, gained, j)
			if spent += workOf(r.effects...); gained == 0 {
				last = int(r.stats[promotionsKey] / one)
			}
			if j.log.total == 0 {
				spent += b.profileOf(i, r, j).work
			}
		}
	}
}
