package builtin_test

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models/builtin"
)

// The clips, in the order that every unit has them.
const (
	idle = iota
	walk
	attack
	death
)

// collapse is the death of a building, whose only other clip is idle.
const collapse = 1

var clipNames = []string{idle: "idle", walk: "walk", attack: "attack", death: "death"}

// unitType is in metres and seconds.
type unitType struct {
	Radius, Height, Speed, InnerReach, Width, Depth float32
	Tags                                            []string
	Mover                                           string
}

func (u unitType) is(tag string) bool { return slices.Contains(u.Tags, tag) }

// unitTypes reads the fields that the models must suit: a type's own, or else those of its tags or of all.
func unitTypes(t *testing.T) map[string]unitType {
	t.Helper()
	type fields struct {
		Radius, Height, Speed, Width, Depth float32
		InnerReach                          float32 `toml:"inner_reach"`
		Tags                                []string
		Mover                               string
	}
	names, _ := filepath.Glob("../../../../sim/scenario/units*.toml") // only a malformed pattern fails
	own, defaults := map[string][]fields{}, map[string][]fields{}
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		var file struct{ Default, Unit map[string]fields }
		if err := toml.Unmarshal(text, &file); err != nil {
			t.Fatal(err)
		}
		for name, f := range file.Unit {
			own[name] = append(own[name], f)
		}
		for tag, f := range file.Default {
			defaults[tag] = append(defaults[tag], f)
		}
	}
	types := map[string]unitType{}
	for name, layers := range own {
		u, inherited := unitType{Tags: layers[0].Tags}, defaults["all"]
		for _, tag := range u.Tags {
			inherited = slices.Concat(inherited, defaults[tag])
		}
		for _, f := range slices.Concat(inherited, layers) {
			u = unitType{
				cmp.Or(f.Radius, u.Radius), cmp.Or(f.Height, u.Height), cmp.Or(f.Speed, u.Speed),
				cmp.Or(f.InnerReach, u.InnerReach), cmp.Or(f.Width, u.Width), cmp.Or(f.Depth, u.Depth), u.Tags, cmp.Or(f.Mover, u.Mover),
			}
		}
		types[name] = u
	}
	return types
}

type figure struct {
	*gltf.Model
	unitType
}

// eachModel runs a test on the types that it is wanted for.
func eachModel(t *testing.T, wanted func(unitType) bool, test func(t *testing.T, f figure)) {
	for name, unit := range unitTypes(t) {
		if !wanted(unit) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			data, _ := builtin.File(name)
			m, err := gltf.Parse(name, data)
			if err != nil {
				t.Fatal(err)
			}
			names := clipNames
			if unit.is("building") {
				names = []string{idle: "idle", collapse: "death"}
			}
			if !slices.EqualFunc(m.Clips, names, func(c gltf.Clip, name string) bool { return c.Name == name }) || len(m.Warnings) > 0 {
				t.Fatalf("clips %v, warnings %v", m.Clips, m.Warnings)
			}
			test(t, figure{m, unit})
		})
	}
}

func anyType(unitType) bool      { return true }
func isBuilding(u unitType) bool { return u.is("building") }
func isEngine(u unitType) bool   { return u.is("engine") }
func isAnimal(u unitType) bool   { return u.is("animal") }
func isOwned(u unitType) bool    { return !isAnimal(u) }
func moves(u unitType) bool      { return !isBuilding(u) }
func hasFeet(u unitType) bool    { return moves(u) && !isEngine(u) }

// treads leaves out what flies, and what is so low that it goes on its belly.
func treads(u unitType) bool { return hasFeet(u) && u.Mover != "air" && u.Height > 0.4 }

// at is the vertices at a share of a clip.
func (f figure) at(clip int, share float64) []mgl32.Vec3 {
	positions, normals := make([]mgl32.Vec3, len(f.Vertices)), make([]mgl32.Vec3, len(f.Vertices))
	f.Pose(clip, share*f.Clips[clip].Seconds, positions, normals)
	return positions
}

func extent(points []mgl32.Vec3, axis int) (low, high float32) {
	low, high = math.MaxFloat32, -math.MaxFloat32
	for _, p := range points {
		low, high = min(low, p[axis]), max(high, p[axis])
	}
	return low, high
}

// farthest is the most that any vertex differs between two poses.
func farthest(a, b []mgl32.Vec3) (most float32) {
	for i := range a {
		most = max(most, a[i].Sub(b[i]).Len())
	}
	return most
}
