package shaders

import (
	"math/bits"
	"path"
	"regexp"
	"testing"

	"github.com/myriad-sim/myriad/gpu"
)

func TestALaneKeepsWhatItHadWhenItLeftALoop(t *testing.T) {
	source := make([]uint32, 128)
	for i := range source {
		source[i] = uint32(i*5%7 + 1)
	}
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		got, err := probe(t, gpu.Options{Backend: backend}, probeHead+`void main() {
    uint turn = 0u, total = 0u, last;
    do {
        uint i = 0u, sum = 0u;
        do { sum += source[i] + turn; } while (++i < source[invocation()]);
        last = 3u * turn + sum;
        total += sum;
    } while (++turn < source[invocation()]);
    result[invocation()] = last + 1000u * total;
}
`, source, len(source))
		if err != nil {
			t.Fatal(err)
		}
		for lane, turns := range source {
			var last, total uint32
			for turn := range turns {
				sum := turn * turns
				for _, value := range source[:turns] {
					sum += value
				}
				last, total = 3*turn+sum, total+sum
			}
			if want := last + 1000*total; got[lane] != want {
				t.Fatalf("%s: after %d turns, lane %d has %d, want %d", backend, turns, lane, got[lane], want)
			}
		}
	}
}

func TestCellsWrapAlikeWhetherOrNotTheTablesSizeIsAConstant(t *testing.T) {
	stride, _ := bits.Mul32(8192, 0x9E3779B9)
	for _, backend := range []string{gpu.GL, gpu.Vulkan} {
		got, err := probe(t, gpu.Options{Backend: backend}, probeHead+`void main() {
    if (invocation() > 0u) return;
    result[0] = wrappedIndex(ivec2(2, 1), source[0]);
    result[1] = wrappedIndex(ivec2(2, 1), 8191u);
    result[2] = wrappedIndex(ivec2(2, 1), source[2]);
}
`, []uint32{8191, 0, 0, 0}, 1)
		if want := 2 + (stride | 1); err != nil || got[0] != want || got[1] != want || got[2] != 0 {
			t.Errorf("%s: got %v, want %d twice and 0: %v", backend, got, want, err)
		}
	}
}

func TestEveryLoopThatTestsAtTheBottomIsGuarded(t *testing.T) {
	loop, guarded, total := regexp.MustCompile(`\bdo\b`), regexp.MustCompile(`\bdo { if \(gl_WorkGroupID`), 0
	for _, name := range stageNames() {
		glsl := Lookup(path.Base(name)).GLSL
		loops := len(loop.FindAllString(glsl, -1))
		if total += loops; len(guarded.FindAllString(glsl, -1)) != loops {
			t.Errorf("%s has one that is not in a compute shader, or whose brace is not on its first line", name)
		}
	}
	if total == 0 {
		t.Error("no such loop was found")
	}
}
