package gltf

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func dataFolder(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("MYRIAD_DATA")
	if folder == "" {
		t.Skip("MYRIAD_DATA is not set")
	}
	return filepath.Join(folder, "gltf")
}

func TestSampleModelsLoadAndFaceOutward(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(dataFolder(t), "*.gl*"))
	if len(paths) == 0 {
		t.Fatal("there are no models")
	}
	for _, path := range paths {
		m, err := Load(path)
		if err != nil {
			t.Error(err)
			continue
		}
		positions, normals := posed(m, Rest, 0)
		backwards := 0
		for c := range slices.Chunk(m.Indices, 3) {
			if positions[c[1]].Sub(positions[c[0]]).Cross(positions[c[2]].Sub(positions[c[0]])).Dot(normals[c[0]]) < 0 {
				backwards++
			}
		}
		if triangles := len(m.Indices) / 3; backwards > triangles/50 {
			t.Errorf("%s: %d of %d triangles face against their normals", path, backwards, triangles)
		}
	}
}

// The bounds are those that three.js gives.
func TestSampleModelsPoseAsInAnotherReader(t *testing.T) {
	for _, c := range []struct {
		file, clip string
		seconds    float64
		low, high  mgl32.Vec3
	}{
		{"Fox.glb", "Run", 0.5, mgl32.Vec3{-13.145, -1.252, -95.989}, mgl32.Vec3{14.062, 73.817, 68.207}},
		{"Knight.glb", "Death_A", 0.7, mgl32.Vec3{-1.431, -0.275, -3.061}, mgl32.Vec3{1.635, 1.043, 0.027}},
		{"RiggedFigure.gltf", "", 0.6, mgl32.Vec3{-0.45, 0, -0.122}, mgl32.Vec3{0.441, 1.468, 0.218}},
		{"BoxAnimated.glb", "", 1, mgl32.Vec3{-0.5, -0.5, -0.5}, mgl32.Vec3{0.5, 2.516, 0.5}},
		{"SimpleSkin.gltf", "", 1, mgl32.Vec3{-1, 0, 0}, mgl32.Vec3{0.5, 1.5, 0}},
	} {
		m, err := Load(filepath.Join(dataFolder(t), c.file))
		if err != nil {
			t.Fatal(err)
		}
		clip := max(slices.IndexFunc(m.Clips, func(clip Clip) bool { return clip.Name == c.clip }), 0)
		positions, _ := posed(m, clip, c.seconds)
		low, high := positions[0], positions[0]
		for _, p := range positions {
			for axis := range p {
				low[axis], high[axis] = min(low[axis], p[axis]), max(high[axis], p[axis])
			}
		}
		if max(low.Sub(c.low).Len(), high.Sub(c.high).Len()) > c.high.Sub(c.low).Len()/1000 {
			t.Errorf("%s: bounds %v to %v, want %v to %v", c.file, low, high, c.low, c.high)
		}
	}
}
