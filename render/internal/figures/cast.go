package figures

import (
	"slices"

	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/models"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Cast is the baked models of a scenario's types of unit.
type Cast struct {
	Models   []*bake.Model
	ModelOf  []int // by type
	Warnings []string
}

// Bodies returns the type that each species looks like. The wildlife may be nil.
func Bodies(w *scenario.Wildlife) (types []scenario.UnitType) {
	if w == nil {
		return nil
	}
	for _, species := range w.Species {
		types = append(types, species.Body)
	}
	return types
}

// NewCast bakes each model once, however many types share it. Any error is of type scenario.Faults.
func NewCast(types []scenario.UnitType) (Cast, error) {
	var cast Cast
	for i, t := range types {
		if same := slices.IndexFunc(types[:i], func(other scenario.UnitType) bool { return models.Alike(t, other) }); same >= 0 {
			cast.ModelOf = append(cast.ModelOf, cast.ModelOf[same])
			continue
		}
		model, warnings, err := models.ForType(t)
		if err != nil {
			return Cast{}, err
		}
		cast.ModelOf, cast.Models, cast.Warnings = append(cast.ModelOf, len(cast.Models)), append(cast.Models, model), append(cast.Warnings, warnings...)
	}
	return cast, nil
}
