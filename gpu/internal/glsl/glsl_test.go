package glsl

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/myriad-sim/myriad/gpu/internal/driver"
)

func TestBlocksAreWrittenUnlessDeclaredOtherwise(t *testing.T) {
	got := Blocks(`layout(std140, binding = 0) uniform Params { Pass params; };
layout(std430, binding = 1) buffer Lives { int lives[]; }; // 4 bytes each
layout(std430, binding = 2) writeonly buffer Next { int next[]; };
layout(std430, binding = 3) readonly buffer Last { int last[]; };
// layout(std430, binding = 9) buffer Gone { int gone[]; };
layout(binding = 14) uniform usamplerBuffer badges_x2; Badge badges_at(uint i);
`)
	want := []Block{
		{"params", 0, driver.Uniform, false, 0},
		{"lives", 1, driver.Storage, true, 4},
		{"next", 2, driver.Storage, true, 0},
		{"last", 3, driver.Storage, false, 0},
		{"badges", 14, driver.Texel2, false, 0},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEachVendorsLogNamesTheFileAndLineAsWritten(t *testing.T) {
	source := Define("a.comp", "#version 430\nsecond\n//#line 7 \"b.glsl\"\nseventh\n", "ONE 1", "TWO 2")
	for log, want := range map[string]string{
		"0:5(12): error: Mesa":         "a.comp:2: error: Mesa",
		"0(7) : error C1008: NVIDIA":   "b.glsl:7: error C1008: NVIDIA",
		"ERROR: 0:7: AMD":              "b.glsl:7: error: AMD",
		"0:5(1): one\n0:7(1): two":     "a.comp:2: one\nb.glsl:7: two",
		"0:1(10): above the first one": "line 1: above the first one",
	} {
		if got := Translate(source, log); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
