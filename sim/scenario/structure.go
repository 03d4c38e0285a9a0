package scenario

import "github.com/myriad-sim/myriad/navmesh"

// Structure is the ground that a building stands on. It is zero for a type that is no building.
type Structure struct {
	Width, Depth navmesh.Length // across its front, and from front to back
}

// IsBuilding reports whether units of the type are buildings.
func (t *UnitType) IsBuilding() bool { return t.Structure.Width > 0 }

const widestBuilding = 11 * one // so that its corners lie within the largest radius

var structureFields = []unitField{
	{"width", "m", 0, widestBuilding, false, func(t *UnitType, v milli) { t.Structure.Width = v.length() }},
	{"depth", "m", 0, widestBuilding, false, func(t *UnitType, v milli) { t.Structure.Depth = v.length() }},
}

// fitStructure gives a building the radius that reaches its corners.
func (t *UnitType) fitStructure() {
	if t.IsBuilding() {
		t.Radius = navmesh.Point{}.DistanceTo(navmesh.Point{X: t.Structure.Width / 2, Y: t.Structure.Depth / 2})
	}
}
