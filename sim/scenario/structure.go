package scenario

import (
	"cmp"

	"github.com/myriad-sim/myriad/navmesh"
)

// Structure is the ground that a building stands on. It is zero for a type that is no building.
type Structure struct {
	Width, Depth navmesh.Length // across its front, and from front to back
}

// IsBuilding reports whether units of the type are buildings.
func (t *UnitType) IsBuilding() bool { return t.Structure.Width > 0 }

const (
	widestBuilding   = 11 * one // so that its corners lie within the largest radius
	thinnestBuilding = navmesh.Metre / 10
)

var structureFields = []unitField{
	{"width", "m", 0, widestBuilding, false, func(t *UnitType, v milli) { t.Structure.Width = v.length() }},
	{"depth", "m", 0, widestBuilding, false, func(t *UnitType, v milli) { t.Structure.Depth = v.length() }},
}

// fitStructure makes a building stand still and never heal, and gives it the radius that reaches its corners.
func (t *UnitType) fitStructure() {
	if !t.IsBuilding() {
		t.Structure = Structure{}
		return
	}
	s := &t.Structure
	s.Width, s.Depth = max(s.Width, thinnestBuilding), max(cmp.Or(s.Depth, s.Width), thinnestBuilding)
	t.Radius = navmesh.Point{}.DistanceTo(navmesh.Point{X: s.Width / 2, Y: s.Depth / 2})
	t.Mover, t.Speed, t.Heal = navmesh.Land, 0, min(t.Heal, 0)
}
