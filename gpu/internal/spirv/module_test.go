package spirv

import (
	"cmp"
	"slices"
	"testing"
)

const sample = `#version 430
layout(local_size_x = 8, local_size_y = 4) in;
layout(std140, binding = 0) uniform Params { uint params; };
layout(std430, binding = 1) buffer Result { uint result[]; };
layout(std430, binding = 2) buffer Unused { uint unused[]; };
layout(binding = 3) uniform usamplerBuffer source;
struct Row { uvec2 a; int b; };
shared Row rows[10][2];
void main() { result[0] = params + texelFetch(source, 0).x + rows[1][1].a.x; }
`

func TestAModuleGivesItsWorkgroupAndTheBuffersThatItUses(t *testing.T) {
	code, err := Compile(sample)
	if err != nil {
		t.Fatal(err)
	}
	m, err := Parse(code)
	if err != nil {
		t.Fatal(err)
	}
	slices.SortFunc(m.Resources, func(a, b Resource) int { return cmp.Compare(a.Slot, b.Slot) })
	if m.Group != [3]int{8, 4, 1} || m.SharedBytes != 240 || !slices.Equal(m.Resources, []Resource{{0, Uniform}, {1, Storage}, {3, Texels}}) {
		t.Errorf("got %v, %d bytes, %v", m.Group, m.SharedBytes, m.Resources)
	}
	t.Setenv("PATH", t.TempDir())
	if _, err := Compile(sample); err != nil {
		t.Errorf("it was compiled again: %v", err)
	}
}

func TestABrokenModuleIsAnErrorAndNoPanic(t *testing.T) {
	code, err := Compile(sample)
	if err != nil {
		t.Fatal(err)
	}
	for _, broken := range [][]byte{nil, code[:19], code[:24], code[4:]} {
		if _, err := Parse(broken); err == nil {
			t.Errorf("%d bytes were taken for a module", len(broken))
		}
	}
	for i := range code {
		spoiled := slices.Clone(code)
		spoiled[i] = 1
		if m, err := Parse(spoiled); (m == nil) == (err == nil) {
			t.Errorf("byte %d: got %v, %v", i, m, err)
		}
	}
}
