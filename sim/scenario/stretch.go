package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Stretch returns what a type's model is multiplied by, beyond its scale, along its width, height
// and depth. It gives a built-in building the proportions of a type that sets no scale for it.
func (t *UnitType) Stretch() [3]float64 {
	stretch, look := [3]float64{1, 1, 1}, t.Look
	if look.Scale = 0; !t.IsBuilding() || !look.BuiltIn || look.Turn != 0 || look.sized(milli(t.Radius)).Scale != t.Look.Scale {
		return stretch
	}
	r := resolveEffects(shipped().types[builtinIndex(look.Model)].effects)
	own := [...]navmesh.Length{t.Structure.Width, t.Height, t.Structure.Depth}
	for axis, field := range []string{"width", "height", "depth"} {
		made := float64(r.Steps[r.Last(field)].Number)
		if made == 0 { // the model is of no building
			return [3]float64{1, 1, 1}
		}
		stretch[axis] = float64(own[axis]) / made / t.Look.Scale
	}
	return stretch
}
