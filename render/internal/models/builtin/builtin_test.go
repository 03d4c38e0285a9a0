package builtin_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models/builtin"
)

func TestEachBuiltinTypeHasAModelAndNothingElseDoes(t *testing.T) {
	if got, want := builtin.Names(), slices.Sorted(maps.Keys(unitTypes(t))); !slices.Equal(got, want) {
		t.Errorf("the models are %v, and the types %v", got, want)
	}
	for _, name := range []string{"", "dragon", "knight.glb", "../knight"} {
		if _, ok := builtin.File(name); ok {
			t.Errorf("%q has a model", name)
		}
	}
}

func TestModelsAreLightEnoughForCrowds(t *testing.T) {
	eachModel(t, anyType, func(t *testing.T, f figure) {
		if triangles := len(f.Indices) / 3; triangles > 1600 || hasFeet(f.unitType) && len(f.Vertices) > triangles {
			t.Errorf("%d triangles on %d vertices", triangles, len(f.Vertices))
		}
	})
}

func TestMuchOfEachModelTakesTheNationsColour(t *testing.T) {
	eachModel(t, isOwned, func(t *testing.T, f figure) {
		points := f.at(idle, 0)
		var coloured, all float32
		for c := range slices.Chunk(f.Indices, 3) {
			area := points[c[1]].Sub(points[c[0]]).Cross(points[c[2]].Sub(points[c[0]])).Len()
			all += area
			if strings.Contains(f.Materials[f.Vertices[c[0]].Material].Name, "nation") {
				coloured += area
			}
		}
		// Most of a building's area is its plinth, and where its pieces meet.
		least := float32(0.35)
		if isBuilding(f.unitType) {
			least = 0.02
		} else if isEngine(f.unitType) {
			least = 0.2
		}
		if share := coloured / all; share < least || share > 0.8 {
			t.Errorf("%.2f of its area does", share)
		}
	})
}

func TestAnimalsKeepTheirOwnColours(t *testing.T) {
	eachModel(t, isAnimal, func(t *testing.T, f figure) {
		has := func(word string) bool {
			return slices.ContainsFunc(f.Materials, func(m gltf.Material) bool { return strings.Contains(m.Name, word) })
		}
		if has("nation") || !has("undyed") {
			t.Errorf("its materials are %v", f.Materials)
		}
	})
}

func TestPartsAreClosedAndWoundOutward(t *testing.T) {
	eachModel(t, anyType, func(t *testing.T, f figure) {
		points := f.at(idle, 0)
		if !hasFeet(f.unitType) {
			points = f.at(len(f.Clips)-1, 1) // where its pieces have come apart
		}
		// Parts are what is joined by edges. Vertices are split where colours meet, so go by place.
		across := map[[2]mgl32.Vec3]int{}
		edge := func(corner int) (from, to mgl32.Vec3) {
			return points[f.Indices[corner]], points[f.Indices[corner/3*3+(corner+1)%3]]
		}
		for corner := range f.Indices {
			from, to := edge(corner)
			across[[2]mgl32.Vec3{to, from}] = corner / 3
		}
		seen := map[int]bool{}
		var origin mgl32.Vec3 // on the part, so that a tiny one is not lost in rounding
		var volume func(triangle int) float32
		volume = func(triangle int) float32 {
			if seen[triangle] {
				return 0
			}
			seen[triangle] = true
			c := f.Indices[3*triangle:]
			sum := points[c[0]].Sub(origin).Dot(points[c[1]].Sub(points[c[0]]).Cross(points[c[2]].Sub(points[c[0]])))
			for i := range 3 {
				from, to := edge(3*triangle + i)
				next, ok := across[[2]mgl32.Vec3{from, to}]
				if !ok {
					t.Fatalf("the edge from %v to %v is open", from, to)
				}
				sum += volume(next)
			}
			return sum
		}
		for triangle := range len(f.Indices) / 3 {
			if origin = points[f.Indices[3*triangle]]; !seen[triangle] && volume(triangle) <= 0 {
				t.Errorf("the part at %v is inside out", points[f.Indices[3*triangle]])
			}
		}
	})
}
