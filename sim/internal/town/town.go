package town

import (
	"maps"
	"slices"

	"github.com/myriad-sim/myriad/navmesh"
	"github.com/myriad-sim/myriad/sim/internal/footprint"
	"github.com/myriad-sim/myriad/sim/scenario"
)

// Nations is a set with a bit for each.
type Nations uint32

// Has reports whether a nation is in the set.
func (n Nations) Has(id scenario.NationID) bool { return n>>id&1 != 0 }

// Town is all the buildings of a world. A building's number is its place in the list, and its id in the mesh.
type Town struct {
	Buildings []Building
	size      navmesh.Point
	cell      navmesh.Length
	mesh      *navmesh.Mesh
	index     footprint.Index
	builders  Nations // those that have had a building
	// razed has the ground as it would be without the buildings of some nations. It is made on first use, and is not state.
	razed map[Nations]*navmesh.Mesh
}

// New returns the town of a scenario whose buildings stand on the mesh.
func New(s *scenario.Scenario, mesh *navmesh.Mesh) *Town {
	t := &Town{Buildings: Listed(s), size: s.Map.Size, cell: s.Map.Cell, mesh: mesh}
	t.survey()
	return t
}

// survey works out what follows from the list of buildings.
func (t *Town) survey() {
	t.index, t.builders, t.razed = footprint.Index{}, 0, map[Nations]*navmesh.Mesh{}
	for i, b := range t.Buildings {
		t.index.Add(i, b.Footprint)
		t.builders |= 1 << b.Nation
	}
}

// Add puts up a building, and returns what has changed.
func (t *Town) Add(b Building) (navmesh.Rect, error) {
	raised := []navmesh.Building{{ID: len(t.Buildings), Outline: b.Outline()}}
	t.index.Add(len(t.Buildings), b.Footprint)
	t.Buildings, t.builders = append(t.Buildings, b), t.builders|1<<b.Nation
	clear(t.razed) // keeping each up to date would cost more, since few are ever asked for again
	return t.mesh.Raise(raised)
}

// Near returns the numbers of the standing buildings that may reach into a rectangle.
func (t *Town) Near(r navmesh.Rect) []int {
	return slices.DeleteFunc(t.index.Near(r), func(i int) bool { return t.Buildings[i].Fallen })
}

// HomeOf returns the centre of a nation's oldest standing building, or else another point.
func (t *Town) HomeOf(nation scenario.NationID, otherwise navmesh.Point) navmesh.Point {
	if i := slices.IndexFunc(t.Buildings, func(b Building) bool { return b.Nation == nation && !b.Fallen }); i >= 0 {
		return t.Buildings[i].Centre
	}
	return otherwise
}

// Clear opens the ground of buildings that have fallen, and returns what has changed.
func (t *Town) Clear(fallen []int) (navmesh.Rect, error) {
	for _, i := range fallen {
		t.Buildings[i].Fallen = true
	}
	return t.Alter(func(m *navmesh.Mesh) (navmesh.Rect, error) { return m.Raze(fallen) })
}

// Alter makes a change to the mesh, and to each copy of it.
func (t *Town) Alter(change func(*navmesh.Mesh) (navmesh.Rect, error)) (navmesh.Rect, error) {
	for _, nations := range slices.Sorted(maps.Keys(t.razed)) {
		if _, err := change(t.razed[nations]); err != nil {
			return navmesh.Rect{}, err
		}
	}
	return change(t.mesh)
}

func (t *Town) without(nations Nations) (*navmesh.Mesh, error) {
	if mesh := t.razed[nations]; mesh != nil {
		return mesh, nil
	}
	var theirs []int
	for i, b := range t.Buildings {
		if nations.Has(b.Nation) {
			theirs = append(theirs, i)
		}
	}
	mesh := t.mesh.Copy()
	_, err := mesh.Raze(theirs)
	t.razed[nations] = mesh
	return mesh, err
}
