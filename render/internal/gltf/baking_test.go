package gltf_test

import (
	"math"
	"slices"
	"testing"

	"github.com/myriad-sim/myriad/render/internal/bake"
	"github.com/myriad-sim/myriad/render/internal/gltf"
)

// FuzzBaking holds that whatever can be read is baked to something that can be drawn, or refused.
func FuzzBaking(f *testing.F) {
	f.Add(uint8(0), "", uint8(0), []byte{}, uint8(0))
	f.Add(uint8(9), "2", uint8(12), []byte{0, 0, 0, 0}, uint8(1))
	f.Add(uint8(90), "0", uint8(15), []byte{0x4D}, uint8(2))
	f.Add(uint8(99), "[0, 1, 0]", uint8(15), []byte{1}, uint8(3))
	f.Fuzz(func(t *testing.T, place uint8, value string, offset uint8, patch []byte, use uint8) {
		m, err := gltf.Parse("model", gltf.Altered(int(place), value, int(offset), patch))
		if err != nil {
			return
		}
		last := bake.Source{Clip: len(m.Clips) - 1}
		recipe := bake.Recipe{Clips: []bake.Source{last}}
		if use%8 < 2 { // sprites are slow
			recipe = bake.Recipe{Clips: []bake.Source{{Clip: gltf.Rest}, last, last, last}, Roles: true, Building: use%8 == 1}
		}
		baked, err := bake.Bake(m, recipe)
		if err != nil {
			return
		}
		if sum := float64(baked.High.Sub(baked.Low).Len() + baked.Standing.Len() + baked.Stride + baked.Impact); math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Errorf("it lies from %v to %v, with a stride of %v and an impact at %v", baked.Low, baked.High, baked.Stride, baked.Impact)
		}
		for i, level := range baked.Levels {
			if len(level.Indices) == 0 || int(slices.Max(level.Indices)) >= len(level.Vertices) || len(level.Frames)%len(level.Vertices) != 0 {
				t.Errorf("level %d has the indices %v of %d vertices", i, level.Indices, len(level.Vertices))
			}
		}
	})
}
