package shaders

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/myriad-sim/myriad/gpu"
	"github.com/myriad-sim/myriad/shaders/internal/expand"
)

// withProbe is the embedded files and one more.
type withProbe struct{ probe fstest.MapFS }

func (w withProbe) Open(name string) (fs.File, error) {
	if w.probe[name] != nil {
		return w.probe.Open(name)
	}
	return files.Open(name)
}

// probe runs a shader, as written, that reads a buffer named source and writes one named result.
func probe(t *testing.T, options gpu.Options, text string, source []uint32, invocations int) ([]uint32, error) {
	t.Helper()
	const name = "test/probe.comp"
	glsl, err := expand.Shader(withProbe{fstest.MapFS{name: {Data: []byte(text)}}}, name)
	if err != nil {
		t.Fatal(err)
	}
	options.Strict = true
	d, err := gpu.Open(options)
	if err != nil {
		t.Fatal(err)
	}
	defer d.Close()
	result := make([]uint32, len(source))
	set := d.NewSet(nil)
	set.Table("source", gpu.Bytes(source))
	written := set.Table("result", gpu.Bytes(result))
	program := set.Program(nil, gpu.Shader{Name: name, GLSL: glsl})
	if err := set.Err(); err != nil {
		t.Fatal(err)
	}
	program.Dispatch(invocations, nil)
	if err := written.Read(0, gpu.Bytes(result)); err != nil {
		t.Fatal(err)
	}
	return result, d.Err()
}

const probeHead = `#include "base/invocation.glsl"
#include "base/arithmetic.glsl"
readonly buffer Source { uint source[]; };
buffer Result { uint result[]; };
`

func TestStrictDeviceCatchesAZeroDivisorAndAnIndexOutOfRange(t *testing.T) {
	for statement, place := range map[string]string{
		"result[3] = quotient(source[3], source[1]);": "",
		"result[3] = quotient(source[3], source[0]);": "base/arithmetic.glsl:",
		"result[source[3]] = 1u;":                     "test/probe.comp:6:",
		"result[0] = source[source[3]];":              "test/probe.comp:6:",
		"result[0] = source[int(source[0]) - 1];":     "test/probe.comp:6:",
	} {
		_, err := probe(t, gpu.Options{}, probeHead+"void main() { if (invocation() == 0u)\n"+statement+"\n}\n", []uint32{0, 2, 0, 4}, 1)
		if (err == nil) != (place == "") || err != nil && !strings.HasPrefix(err.Error(), place) {
			t.Errorf("%s: got %v, want a failure at %q", statement, err, place)
		}
	}
}

func TestEveryMappingRunsEachInvocationOnce(t *testing.T) {
	const count = 512
	for _, options := range []gpu.Options{{}, {GroupSize: 32}, {GroupSize: 256, Reverse: true}} {
		got, err := probe(t, options, probeHead+"void main() { atomicAdd(result[invocation()], gl_GlobalInvocationID.x + 1u); }\n", make([]uint32, count), count)
		if options.Reverse {
			slices.Reverse(got)
		}
		for i, n := range got {
			if n != uint32(i+1) || err != nil {
				t.Fatalf("%+v: place %d holds %d, %v", options, i, n, err)
			}
		}
	}
}

func TestADispatchThatIsSentInRowsRunsEachInvocationOnce(t *testing.T) {
	const count = 3<<20 + 5
	for _, options := range []gpu.Options{{Backend: gpu.GL}, {Backend: gpu.Vulkan}, {GroupSize: 32, Split: true}} {
		text := probeHead + "void main() { if (invocation() < uint(result.length())) atomicAdd(result[invocation()], gl_NumWorkGroups.x * uint(LANES)); }\n"
		got, err := probe(t, options, text, make([]uint32, count), count)
		if err != nil || got[0] == 0 || got[0] > 1<<20 || slices.Min(got) != slices.Max(got) {
			t.Errorf("%+v: invocations saw rows of %d to %d, %v", options, slices.Min(got), slices.Max(got), err)
		}
	}
}

func TestRecordsReadTheSameThroughATextureAsThroughABlock(t *testing.T) {
	source := make([]uint32, 48)
	for i := range source {
		source[i] = 0xC0000000 + uint32(i)
	}
	for fields, rows := range map[string]int{
		"int a;\nuint b;\nfloat c;":          16,
		"ivec2 a;\nuint b;\nint c;\nvec2 d;": 8,
		"uvec4 a;\nint b;\nint c;\nuvec2 d;": 6,
	} {
		got, err := probe(t, gpu.Options{}, "#include \"base/invocation.glsl\"\nstruct Row {\n"+fields+`
};
readonly buffer Source { Row source[]; };
buffer Result { Row result[]; };
void main() { if (invocation() < uint(result.length())) result[invocation()] = source[invocation()]; }
`, source, rows)
		if err != nil || !slices.Equal(got, source) {
			t.Errorf("%q: got %x, %v", fields, got, err)
		}
	}
}
