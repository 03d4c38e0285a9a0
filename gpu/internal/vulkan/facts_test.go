package vulkan

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestEachPurposeGetsTheMemoryThatSuitsIt(t *testing.T) {
	const protected = 0x20
	for name, c := range map[string]struct {
		types                       []uint32
		shaders, uploads, readbacks []int
	}{
		"discrete": {
			[]uint32{0, local | protected, local, visible | coherent, visible | coherent | cached, local | visible | coherent},
			[]int{2, 5, 0, 3, 4}, []int{5, 3, 4}, []int{4, 3, 5},
		},
		"integrated": {[]uint32{local, local | visible | coherent, local | visible | cached}, []int{0, 1, 2}, []int{1}, []int{2, 1}},
	} {
		var m memoryFacts
		for _, properties := range c.types {
			m.types = append(m.types, memoryType{properties: properties})
		}
		for p, want := range map[purpose][]int{forShaders: c.shaders, forUploads: c.uploads, forReadbacks: c.readbacks} {
			if got := m.suited(^uint32(0), p); !slices.Equal(got, want) {
				t.Errorf("%s, %+v: got %v, want %v", name, p, got, want)
			}
			if got := m.suited(^uint32(1<<want[0]), p); !slices.Equal(got, want[1:]) {
				t.Errorf("%s, %+v, without the best: got %v", name, p, got)
			}
		}
	}
}

func TestSpansAreAlignedNeverOverlapAndJoinAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		free := gaps{{0, 4096}}
		var held []span
		for range 60 {
			if i := rapid.IntRange(0, 20).Draw(t, "freed"); i < len(held) {
				free.give(held[i])
				held = slices.Delete(held, i, i+1)
			}
			size, alignment := rapid.IntRange(1, 900).Draw(t, "size"), 1<<rapid.IntRange(0, 8).Draw(t, "alignment")
			s, ok := free.take(size, alignment)
			if !ok {
				continue
			}
			overlaps := slices.ContainsFunc(held, func(other span) bool { return s.offset < other.end() && other.offset < s.end() })
			if overlaps || s.size != size || s.offset%alignment != 0 || s.end() > 4096 {
				t.Fatalf("took %v beside %v", s, held)
			}
			held = append(held, s)
		}
		for _, s := range held {
			free.give(s)
		}
		if !slices.Equal(free, gaps{{0, 4096}}) {
			t.Fatalf("the gaps are %v", free)
		}
	})
}

func TestADeviceThatIsTooSmallIsRefusedWithItsLimit(t *testing.T) {
	for want, lessen := range map[string]func(*facts){
		"offers Vulkan 1.0.61, and Myriad needs 1.1":            func(f *facts) { f.api = 1<<22 | 61 },
		"runs no compute shaders":                               func(f *facts) { f.family = -1 },
		"128 invocations in a workgroup, and Myriad needs 256":  func(f *facts) { f.limits.invocations = 128 },
		"16384 bytes of shared memory, and Myriad needs 32768":  func(f *facts) { f.limits.sharedBytes = 16 << 10 },
		"allows 4 storage blocks in a shader, and Myriad needs": func(f *facts) { f.limits.storageBlocks = 4 },
	} {
		f := facts{api: version11, limits: limits{needs: promised, groupShape: [3]int{256, 1, 1}}}
		if err := f.refusal(); err != nil {
			t.Fatal(err)
		}
		if lessen(&f); f.refusal() == nil || !strings.Contains(f.refusal().Error(), want) {
			t.Errorf("got %v, want %q", f.refusal(), want)
		}
	}
}
