package builtin_test

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/pelletier/go-toml/v2"

	"github.com/myriad-sim/myriad/render/internal/gltf"
	"github.com/myriad-sim/myriad/render/internal/models/builtin"
)

// The clips, in the order that every model has them.
const (
	idle = iota
	walk
	attack
	death
)

var clipNames = []string{idle: "idle", walk: "walk", attack: "attack", death: "death"}

type unitType struct {
	Radius, Speed float32
	InnerReach    float32 `toml:"inner_reach"`
}

func unitTypes(t *testing.T) map[string]unitType {
	t.Helper()
	text, err := os.ReadFile("../../../../sim/scenario/units.toml")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Unit map[string]unitType }
	if err := toml.Unmarshal(text, &file); err != nil {
		t.Fatal(err)
	}
	return file.Unit
}

type figure struct {
	*gltf.Model
	unitType
}

func eachFigure(t *testing.T, test func(t *testing.T, f figure)) {
	for name, unit := range unitTypes(t) {
		t.Run(name, func(t *testing.T) {
			data, _ := builtin.File(name)
			m, err := gltf.Parse(name, data)
			if err != nil {
				t.Fatal(err)
			}
			if !slices.EqualFunc(m.Clips, clipNames, func(c gltf.Clip, name string) bool { return c.Name == name }) || len(m.Warnings) > 0 {
				t.Fatalf("clips %v, warnings %v", m.Clips, m.Warnings)
			}
			test(t, figure{m, unit})
		})
	}
}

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
